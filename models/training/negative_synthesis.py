"""Paint what resembles disease and is none. The literals are the ranges from which the parameters are drawn."""

import math

import torch
from torch import Tensor

from hilum.models.training.canvas import Canvas, get_center
from hilum.models.training.tensor_ops import apply_soft_threshold, dilate_mask

_MAX_SHALLOW_BREATH_HU = -665  # an even haze up to this attenuation is a shallow breath
_SOFT_TISSUE_RANGE_HU = (-250, 200)
_BODY_ABOVE_HU = -400
_FAT_HU, _BONE_HU = -100, 900
_LUNG_HALF_DEPTH_MM = 90


def paint_shallow_breath(canvas: Canvas) -> None:
    """Raise the attenuation of all lung, and that of its dependent part most."""
    random = canvas.random
    depth = (canvas.y_mm / _LUNG_HALF_DEPTH_MM / 2 + 0.5).clamp(0, 1)
    gravity = random.draw_uniform(0, 0.2) * depth ** random.draw_uniform(1.5, 8)
    even_fraction = canvas.get_air_fraction(random.draw_uniform(-840, _MAX_SHALLOW_BREATH_HU))
    even_fraction = (even_fraction - gravity.mean((1, 2, 3), keepdim=True)).relu()
    canvas.replace_air((even_fraction + gravity) * (1 - canvas.lesion))


def paint_band(canvas: Canvas) -> None:
    """Paint a thin, curved sheet, like a thickened fissure or a band of atelectasis."""
    random = canvas.random
    x_mm, y_mm = canvas.draw_point((get_center(canvas.lung) > 0.5).float())
    angle, normal_z = random.draw_uniform(0, 2 * math.pi), random.draw_uniform(0, 0.95)
    normal_in_plane = (1 - normal_z**2).sqrt()
    across_mm = (canvas.x_mm - x_mm) * angle.cos() + (canvas.y_mm - y_mm) * angle.sin()
    distance_mm = across_mm * normal_in_plane + canvas.z_mm * normal_z
    distance_mm = distance_mm + random.draw_uniform(1, 8) * canvas.draw_noise_field(35)
    sigma_mm = torch.hypot(random.draw_uniform(0.6, 1.3), random.draw_uniform(0.2, 1.2) * normal_z)
    # A sheet that the slice cuts obliquely is wider and fainter.
    peak_fraction = random.draw_log_uniform(0.2, 1) * normal_in_plane / sigma_mm
    extent = (canvas.draw_noise_field(20) + random.draw_uniform(0.2, 1.5)).clamp(0, 1) * (1 - canvas.lesion)
    canvas.replace_air(peak_fraction * extent * torch.exp(-0.5 * (distance_mm / sigma_mm).clamp(-6, 6) ** 2))


def paint_motion(canvas: Canvas) -> None:
    """Overlay parts of the crop with a displaced copy."""
    displaced = torch.lerp(
        canvas.hu.roll((2, 1), (2, 3)), canvas.hu.roll((-1, 3), (2, 3)), canvas.random.draw_flag(0.5)
    )
    canvas.hu = torch.lerp(canvas.hu, displaced, canvas.draw_noise_field(30).clamp(0, 0.5))


def paint_featureless_tissue(canvas: Canvas) -> None:
    """Give organs, fat and at times bone the texture of painted consolidation, which must not pass for lung."""
    random = canvas.random
    max_hu = _SOFT_TISSUE_RANGE_HU[1] + 2 * _BONE_HU * random.draw_flag(0.35)
    _replace_tissue(canvas, random.draw_uniform(_SOFT_TISSUE_RANGE_HU[0], -150), max_hu)


def paint_featureless_organs(canvas: Canvas) -> None:
    """Like `paint_featureless_tissue`, but keep the fat and bone that outline an airless lung."""
    _replace_tissue(canvas, canvas.muscle_hu - 70, _SOFT_TISSUE_RANGE_HU[1])


