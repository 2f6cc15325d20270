"""Choose the slices, position and scale of a segmenter's training crops."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hilum.models.core.preprocessing import CENTER_CHANNEL, find_context_indices
from hilum.models.training.augment import draw_crop_matrix
from hilum.models.training.resampled_case import MASK_MAX, ResampledCase
from hilum.models.training.tensor_ops import dilate_mask

_FOCUS_STRIDE = 4  # focus masks have one cell for this many pixels along each axis
_BODY_ABOVE_HU = -400
_DIAPHRAGM_DEPTH_MM = 35
_APEX_HEIGHT_MM = 35
# The distance between slices that is simulated, and its probability. Infinity leaves a slice without context.
_SLICE_GAPS_MM = {0: 0.62, 8: 0.19, 12: 0.06, 24: 0.05, np.inf: 0.08}
_BODY_HEIGHT_FACTORS = (0.8, 1, 1, 1.25)
_THICK_SLICE_PROBABILITY, _MAX_AVERAGED_GAP_MM = 0.2, 5.5
_SCAN_END_PROBABILITY = 0.06


class Focus(Enum):
    """What a crop is centered on."""

    LESION = auto()
    EFFUSION = auto()
    FALSE_LESION = auto()
    BELOW_DIAPHRAGM = auto()
    ABOVE_APEX = auto()
    LUNG = auto()
    BODY = auto()


_FOCUS_WEIGHTS = {
    Focus.LESION: 0.7,
    Focus.EFFUSION: 0.6,
    Focus.FALSE_LESION: 0.3,
    Focus.BELOW_DIAPHRAGM: 0.26,
    Focus.ABOVE_APEX: 0.12,
    Focus.LUNG: 0.35,
    Focus.BODY: 0.14,
}
# A focus gets its full weight from this sum over slices of the square root of its cell count, so that one small
# nodule is not shown again and again.
_FULL_FOCUS_SIZE = 50


def draw_index(random: Generator, cumulative_weights: np.ndarray) -> int:
    return int(np.searchsorted(cumulative_weights, random.random() * cumulative_weights[-1], side="right"))


@dataclass(frozen=True, eq=False)
class CropPlan:
    case: ResampledCase
    slice_indices: np.ndarray  # a row for each slice that is averaged, and a column for each input channel
    matrix: np.ndarray  # 2 x 3, from the crop's (column, row) to the case's
    shape: tuple[int, int]
    lung_center: np.ndarray  # (column, row) in the case

    @property
    def z_mm(self) -> np.ndarray:
        positions_mm = self.case.positions_mm[self.slice_indices[0]]
        return positions_mm - positions_mm[CENTER_CHANNEL]

    def shift_down(self, distance_mm: float) -> CropPlan:
        """Return the same crop on slices `distance_mm` nearer to the feet, as far as the volume reaches."""
        slice_count = round(distance_mm / np.median(np.diff(self.case.positions_mm)))
        return replace(self, slice_indices=np.maximum(self.slice_indices - slice_count, 0))

    def without_context(self) -> CropPlan:
        channel_count = self.slice_indices.shape[1]
        return replace(self, slice_indices=self.slice_indices[:, [CENTER_CHANNEL] * channel_count])


class CropPlanner:
    """Plans the crops of one case, by the labels that the case has when the planner is created."""

    def __init__(self, case: ResampledCase, context_offsets_mm: tuple[float, ...], crop_size: int) -> None:
        self.case, self._context_offsets_mm, self._crop_shape = case, context_offsets_mm, (crop_size, crop_size)
        self._image_center = (np.array(case.hu.shape[:0:-1]) - 1) / 2
        self._focus_masks = _build_focus_masks(case)
        self._slice_weights = {
            focus: np.cumsum(np.sqrt(np.count_nonzero(mask, axis=(1, 2)))) for focus, mask in self._focus_masks.items()
        }
        self._focus_weights = np.cumsum(
            [_FOCUS_WEIGHTS[focus] * min(self._slice_weights[focus][-1] / _FULL_FOCUS_SIZE, 1) for focus in Focus]
        )
        self._lung_center = self._image_center
        if len(lung_cells := np.argwhere(self._focus_masks[Focus.LUNG].any(axis=0))):
            self._lung_center = _FOCUS_STRIDE * (lung_cells.min(axis=0) + lung_cells.max(axis=0) + 1)[::-1] / 2
        self._get_context_indices = cache(self._find_context_indices)

    def has_focus(self, focus: Focus) -> bool:
        return bool(self._slice_weights[focus][-1])

    def draw_focus(self, random: Generator) -> Focus:
        return list(Focus)[draw_index(random, self._focus_weights)]

    def plan_crop(self, random: Generator, focus: Focus | None = None, lateral_shift_mm: float = 0) -> CropPlan:
        """Plan a crop near a random point of `focus`, which is drawn by weight unless it is given."""
        focus = focus or self.draw_focus(random)
        slice_index = draw_index(random, self._slice_weights[focus])
        mask = self._focus_masks[focus][slice_index]
        cells = np.flatnonzero(mask)
        row, column = divmod(cells[random.integers(len(cells))], mask.shape[1])
        center = 0.5 * _FOCUS_STRIDE * np.array([column, row]) + 0.5 * self._lung_center + random.normal(0, 12, 2)
        if lateral_shift_mm:
            center[0] = self._lung_center[0] + lateral_shift_mm / self.case.pixel_mm
        zoom, stretch = np.exp(random.uniform([-0.32, -0.1], [0.25, 0.1]))
        matrix = draw_crop_matrix(random, center, self._crop_shape, random.normal(0, 9), zoom, stretch)
        return CropPlan(
            self.case, self._draw_slice_indices(random, slice_index), matrix, self._crop_shape, self._lung_center
        )

    def plan_paper_crop(self, random: Generator) -> CropPlan:
        """Plan a crop of any slice, shifted by up to 5%, scaled by up to 10% and rotated by up to 15 degrees."""
        slice_index = random.integers(len(self.case.hu))
        shift_x, shift_y, angle, zoom = random.uniform(-1, 1, 4) if random.random() < 0.5 else np.zeros(4)
        center = self._image_center * (1 + 0.1 * np.array([shift_x, shift_y]))
        matrix = draw_crop_matrix(random, center, self._crop_shape, 15 * angle, 1 + 0.1 * zoom)
        return CropPlan(
            self.case, self._get_context_indices(1, 1)[slice_index, None], matrix, self._crop_shape, self._lung_center
        )

    def _draw_slice_indices(self, random: Generator, slice_index: int) -> np.ndarray:
        """Return the slices of each channel, as a scan with wider gaps, thicker slices or an earlier end has them."""
        if not self.case.is_volume:
            return self._get_context_indices(1, 1)[slice_index, None]
        slice_count = len(self.case.hu)
        gap_mm = np.ptp(self.case.positions_mm) / (slice_count - 1)
        simulated_gap_mm = random.choice(list(_SLICE_GAPS_MM), p=list(_SLICE_GAPS_MM.values()))
        stride = int(np.clip(np.rint(simulated_gap_mm / gap_mm), 1, slice_count))
        height_factor = _BODY_HEIGHT_FACTORS[random.integers(len(_BODY_HEIGHT_FACTORS))]
        indices = self._get_context_indices(stride, height_factor)[slice_index]
        if random.random() < _SCAN_END_PROBABILITY:
            remaining_slices = stride * random.integers(3)
            if random.random() < 0.5:
                indices = np.maximum(indices, slice_index - remaining_slices)
            else:
                indices = np.minimum(indices, slice_index + remaining_slices)
        if gap_mm <= _MAX_AVERAGED_GAP_MM and random.random() < _THICK_SLICE_PROBABILITY:
            return np.stack([indices, np.minimum(indices + 1, slice_count - 1)])
        return indices[None]

    def _find_context_indices(self, stride: int, height_factor: float) -> np.ndarray:
        """Return each slice's channels in a scan that has only every `stride`-th slice."""
        positions_mm = self.case.positions_mm * height_factor
        indices = np.empty((len(positions_mm), 1 + 2 * len(self._context_offsets_mm)), int)
        for start in range(stride):
            indices[start::stride] = start + stride * find_context_indices(
                positions_mm[start::stride], self._context_offsets_mm
            )
        return indices


