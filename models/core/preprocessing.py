"""Slice selection, slab averaging and windowing, which turn slices in HU into segmenter input."""

from collections.abc import Sequence

import cv2
import numpy as np

from hilum.models.common.parallel import thread_map
from hilum.models.core.grid import Grid
from hilum.models.core.volume import ROUNDING_TOLERANCE_MM, Volume

LUNG_WINDOW = (-1250, 250)  # for display, in HU
_DENSITY_MEDIAN_SIZE = 5
CENTER_CHANNEL = 1  # of a segmenter's input: the plane that it segments
# A context plane may lie this far away, or this multiple of its nominal distance if that is further.
_MAX_CONTEXT_DISTANCE_MM, _MAX_CONTEXT_DISTANCE_FACTOR = 11, 1.3
_CONTEXT_TIE_BREAK_MM = 0.01  # of two equidistant planes, selects the one nearer to the center plane
_MIN_SLAB_OVERLAP_MM = 0.05
_MIN_STEP_FRACTION = 0.74  # so that a 2 mm step keeps every slice of a 1.5 mm series


def apply_window(hu: np.ndarray, window: tuple[float, float], out: np.ndarray | None = None) -> np.ndarray:
    """Clip `hu` to `window`, given as (low, high) in HU, and scale it to float32 in [-1, 1], in `out` if given."""
    low, high = window
    image = np.clip(hu, low, high, out=out, dtype=np.float32)
    image -= (low + high) / 2
    image *= 2 / (high - low)
    return image


def filter_density(hu: np.ndarray) -> np.ndarray:
    """Median-filter a slice, so that vessels within ground glass are not classified as consolidation."""
    return cv2.medianBlur(hu, _DENSITY_MEDIAN_SIZE)


def sample_slab(volume: Volume, grid: Grid, index: int, slab_mm: float) -> np.ndarray:
    """Return slice `index` on `grid` as float32 HU, averaged with the slices that overlap a slab of `slab_mm`."""
    offsets_mm = volume.slice_positions_mm - volume.slice_positions_mm[index]
    half_spacings_mm = volume.slice_spacings_mm / 2
    upper_bounds_mm = np.minimum(offsets_mm + half_spacings_mm, slab_mm / 2)
    lower_bounds_mm = np.maximum(offsets_mm - half_spacings_mm, -slab_mm / 2)
    overlaps_mm = upper_bounds_mm - lower_bounds_mm
    slab_indices = np.flatnonzero(overlaps_mm > _MIN_SLAB_OVERLAP_MM + ROUNDING_TOLERANCE_MM)
    if len(slab_indices) < 2:
        return grid.sample_image(volume.hu[index])
    weights = overlaps_mm[slab_indices] / overlaps_mm[slab_indices].sum()
    first_slice, second_slice = (volume.hu[slab_index] for slab_index in slab_indices[:2])
    slab = cv2.addWeighted(first_slice, weights[0], second_slice, weights[1], 0, dtype=cv2.CV_32F)
    for slab_index, weight in zip(slab_indices[2:], weights[2:], strict=True):
        slab = cv2.addWeighted(slab, 1, volume.hu[slab_index], weight, 0, dtype=cv2.CV_32F)
    return grid.sample_image(slab)


def sample_slabs(volume: Volume, grid: Grid, indices: np.ndarray, slab_mm: float) -> np.ndarray:
    """Return `sample_slab` of all `indices`, stacked as int16."""
    return np.stack(thread_map(lambda index: sample_slab(volume, grid, index, slab_mm).astype(np.int16), indices))


def find_context_indices(positions_mm: np.ndarray, offsets_mm: Sequence[float]) -> np.ndarray:
    """Return a row of plane indices per plane, with one index for each slice channel of a segmenter's input.

    The order is: `offsets_mm[0]` below, the plane itself, `offsets_mm[0]` above, and then below and above for each
    further offset. Where an offset is 0 or no plane lies near it, the plane of the previous offset is repeated.
    """
    indices = np.arange(len(positions_mm))

    def find_nearest(offset_mm: float, direction: int, fallback_indices: np.ndarray) -> np.ndarray:
        if not offset_mm:
            return fallback_indices
        target_positions_mm = positions_mm + direction * (offset_mm - _CONTEXT_TIE_BREAK_MM - ROUNDING_TOLERANCE_MM)
        steps = np.abs(np.rint(np.interp(target_positions_mm, positions_mm, indices)).astype(int) - indices)
        nearest_indices = np.clip(indices + direction * np.maximum(steps, 1), 0, len(indices) - 1)
        max_distance_mm = max(_MAX_CONTEXT_DISTANCE_MM, _MAX_CONTEXT_DISTANCE_FACTOR * offset_mm)
        is_too_distant = np.abs(positions_mm[nearest_indices] - positions_mm) > max_distance_mm + ROUNDING_TOLERANCE_MM
        return np.where(is_too_distant, fallback_indices, nearest_indices)

    columns = []
    lower_indices = upper_indices = indices
    for offset_mm in offsets_mm:
        lower_indices = find_nearest(offset_mm, -1, lower_indices)
        upper_indices = find_nearest(offset_mm, 1, upper_indices)
        columns += [lower_indices, upper_indices]
    columns.insert(CENTER_CHANNEL, indices)
    return np.stack(columns, axis=1)


def select_spaced_indices(positions_mm: np.ndarray, step_mm: float) -> np.ndarray:
    """Return the indices of slices about `step_mm` apart, always including the first and the last."""
    min_distance_mm = _MIN_STEP_FRACTION * step_mm - ROUNDING_TOLERANCE_MM
    selected_indices = [0]
    for index in range(1, len(positions_mm)):
        distance_mm = positions_mm[index] - positions_mm[selected_indices[-1]]
        if distance_mm >= min_distance_mm or index == len(positions_mm) - 1:
            selected_indices.append(index)
    return np.array(selected_indices)


def build_segmenter_input(
    hu: Sequence[np.ndarray], window: tuple[float, float], tissue_window: tuple[float, float] | None
) -> np.ndarray:
    """Return the input channels for the planes in `hu`, which are in the order of `find_context_indices`.

    With `tissue_window`, the center plane in that window is one more channel.
    """
    sources = [(plane, window) for plane in hu]
    if tissue_window:
        sources.append((hu[CENTER_CHANNEL], tissue_window))
    channels = np.empty((len(sources), *hu[0].shape), np.float32)
    for channel, (plane, plane_window) in zip(channels, sources, strict=True):
        apply_window(plane, plane_window, out=channel)
    return channels