def _replace_tissue(canvas: Canvas, min_hu: Tensor, max_hu: Tensor | float) -> None:
    """Make parts of the tissue in a range of HU uniform, outside the lungs, and at times divide them by fat."""
    random = canvas.random
    region = apply_soft_threshold(canvas.draw_noise_field(50) + random.draw_uniform(-0.5, 3), 0.2)
    extent = region * (canvas.hu > min_hu) * (canvas.hu < max_hu) * (1 - dilate_mask(canvas.lung, 1))
    tissue = canvas.draw_tissue(canvas.muscle_hu + random.draw_uniform(-25, 25) - 140 * random.draw_flag(0.12))
    scale_mm = random.draw_uniform(20, 60)
    phase = get_center(canvas.draw_noise_field(scale_mm)) * random.draw_uniform(1, 5)
    fat_layers = apply_soft_threshold(random.draw_uniform(0.1, 0.45) - phase.sin().abs(), 0.15) * random.draw_flag(0.6)
    canvas.hu = torch.lerp(canvas.hu, tissue + (_FAT_HU - canvas.muscle_hu) * fat_layers, extent)


def paint_arms(canvas: Canvas) -> None:
    """Paint a cylinder of muscle around a bone on each side of the body."""
    random = canvas.random
    is_flank = (get_center(canvas.hu) > _BODY_ABOVE_HU) & (canvas.y_mm.abs() < 30)
    radius_mm = random.draw_uniform(30, 58)
    x_mm = (canvas.x_mm.abs() * is_flank).amax((2, 3), keepdim=True) + radius_mm * random.draw_uniform(0.2, 1.1)
    across_mm, along_mm = canvas.x_mm.abs() - x_mm, canvas.y_mm - random.draw_uniform(-45, 55)
    distance_mm = torch.hypot(across_mm, along_mm * random.draw_uniform(0.8, 1.1))
    bone_distance_mm = torch.hypot(across_mm + random.draw_normal(0, 5), along_mm + random.draw_normal(0, 5))
    bone_radius_mm = random.draw_uniform(9, 14)
    outside_lung = 1 - dilate_mask(canvas.lung, 6)
    arm = canvas.draw_tissue(canvas.muscle_hu + random.draw_uniform(-15, 15))
    fat_mm = random.draw_uniform(-8, 14)
    arm = arm + (_FAT_HU - canvas.muscle_hu) * apply_soft_threshold(distance_mm - radius_mm + fat_mm, 1.5)
    cortex = apply_soft_threshold(bone_radius_mm / 4 - (bone_distance_mm - 0.75 * bone_radius_mm).abs(), 1.5)
    extent = apply_soft_threshold(radius_mm - distance_mm, 1.5) * outside_lung
    canvas.hu = torch.lerp(canvas.hu, arm + _BONE_HU * cortex, extent)


def paint_metal(canvas: Canvas) -> None:
    """Paint a piece of metal, or a vein full of contrast medium, with its streak artifacts."""
    random = canvas.random
    outside_lung = 1 - dilate_mask(get_center(canvas.lung), 3)
    x_mm, y_mm = canvas.draw_point(outside_lung * (get_center(canvas.hu) > _BODY_ABOVE_HU))
    distance_mm = torch.hypot(canvas.x_mm - x_mm, canvas.y_mm - y_mm)
    angle = torch.atan2(canvas.y_mm - y_mm, canvas.x_mm - x_mm)
    streaks = torch.zeros_like(canvas.hu)
    for max_frequency in (4, 12, 30):
        frequency = 2 * random.draw_uniform(1, max_frequency).round()
        streaks += torch.cos(frequency * angle + random.draw_uniform(0, 2 * math.pi, (len(canvas.hu[0]), 1, 1)))
    is_in_slice = canvas.z_mm.abs() < random.draw_uniform(2, 30)
    streaks *= random.draw_uniform(40, 220) / (1 + distance_mm / random.draw_uniform(10, 35))
    metal = apply_soft_threshold(random.draw_uniform(2, 10) - distance_mm, 1.5) * outside_lung
    canvas.hu = canvas.hu + (streaks + 2000 * metal) * is_in_slice


def raise_hemidiaphragm(canvas: Canvas, lower: Canvas) -> None:
    """Replace one half of the body by `lower`, the same crop from slices further down."""
    side = apply_soft_threshold(canvas.x_mm * canvas.random.draw_sign(), 16)
    for name in ("hu", "lung", "lesion", "effusion", "loss_weights"):
        setattr(canvas, name, torch.lerp(getattr(canvas, name), getattr(lower, name), side))
