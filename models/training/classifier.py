"""Train the classifier on images of the lungs that the segmenters predict."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from hilum.models.common.errors import HilumError, SkippedError
from hilum.models.core.bundle_spec import CLASSES, CLASSIFIER, ClassifierSpec
from hilum.models.core.labels import LESION, LUNG
from hilum.models.core.lung_roi import LungRoi
from hilum.models.core.preprocessing import select_spaced_indices
from hilum.models.core.volume import AIR_HU
from hilum.models.engine.base import Engine
from hilum.models.engine.bundle import Bundle, Weights
from hilum.models.engine.networks import build_network
from hilum.models.engine.torch_backend import load_network
from hilum.models.evaluation.manifest import NEGATIVE_DIAGNOSES, ManifestRow, TrainingCase
from hilum.models.inference.classify import extract_lung_image, select_lesion_planes
from hilum.models.inference.segment import segment_volume
from hilum.models.training import augment
from hilum.models.training.recipe import ClassifierRecipe, Recipe
from hilum.models.training.tensor_ops import BatchRandom, apply_gaussian_blur, upload_array
from hilum.models.training.trainer import TrainingModule, get_training_device

_MIN_LESION_FRACTION = 0.004  # of the lung area in a plane
_MAX_POSITIVE_PLANE_COUNT = 24  # per volume
_NEGATIVE_PLANE_SPACING_MM = 16
_LABEL_SMOOTHING = 0.05
# The two groups for sources that `ClassifierRecipe.sources` does not name, and the first group's fraction of both.
_OTHER_VOLUMES, _OTHER_IMAGES = "other volumes", "other pictures"
_OTHER_VOLUMES_FRACTION = 0.45
_CLASS_FRACTIONS = {"clear": 0.14, "covid": 0.43, "other": 0.43}
_DIAGNOSES_BY_CLASS_NAME = {"COVID-19": {"covid"}, "another pattern": {"cap", "other-opacity", "non-covid"}}


@dataclass(frozen=True, eq=False)
class ClassifierExample:
    row: ManifestRow
    label: str  # one of `CLASSES`
    image: np.ndarray  # HU


class ClassifierSampler:
    """Samples the classes in fixed fractions within each group of sources, so that a source does not predict them."""

    def __init__(
        self, examples: list[ClassifierExample], recipe: ClassifierRecipe, window: tuple[float, float]
    ) -> None:
        self._recipe, self._window, self._device = recipe, recipe.network.window or window, get_training_device()
        self._images = np.stack([example.image for example in examples])
        self._class_indices = np.array([CLASSES.index(example.label) for example in examples])
        self._probabilities = _compute_sampling_weights(examples, recipe.sources)
        self._probabilities /= self._probabilities.sum()
        self._row_filter, self._column_filter = (
            upload_array(_build_detail_matrix(size, recipe.network.detail), self._device)
            for size in recipe.network.size
        )

    def __len__(self) -> int:
        return len(self._images)

    def draw_batch(self, random: Generator, batch_size: int) -> tuple[Tensor, ...]:
        """Return augmented images, prepared as by `build_classifier_input`, and the indices of their classes."""
        indices = random.choice(len(self), batch_size, p=self._probabilities)
        shape = self._recipe.network.size
        matrices = []
        for _ in range(batch_size):
            center = np.array(shape[::-1]) * random.normal(0.5, 0.025, 2)
            zoom, stretch = np.exp(random.uniform([-0.15, -0.12], [0.15, 0.12]))
            matrices.append(augment.draw_crop_matrix(random, center, shape, random.normal(0, 7), zoom, stretch))
        coordinates = augment.compute_source_coordinates(
            upload_array(np.array(matrices, np.float32), self._device), shape
        )
        hu = upload_array(self._images[indices, None], self._device).float()
        hu = augment.sample_crops(hu - AIR_HU, coordinates) + AIR_HU
        if self._recipe.fit.augmentation == "hilum":
            hu = _simulate_other_source(BatchRandom.from_numpy(random, batch_size, self._device), hu)
        images = self._row_filter @ augment.scale_to_window(hu, self._window) @ self._column_filter.T
        return images.expand(-1, 3, -1, -1), upload_array(self._class_indices[indices], self._device)


def find_missing_class(rows: list[ManifestRow]) -> str | None:
    """Return the display name of a disease class that no row belongs to, or None if both classes are present."""
    diagnoses = {row.diagnosis for row in rows}
    for class_name, class_diagnoses in _DIAGNOSES_BY_CLASS_NAME.items():
        if diagnoses.isdisjoint(class_diagnoses):
            return class_name
    return None


def train_classifier(
    recipe: Recipe,
    classifier: ClassifierRecipe,
    examples: list[ClassifierExample],
    validation_patients: set[str],
    checkpoint_directory: Path,
) -> nn.Module:
    """Train a classifier on `examples`, holding out `validation_patients` only if the recipe uses early stopping.

    Raises `HilumError` if a disease class has no training example.
    """
    held_out_patients = validation_patients if classifier.fit.patience else set()
    train_examples = [example for example in examples if example.row.patient not in held_out_patients]
    validation_examples = [example for example in examples if example.row.patient in held_out_patients]
    if missing_labels := {"covid", "other"} - {example.label for example in train_examples}:
        raise HilumError(
            f"the segmenters find no lesion in any training case of the class {' or '.join(sorted(missing_labels))}"
        )
    torch.manual_seed(recipe.seed)
    network = _create_initial_network(recipe.load_base_bundle(), classifier)
    loss = nn.CrossEntropyLoss(label_smoothing=_LABEL_SMOOTHING if classifier.fit.augmentation == "hilum" else 0.0)
    window = recipe.preprocessing.window
    train_sampler = ClassifierSampler(train_examples, classifier, window)
    validation_sampler = ClassifierSampler(validation_examples, classifier, window) if validation_examples else None
    module = TrainingModule(network, loss, train_sampler, validation_sampler, classifier.fit, recipe.seed)
    module.run_training(checkpoint_directory)
    return network


def merge_classifier_weights(members: list[Weights]) -> Weights:
    """Return the weights of the ensemble whose logits are the mean of those of two or more single classifiers."""
    feature_weights = {
        name.replace("features.", f"features.members.{index}.", 1): array
        for index, member in enumerate(members)
        for name, array in member.items()
        if name.startswith("features.")
    }
    return feature_weights | {
        "head.weight": np.concatenate([member["head.weight"] for member in members], axis=1),
        "head.bias": np.mean([member["head.bias"] for member in members], axis=0),
    }


def extract_examples(
    case: TrainingCase, engine: Engine, segmenters: Bundle, spec: ClassifierSpec
) -> list[ClassifierExample]:
    """Segment `case` and return its labeled lung images. A case without a diagnosis or without lungs has none.

    A positive volume contributes the planes with the most lesion, and a negative volume evenly spaced planes.
    """
    diagnosis = case.row.diagnosis
    if diagnosis in ("", "not-chest") or not (case.row.ct or case.row.image):
        return []
    try:
        masks = segment_volume(case.volume, engine, segmenters)
        roi = LungRoi.from_masks(case.volume, masks, segmenters.spec.preprocessing)
    except SkippedError:
        return []
    if diagnosis in NEGATIVE_DIAGNOSES or len(roi.slice_indices) == 1:
        plane_indices = list(select_spaced_indices(roi.plane_positions_mm, _NEGATIVE_PLANE_SPACING_MM))
    else:
        plane_indices = list(select_lesion_planes(roi, _MAX_POSITIVE_PLANE_COUNT))
    examples = []
    for plane_index in plane_indices:
        lesion_area = np.count_nonzero(roi.masks.get_mask(LESION, plane_index))
        lung_area = np.count_nonzero(roi.masks.get_mask(LUNG, plane_index))
        if lung_area:
            label = _get_class_label(diagnosis, has_lesion=bool(lesion_area > _MIN_LESION_FRACTION * lung_area))
            image, _ = extract_lung_image(roi, plane_index, spec.size)
            examples.append(ClassifierExample(case.row, label, image.astype(np.int16)))
    return examples


def _get_class_label(diagnosis: str, has_lesion: bool) -> str:
    """Planes of "covid" and "cap" were selected to show the disease, so they are positive even without `has_lesion`."""
    if diagnosis == "covid":
        return "covid"
    if diagnosis == "cap" or (has_lesion and diagnosis not in NEGATIVE_DIAGNOSES):
        return "other"
    return "clear"


def _create_initial_network(base_bundle: Bundle | None, classifier: ClassifierRecipe) -> nn.Module:
    """Load the classifier of `base_bundle` if it has the recipe's architecture; otherwise build a new network."""
    if base_bundle and (base_spec := base_bundle.spec.classifier):
        is_same_architecture = base_spec.without_calibration() == classifier.network.without_calibration()
        if is_same_architecture:
            return load_network(base_bundle, CLASSIFIER)
    return build_network(classifier.network, classifier.fit.pretrained)