def _build_focus_masks(case: ResampledCase) -> dict[Focus, np.ndarray]:
    cell_centers = slice(_FOCUS_STRIDE // 2, None, _FOCUS_STRIDE)

    def reduce_mask(mask: Tensor) -> np.ndarray:
        return dilate_mask(mask, _FOCUS_STRIDE // 2)[:, cell_centers, cell_centers].cpu().numpy()

    lung, lesion, effusion = (reduce_mask(label > MASK_MAX // 2) for label in case.labels.unbind(1))
    body = reduce_mask(case.hu > _BODY_ABOVE_HU)
    body[:, body.shape[1] // 2, body.shape[2] // 2] = True  # so that every slice can be drawn
    below_diaphragm = above_apex = np.zeros_like(lung)
    if case.is_volume:
        above = np.searchsorted(case.positions_mm, case.positions_mm + _DIAPHRAGM_DEPTH_MM).clip(max=len(lung) - 1)
        below_diaphragm = lung[above] & ~lung
        below = np.searchsorted(case.positions_mm, case.positions_mm - _APEX_HEIGHT_MM)
        above_apex = lung[below] & ~lung.any(axis=(1, 2), keepdims=True)
    false_lesions = torch.zeros_like(case.hu, dtype=torch.bool) if case.false_lesions is None else case.false_lesions
    return {
        Focus.LESION: lesion,
        Focus.EFFUSION: effusion,
        Focus.FALSE_LESION: reduce_mask(false_lesions),
        Focus.BELOW_DIAPHRAGM: below_diaphragm,
        Focus.ABOVE_APEX: above_apex,
        Focus.LUNG: lung,
        Focus.BODY: body,
    }
