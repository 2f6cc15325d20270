"""Build a segmenter's training batches on its device: draw cases, cut crops, and paint into them."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hilum.models.core.bundle_spec import Preprocessing
from hilum.models.core.preprocessing import CENTER_CHANNEL
from hilum.models.core.volume import AIR_HU
from hilum.models.training import augment, lesion_synthesis, negative_synthesis
from hilum.models.training.canvas import Canvas, get_center
from hilum.models.training.crop_planning import CropPlan, CropPlanner, Focus, draw_index
from hilum.models.training.recipe import SegmenterRecipe
from hilum.models.training.resampled_case import MASK_MAX, OUTPUTS, CaseGroup, ResampledCase
from hilum.models.training.tensor_ops import BatchRandom, upload_array

# A painter changes a canvas in place. Some also take a second canvas, from which they copy.
Painter = Callable[..., None]


@dataclass(frozen=True)
class _GroupPolicy:
    crop_fraction: float  # of all crops, when every group has cases
    disease_probability: float = 0  # that disease is painted into a crop


_GROUP_POLICIES = {
    CaseGroup.LESION_VOLUME: _GroupPolicy(0.3, 0.18),
    CaseGroup.NEGATIVE_VOLUME: _GroupPolicy(0.39, 0.56),
    CaseGroup.EFFUSION_VOLUME: _GroupPolicy(0.06, 0.2),
    CaseGroup.OTHER_VOLUME: _GroupPolicy(0.05, 0.3),
    CaseGroup.LESION_SLICE: _GroupPolicy(0.08),
    CaseGroup.LUNG_SLICE: _GroupPolicy(0.02),
    CaseGroup.OTHER_SLICE: _GroupPolicy(0.085),
    CaseGroup.NOT_CHEST: _GroupPolicy(0.015),
}
_DISEASE_PROBABILITIES: dict[Painter, float] = {
    lesion_synthesis.paint_lobe: 0.21,
    lesion_synthesis.paint_patches: 0.06,
    lesion_synthesis.paint_diffuse_opacity: 0.06,
    lesion_synthesis.paint_mass: 0.14,
    lesion_synthesis.paint_effusion: 0.14,
    lesion_synthesis.paint_faint_foci: 0.16,
    lesion_synthesis.paint_round_ground_glass: 0.07,
    lesion_synthesis.transplant_lesions: 0.16,
}
_RAISED_DIAPHRAGM_PROBABILITY, _DIAPHRAGM_RISE_MM = 0.08, (15, 60)
_FADING_PROBABILITY = 0.2
_SHALLOW_BREATH_PROBABILITY = 0.13
# False airless lung is most frequent beside the lungs. There, crops get more featureless tissue, and the only disease
# is a lobe's, so that the network learns where an airless lung ends.
_FOCUSES_BESIDE_LUNG = (Focus.ABOVE_APEX, Focus.BELOW_DIAPHRAGM, Focus.BODY)
_FEATURELESS_PROBABILITY, _FEATURELESS_PROBABILITY_BESIDE_LUNG = 0.08, 0.5  # of each of its two painters
_BAND_PROBABILITY = 0.2
_ARMS_PROBABILITY, _ARMS_SHIFT_MM = 0.05, (70, 150)
_METAL_PROBABILITY = _MOTION_PROBABILITY = 0.05
_PUBLISHED_FIGURE_PROBABILITY = 0.07
_REUSE_DELAY_STEPS = 20  # a crop that is repeated at once adds little information
_FULL_WEIGHT_SLICE_COUNT = 40  # volumes with at least this many slices are drawn equally often


def _simulate_published_figure(canvas: Canvas) -> None:
    canvas.hu = augment.simulate_published_figure(canvas.random, canvas.hu)


# Anatomy comes first, then disease, then what the scanner adds.
_PAINTER_ORDER: list[Painter] = [
    negative_synthesis.raise_hemidiaphragm,
    negative_synthesis.paint_featureless_tissue,
    negative_synthesis.paint_featureless_organs,
    negative_synthesis.paint_arms,
    lesion_synthesis.fade_lesions,
    negative_synthesis.paint_shallow_breath,
    negative_synthesis.paint_band,
    *_DISEASE_PROBABILITIES,
    negative_synthesis.paint_motion,
    negative_synthesis.paint_metal,
    _simulate_published_figure,
]


@dataclass(frozen=True, eq=False)
class _Sample:
    plan: CropPlan
    painters: dict[Painter, CropPlan | None]  # with the crop that each one copies from, if it takes one


class CropSampler:
    """Draws batches of (images, targets, loss weights) on `device`."""

    def __init__(
        self, cases: list[ResampledCase], recipe: SegmenterRecipe, preprocessing: Preprocessing, device: torch.device
    ) -> None:
        self._cases, self._recipe, self._preprocessing, self._device = cases, recipe, preprocessing, device
        self._earlier_batches = deque[tuple[Tensor, ...]](maxlen=_REUSE_DELAY_STEPS)
        self.refresh_cases()

    def __len__(self) -> int:
        return sum(len(planner.case.hu) for planner in self._planners)

    def refresh_cases(self) -> None:
        """Take in the current labels of the cases. Call it after pseudo-labeling."""
        network = self._recipe.network
        offsets_mm = network.get_context_offsets_mm(self._preprocessing)
        is_paper = self._recipe.fit.augmentation == "paper"
        self._planners = [
            CropPlanner(case, offsets_mm, self._recipe.fit.crop)
            for case in self._cases
            if case.labeled_outputs.intersection(network.outputs) or (case.has_pseudo_labels and not is_paper)
        ]
        self._lesion_donors = [
            planner
            for planner in self._planners
            if planner.case.group is CaseGroup.LESION_VOLUME and planner.has_focus(Focus.LESION)
        ]
        self._case_weights = np.cumsum(_compute_case_weights([planner.case for planner in self._planners]))

    def draw_batch(self, random: Generator, batch_size: int) -> tuple[Tensor, ...]:
        if not self._recipe.fit.reuse_crops:
            return self._draw_new_batch(random, batch_size)
        new_batch = self._draw_new_batch(random, batch_size // 2)
        self._earlier_batches.append(new_batch)
        return tuple(
            torch.cat([new, earlier.flip(-1)]) for new, earlier in zip(new_batch, self._earlier_batches[0], strict=True)
        )

    def _draw_new_batch(self, random: Generator, batch_size: int) -> tuple[Tensor, ...]:
        network = self._recipe.network
        planners = [self._planners[draw_index(random, self._case_weights)] for _ in range(batch_size)]
        batch_random = BatchRandom.from_numpy(random, batch_size, self._device)
        if self._recipe.fit.augmentation == "paper":
            canvas = cut_crops([planner.plan_paper_crop(random) for planner in planners], batch_random.generator)
            images = augment.build_input_batch(canvas.hu, self._preprocessing.window, network.tissue_window)
            images = augment.apply_paper_intensity(batch_random, images, shift_channels="lung" in network.outputs)
        else:
            canvas = self._paint_samples([self._draw_sample(random, planner) for planner in planners], batch_random)
            hu = _copy_repeated_slices(augment.simulate_scanner(batch_random, canvas.hu), canvas.z_mm)
            images = augment.build_input_batch(hu, self._preprocessing.window, network.tissue_window)
        if "lung" not in network.outputs:  # such a network sees only the inside of the lungs
            images = images.masked_fill((get_center(canvas.lung) < 0.5) & (canvas.loss_weights[:, :1] > 0.5), -1)
        targets = torch.cat([get_center(canvas.lung), get_center(canvas.lesion), canvas.effusion], 1)
        channels = [OUTPUTS.index(output) for output in network.outputs]
        return images, *(
            torch.stack([tensor[:, channel] for channel in channels], 1) for tensor in (targets, canvas.loss_weights)
        )

    def _draw_sample(self, random: Generator, planner: CropPlanner) -> _Sample:
        case = planner.case
        if not (case.is_volume and case.has_lung_labels):
            return _Sample(planner.plan_crop(random), {})
        if random.random() < _PUBLISHED_FIGURE_PROBABILITY:
            return _Sample(planner.plan_crop(random).without_context(), {_simulate_published_figure: None})
        if random.random() < _ARMS_PROBABILITY:
            shift_mm = random.uniform(*_ARMS_SHIFT_MM) * random.choice([-1, 1])
            return _Sample(planner.plan_crop(random, lateral_shift_mm=shift_mm), {negative_synthesis.paint_arms: None})

        focus = planner.draw_focus(random)
        plan = planner.plan_crop(random, focus)
        painters: dict[Painter, CropPlan | None] = {}
        probabilities: dict[Painter, float] = {
            negative_synthesis.paint_motion: _MOTION_PROBABILITY,
            negative_synthesis.paint_metal: _METAL_PROBABILITY,
        }
        is_beside_lung = focus in _FOCUSES_BESIDE_LUNG
        featureless_probability = _FEATURELESS_PROBABILITY_BESIDE_LUNG if is_beside_lung else _FEATURELESS_PROBABILITY
        if "lesion" not in case.labeled_outputs or "effusion" in case.labeled_outputs:
            featureless_probability = 0  # the tissue around the lungs may be unlabeled disease
        probabilities[negative_synthesis.paint_featureless_organs] = featureless_probability
        if random.random() < _GROUP_POLICIES[case.group].disease_probability:
            disease = list(_DISEASE_PROBABILITIES)[draw_index(random, np.cumsum(list(_DISEASE_PROBABILITIES.values())))]
            if is_beside_lung:
                painters[lesion_synthesis.paint_lobe] = None
            elif disease is not lesion_synthesis.transplant_lesions:
                painters[disease] = None
            elif self._lesion_donors:
                donor = self._lesion_donors[random.integers(len(self._lesion_donors))]
                painters[disease] = donor.plan_crop(random, Focus.LESION)
        elif case.group is CaseGroup.LESION_VOLUME and random.random() < _FADING_PROBABILITY:
            painters[lesion_synthesis.fade_lesions] = None
        else:
            probabilities[negative_synthesis.paint_shallow_breath] = _SHALLOW_BREATH_PROBABILITY
            probabilities[negative_synthesis.paint_band] = _BAND_PROBABILITY
            probabilities[negative_synthesis.paint_featureless_tissue] = featureless_probability
        if random.random() < _RAISED_DIAPHRAGM_PROBABILITY:
            painters[negative_synthesis.raise_hemidiaphragm] = plan.shift_down(random.uniform(*_DIAPHRAGM_RISE_MM))
        painters |= {painter: None for painter, probability in probabilities.items() if random.random() < probability}
        return _Sample(plan, painters)

    def _paint_samples(self, samples: list[_Sample], random: BatchRandom) -> Canvas:
        canvas = cut_crops([sample.plan for sample in samples], random.generator)
        for painter in _PAINTER_ORDER:
            sample_indices = [index for index, sample in enumerate(samples) if painter in sample.painters]
            if not sample_indices:
                continue
            indices = upload_array(np.array(sample_indices), self._device)
            selection = canvas.select_samples(indices)
            if source_plans := [plan for index in sample_indices if (plan := samples[index].painters[painter])]:
                painter(selection, cut_crops(source_plans, random.generator))
            else:
                painter(selection)
            canvas.replace_samples(indices, selection)
        return canvas


def cut_crops(plans: list[CropPlan], generator: torch.Generator) -> Canvas:
    """Sample the crops of `plans`, which have one shape, onto a canvas on the device of `generator`."""

    def upload_values(values: list[np.ndarray]) -> Tensor:
        return upload_array(np.array(values, np.float32), generator.device)

    coordinates = augment.compute_source_coordinates(upload_values([plan.matrix for plan in plans]), plans[0].shape)
    all_indices = upload_array(np.concatenate([plan.slice_indices for plan in plans]), plans[0].case.hu.device)
    crops = []
    for plan, indices, plan_coordinates in zip(
        plans, all_indices.split([len(plan.slice_indices) for plan in plans]), coordinates.split(1), strict=True
    ):
        case, center_indices = plan.case, indices[:, CENTER_CHANNEL]
        planes = [
            case.hu[indices] - AIR_HU,  # so that the zeros around the slice are air
            case.labels[:, 0][indices],
            case.labels[:, 1][indices],
            case.labels[:, 2:][center_indices],
            MASK_MAX - case.loss_weights[center_indices],  # so that the air around the slice counts in the loss
        ]
        images = torch.cat(planes, 1).to(generator.device, torch.float32)
        if len(images) > 1:  # a thick slice
            images = images.mean(0, keepdim=True)
        crops.append(augment.sample_crops(images, plan_coordinates))
    channel_count = all_indices.shape[1]
    hu, masks = torch.cat(crops).tensor_split([channel_count], 1)
    lung, lesion, effusion, ignored = (masks / MASK_MAX).split([channel_count, channel_count, 1, len(OUTPUTS)], 1)
    pixel_mm = plans[0].case.pixel_mm
    offsets_mm = (coordinates - upload_values([plan.lung_center for plan in plans])[:, None, None]) * pixel_mm
    return Canvas(
        random=BatchRandom(generator, len(plans)),
        pixel_mm=pixel_mm,
        hu=hu + AIR_HU,
        lung=lung.contiguous(),
        lesion=lesion.contiguous(),
        effusion=effusion.contiguous(),
        loss_weights=1 - ignored,
        x_mm=offsets_mm[:, None, :, :, 0].contiguous(),
        y_mm=offsets_mm[:, None, :, :, 1].contiguous(),
        z_mm=upload_values([plan.z_mm for plan in plans])[..., None, None],
    )


def _compute_case_weights(cases: list[ResampledCase]) -> list[float]:
    """Give each group its fraction of the crops. Within a group, volumes count about alike, and so do slices."""
    sizes = [min(len(case.hu), _FULL_WEIGHT_SLICE_COUNT) if case.is_volume else len(case.hu) for case in cases]
    group_sizes: dict[CaseGroup, int] = defaultdict(int)
    for case, size in zip(cases, sizes, strict=True):
        group_sizes[case.group] += size
    return [
        _GROUP_POLICIES[case.group].crop_fraction * size / group_sizes[case.group]
        for case, size in zip(cases, sizes, strict=True)
    ]


def _copy_repeated_slices(hu: Tensor, z_mm: Tensor) -> Tensor:
    """Make the channels that show the same slice identical again, as they are in inference."""
    z_mm = z_mm.flatten(1)
    first_channels = (z_mm[:, :, None] == z_mm[:, None, :]).byte().argmax(2)
    source_channels = first_channels.masked_fill(z_mm == 0, CENTER_CHANNEL)
    return hu.gather(1, source_channels[..., None, None].expand_as(hu))
