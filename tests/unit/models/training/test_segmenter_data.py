"""Tests of the segmenter's training batches."""

from pathlib import Path

import numpy as np
import pytest
import torch

from hilum.models.core.labels import LESION, LUNG
from hilum.models.core.preprocessing import CENTER_CHANNEL, build_segmenter_input
from hilum.models.evaluation.manifest import ManifestRow, TrainingCase
from hilum.models.training import lesion_synthesis, negative_synthesis
from hilum.models.training.augment import build_input_batch
from hilum.models.training.crop_planning import CropPlanner, Focus
from hilum.models.training.experiments import get_recipe
from hilum.models.training.resampled_case import ResampledCase
from hilum.models.training.segmenter_data import CropSampler, cut_crops
from tests.support.synthetic_scans import CHEST

RECIPE = get_recipe("hilum")
SEGMENTER = RECIPE.segmenters["segmenter"]
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def case(fake_analyzer):
    masks = fake_analyzer.predict_masks(CHEST)
    row = ManifestRow("", "case", "patient", diagnosis="covid", ct=Path("ct.nii"), lesion=Path("lesion.nii"))
    labels = {"lung": masks.get_mask(LUNG), "lesion": masks.get_mask(LESION)}
    return ResampledCase.from_case(TrainingCase(row, CHEST, labels), RECIPE.preprocessing)


def make_canvas(case):
    planner, random = CropPlanner(case, (4, 12, 24), 224), np.random.default_rng(0)
    return cut_crops([planner.plan_crop(random, Focus.LUNG) for _ in range(3)], torch.Generator().manual_seed(0))


def test_batch_is_reproducible_and_labels_match_images(case):
    segmenter = SEGMENTER.model_copy(
        update={"fit": SEGMENTER.fit.model_copy(update={"crop": 96, "reuse_crops": False})}
    )
    sampler = CropSampler([case], segmenter, RECIPE.preprocessing, CPU)
    images, targets, weights = sampler.draw_batch(np.random.default_rng(0), 32)
    assert torch.equal(images, sampler.draw_batch(np.random.default_rng(0), 32)[0])
    assert images.shape == (32, SEGMENTER.network.channel_count, 96, 96)
    assert all(0 <= tensor.min() <= tensor.max() <= 1.0001 for tensor in (images.abs(), targets, weights))
    is_aerated = (targets[:, 0] > 0.9) & (targets[:, 1] < 0.1)
    assert images[:, CENTER_CHANNEL][is_aerated].median() < -0.6  # -770 HU
    assert images[:, CENTER_CHANNEL][targets[:, 1] > 0.9].median() > -0.4  # -640 HU


def test_reused_crops_are_mirrored_with_their_labels(case):
    segmenter = SEGMENTER.model_copy(update={"fit": SEGMENTER.fit.model_copy(update={"crop": 64, "reuse_crops": True})})
    sampler, random = CropSampler([case], segmenter, RECIPE.preprocessing, CPU), np.random.default_rng(0)
    first_batch, second_batch = sampler.draw_batch(random, 4), sampler.draw_batch(random, 4)
    assert not torch.equal(first_batch[0][:2], second_batch[0][:2])
    for first, second in zip(first_batch, second_batch, strict=True):
        assert torch.equal(second[2:], first[:2].flip(-1))


def test_training_input_equals_inference_input():
    hu = np.random.default_rng(0).integers(-1024, 600, (7, 32, 32))
    windows = (RECIPE.preprocessing.window, SEGMENTER.network.tissue_window)
    (actual,) = build_input_batch(torch.from_numpy(hu)[None].float(), *windows)
    assert actual.numpy() == pytest.approx(build_segmenter_input(hu, *windows), abs=1e-6)


@pytest.mark.parametrize(
    "painter",
    [
        lesion_synthesis.paint_lobe,
        lesion_synthesis.paint_patches,
        lesion_synthesis.paint_faint_foci,
        lesion_synthesis.paint_diffuse_opacity,
        lesion_synthesis.paint_mass,
        lesion_synthesis.paint_round_ground_glass,
    ],
)
def test_painted_lesion_is_inside_lung_and_denser_than_before(case, painter):
    original, canvas = make_canvas(case), make_canvas(case)
    painter(canvas)
    is_new = (canvas.lesion > 0.9) & (original.lesion < 0.1)
    assert is_new.any()
    assert (original.lung[is_new] > 0.89).all()
    assert (canvas.hu - original.hu)[is_new].median() > 80


@pytest.mark.parametrize(
    "painter",
    [
        negative_synthesis.paint_arms,
        negative_synthesis.paint_metal,
        negative_synthesis.paint_featureless_tissue,
        negative_synthesis.paint_featureless_organs,
        negative_synthesis.paint_shallow_breath,
        negative_synthesis.paint_band,
    ],
)
def test_painted_negative_changes_image_but_no_label(case, painter):
    original, canvas = make_canvas(case), make_canvas(case)
    painter(canvas)
    assert (canvas.hu - original.hu).abs().max() > 20
    assert torch.equal(canvas.lesion, original.lesion)
    assert torch.equal(canvas.lung, original.lung)
