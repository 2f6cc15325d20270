"""Overlap metrics between a predicted mask and a true mask."""

import numpy as np
from pydantic import BaseModel
from scipy import ndimage, spatial

from hilum.models.core.volume import Volume


class Overlap(BaseModel):
    """Voxel-level metrics of one mask, each None where it is undefined. Stored in `scores.json`."""

    dice: float
    accuracy: float
    precision: float | None
    recall: float | None
    specificity: float | None
    hausdorff_mm: float | None


def compute_dice(first: np.ndarray, second: np.ndarray) -> float | None:
    """Return the Dice coefficient of two boolean masks, or None if both are empty."""
    voxel_count = np.count_nonzero(first) + np.count_nonzero(second)
    return float(2 * np.count_nonzero(first & second) / voxel_count) if voxel_count else None


def compute_overlap(predicted: np.ndarray, true: np.ndarray, volume: Volume) -> Overlap:
    """Compare two boolean masks on the grid of `volume`. `true` must not be empty."""
    predicted_count, true_count = np.count_nonzero(predicted), np.count_nonzero(true)
    true_positive_count = np.count_nonzero(predicted & true)
    background_count = true.size - true_count
    true_negative_count = background_count - (predicted_count - true_positive_count)
    return Overlap(
        dice=compute_dice(predicted, true) or 0,
        accuracy=(true_positive_count + true_negative_count) / true.size,
        precision=true_positive_count / predicted_count if predicted_count else None,
        recall=true_positive_count / true_count,
        specificity=true_negative_count / background_count if background_count else None,
        hausdorff_mm=_compute_hausdorff_mm(predicted, true, volume) if predicted_count else None,
    )


def _compute_hausdorff_mm(predicted: np.ndarray, true: np.ndarray, volume: Volume) -> float:
    bounding_box = ndimage.find_objects((predicted | true).view(np.uint8))[0]
    predicted, true = predicted[bounding_box], true[bounding_box]
    spacing_mm = (
        np.median(volume.slice_spacings_mm),
        np.linalg.norm(volume.row_step_mm),
        np.linalg.norm(volume.column_step_mm),
    )

    def get_max_distance(source: np.ndarray, target: np.ndarray) -> float:
        """The nearest voxel of `target` is on its surface, so a search tree is faster than a distance transform."""
        surface_tree = spatial.KDTree(_list_voxels(_find_surface(target)) * spacing_mm, balanced_tree=False)
        distances_mm, _ = surface_tree.query(_list_voxels(source & ~target) * spacing_mm)
        return float(distances_mm.max(initial=0))

    return max(get_max_distance(predicted, true), get_max_distance(true, predicted))


def _find_surface(mask: np.ndarray) -> np.ndarray:
    """Return the voxels of `mask` that have a neighbor outside it. This is far faster than `binary_erosion`."""
    padded = np.pad(mask, 1)
    interior = padded[:-2, 1:-1, 1:-1] & padded[2:, 1:-1, 1:-1]
    interior &= padded[1:-1, :-2, 1:-1] & padded[1:-1, 2:, 1:-1]
    interior &= padded[1:-1, 1:-1, :-2] & padded[1:-1, 1:-1, 2:]
    return mask & ~interior


def _list_voxels(mask: np.ndarray) -> np.ndarray:
    """Return the same as `np.argwhere`, which is slow in three dimensions."""
    return np.column_stack(np.unravel_index(np.flatnonzero(mask), mask.shape))