def _compute_sampling_weights(examples: list[ClassifierExample], source_fractions: dict[str, float]) -> np.ndarray:
    """Weight `examples` so that each stratum, a group of sources and a class, has its fixed fraction of the samples.

    Within a stratum, a patient's total weight is the square root of that patient's example count.
    """
    remainder = 1 - sum(source_fractions.values())
    group_fractions = {
        _OTHER_VOLUMES: remainder * _OTHER_VOLUMES_FRACTION,
        _OTHER_IMAGES: remainder * (1 - _OTHER_VOLUMES_FRACTION),
        **source_fractions,
    }

    def get_group(row: ManifestRow) -> str:
        if row.source in group_fractions:
            return row.source
        return _OTHER_VOLUMES if row.ct else _OTHER_IMAGES

    strata = [(get_group(example.row), example.label) for example in examples]
    example_counts = Counter((example.row.patient, example.label) for example in examples)
    weights = np.array([example_counts[example.row.patient, example.label] ** -0.5 for example in examples])
    _, stratum_indices = np.unique([str(stratum) for stratum in strata], return_inverse=True)
    weights /= np.bincount(stratum_indices, weights)[stratum_indices]
    return weights * [group_fractions[group] * _CLASS_FRACTIONS[label] for group, label in strata]


def _build_detail_matrix(size: int, detail: float) -> np.ndarray:
    """Return the matrix that downsamples an axis of `size` pixels by `detail` and upsamples it again."""
    downsampling = cv2.resize(np.eye(size, dtype=np.float32), None, fx=1, fy=detail, interpolation=cv2.INTER_AREA)
    return cv2.resize(downsampling, (size, size))


def _simulate_other_source(random: BatchRandom, hu: Tensor) -> Tensor:
    """Randomize window, sharpness and noise, which differ between sources and must not predict the class."""
    foreground = ((hu - AIR_HU) / 60).clamp(0, 1)
    hu = apply_gaussian_blur(hu, random.draw_uniform(0.1, 0.85))
    relative_density = (augment.simulate_scanner(random, hu) + 1000 + random.draw_normal(0, 15)).relu() / 1000
    gamma, gain = random.draw_normal(0, 0.12).exp(), random.draw_normal(0, 0.12).exp()
    hu = 1000 * relative_density**gamma * gain - 1000
    return AIR_HU + foreground * (torch.minimum(hu, random.draw_uniform(-200, 300)) - AIR_HU)
