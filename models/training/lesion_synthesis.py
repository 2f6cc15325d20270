"""Paint disease into training crops. The literals are the ranges from which each lesion's parameters are drawn."""

import torch
from torch import Tensor

from hilum.models.training.canvas import WATER_HU, Canvas, get_center
from hilum.models.training.tensor_ops import (
    apply_box_blur,
    apply_gaussian_blur,
    apply_soft_threshold,
    compute_masked_mean,
    erode_mask,
)

_MIN_DIFFUSE_HU = -590  # an even haze is ground glass from this attenuation
_MIN_AIR_FRACTION = 0.11  # a lesion that replaces less of the air, about 100 HU, is not reliably visible


def paint_patches(canvas: Canvas) -> None:
    """Paint large patches of consolidation or ground glass."""
    random = canvas.random
    field = canvas.draw_noise_field(random.draw_uniform(15, 55)) + 0.15 * canvas.draw_noise_field(4.5)
    extent = apply_soft_threshold(field - random.draw_uniform(-0.7, 1.5), random.draw_log_uniform(0.05, 0.3))
    is_bilateral = random.draw_flag(0.6)
    _paint_opacity(canvas, extent * canvas.draw_side_mask(is_bilateral), 0.55, is_bilateral)


def paint_faint_foci(canvas: Canvas) -> None:
    """Paint small foci of faint ground glass, mostly near the pleura, as mild COVID-19 shows them."""
    random = canvas.random
    periphery = (2 * (1 - apply_box_blur(canvas.lung, 10))).clamp(0, 1)
    field = canvas.draw_noise_field(random.draw_log_uniform(6, 20)) + random.draw_uniform(0, 1.2) * periphery
    field = field + random.draw_uniform(0.05, 0.3) * canvas.draw_noise_field(3)
    extent = apply_soft_threshold(field - random.draw_uniform(1.2, 2.4), random.draw_log_uniform(0.2, 0.9))
    texture = 1 + random.draw_uniform(0, 0.35) * canvas.draw_noise_field(random.draw_log_uniform(1.2, 4))
    canvas.replace_air(extent * texture * random.draw_uniform(1.15 * _MIN_AIR_FRACTION, 0.4))
    canvas.label_lesion(apply_soft_threshold(extent - 0.5, 0.3))


def paint_lobe(canvas: Canvas) -> None:
    """Opacify a whole lung, or all lung on one side of a fissure."""
    random = canvas.random
    is_bilateral = random.draw_flag(0.2)
    side = canvas.draw_side_mask(is_bilateral)
    angle = random.draw_normal(0, 0.45)
    # The oblique fissure rises towards the back. A large `slope` gives a horizontal fissure.
    slope = random.draw_uniform(-0.3, 1.5) + 4 * random.draw_flag(0.15)
    depth_mm = (canvas.y_mm * angle.cos() + canvas.x_mm * angle.sin() - slope * canvas.z_mm) / (1 + slope**2).sqrt()
    depth_mm = (depth_mm + canvas.draw_noise_field(55) * random.draw_uniform(0, 9)) * random.draw_sign()
    fissure_mm = compute_masked_mean(depth_mm, canvas.lung * side, 0) + random.draw_uniform(-50, 30)
    lobe = apply_soft_threshold(depth_mm - fissure_mm, random.draw_uniform(1.2, 6))
    is_whole_lung = random.draw_flag(0.33)
    _paint_opacity(canvas, side * torch.maximum(lobe, is_whole_lung), 0.88, is_bilateral)


def paint_diffuse_opacity(canvas: Canvas) -> None:
    random = canvas.random
    extent = canvas.draw_side_mask(random.draw_flag(0.8)).expand_as(canvas.hu)
    fraction = canvas.get_air_fraction(_MIN_DIFFUSE_HU + 350 * random.draw_uniform(0, 1) ** 1.5)
    texture = random.draw_uniform(0, 0.06) * canvas.draw_noise_field(random.draw_uniform(4, 25))
    canvas.replace_air(extent * (fraction + texture))
    canvas.label_lesion(extent)


def paint_mass(canvas: Canvas) -> None:
    """Paint a solid mass. Most touch the chest wall or the mediastinum, where they are hardest to see."""
    extent = _draw_sphere(canvas, border_probability=0.7)
    canvas.fill_lung(extent, canvas.muscle_hu + canvas.random.draw_uniform(-20, 25))
    canvas.label_lesion(extent)


def paint_round_ground_glass(canvas: Canvas) -> None:
    """Paint a sphere of ground glass, which on one slice resembles the top of the diaphragm."""
    random = canvas.random
    extent = _draw_sphere(canvas, border_probability=0.2)
    texture = random.draw_uniform(0, 0.08) * canvas.draw_noise_field(random.draw_log_uniform(1.5, 8))
    canvas.replace_air(extent * (random.draw_uniform(0.18, 0.65) + texture))
    canvas.label_lesion(extent)


def paint_effusion(canvas: Canvas) -> None:
    """Paint a crescent of fluid behind the lung, at times with a band of compressed lung in front of it."""
    random = canvas.random
    side = canvas.draw_side_mask(random.draw_flag(0.35))
    height = canvas.hu.shape[2]
    rows = torch.arange(height, device=canvas.hu.device, dtype=torch.float32)[:, None]
    last_lung_rows = (rows * (canvas.lung > 0.5)).amax(2, keepdim=True)  # of each column
    deepest_row = last_lung_rows.amax(3, keepdim=True)
    is_back_in_view = deepest_row.amax(1, keepdim=True) < height - 1
    depth_pixels = random.draw_log_uniform(5, 70) / canvas.pixel_mm
    # The crescent tapers where the chest wall curves towards the front.
    taper = (1 - (deepest_row - last_lung_rows) / (30 + 1.6 * depth_pixels)).clamp(0, 1) ** 0.7
    thickness = depth_pixels * taper * (1 + 0.12 * canvas.draw_noise_field(45))

    def build_layer(depth_factor: Tensor | float) -> Tensor:
        layer = apply_soft_threshold(rows - (last_lung_rows - thickness * depth_factor), 1) * (taper > 0)
        return apply_soft_threshold(apply_box_blur(layer, 3) - 0.5, 0.3) * side * is_back_in_view

    fluid = build_layer(1)
    has_band = random.draw_flag(0.45) * (depth_pixels > 14)
    band = build_layer(random.draw_uniform(1.15, 1.5)) * (3 * canvas.draw_noise_field(25) + 1).clamp(0, 1) * has_band
    canvas.fill_lung(band, canvas.muscle_hu + random.draw_uniform(0, 45), vessel_contrast=0.05)
    canvas.label_lesion(band)
    canvas.fill_lung(fluid, canvas.muscle_hu - random.draw_uniform(25, 50))
    canvas.effusion = torch.maximum(canvas.effusion, get_center(fluid * canvas.lung))
    canvas.mark_labeled(canvas.effusion)
    canvas.lung, canvas.lesion = canvas.lung * (1 - fluid), canvas.lesion * (1 - fluid)


def transplant_lesions(canvas: Canvas, donor: Canvas) -> None:
    """Copy the real lesions of `donor` into the lungs of `canvas`, mostly with less contrast."""
    sigma_pixels = canvas.random.draw_uniform(0.5, 1.3)
    air_fraction = donor.get_air_fraction(apply_gaussian_blur(donor.hu, sigma_pixels)).clamp(0, 1)
    contrast = _draw_contrast(canvas, air_fraction, donor.lesion)
    canvas.replace_air(air_fraction * contrast * apply_gaussian_blur(donor.lesion, 1.5 * sigma_pixels))
    canvas.label_lesion(donor.lesion)


def fade_lesions(canvas: Canvas) -> None:
    """Lower the contrast of the crop's real lesions. All lung is faded, so that the mask leaves no edge."""
    inner_lung = erode_mask(canvas.lung, 1)
    air_fraction = canvas.get_air_fraction(canvas.hu).clamp(0, 0.8)
    haze = apply_box_blur(air_fraction * inner_lung, 2) / apply_box_blur(inner_lung, 2).clamp(min=0.05)
    removed_fraction = torch.minimum(haze, air_fraction) * (1 - _draw_contrast(canvas, air_fraction, canvas.lesion))
    canvas.hu = canvas.hu - removed_fraction * (WATER_HU - canvas.lung_hu) * canvas.lung


def _draw_sphere(canvas: Canvas, border_probability: float) -> Tensor:
    """Return an irregular sphere in one lung, whose center is near the lung's border with `border_probability`."""
    random = canvas.random
    lung = (get_center(canvas.lung) > 0.5).float()
    x_mm, y_mm = canvas.draw_point(lung + (lung - erode_mask(lung, 5)) * random.draw_flag(border_probability))
    radius_mm = random.draw_log_uniform(7, 50)
    z_mm = radius_mm * random.draw_uniform(-0.7, 0.7)
    distance_mm = ((canvas.x_mm - x_mm) ** 2 + (canvas.y_mm - y_mm) ** 2 + (canvas.z_mm - z_mm) ** 2).sqrt()
    irregularity = 0.13 * canvas.draw_noise_field(radius_mm / 2) + 0.03 * canvas.draw_noise_field(2.5)
    extent = apply_soft_threshold(radius_mm * (1 + irregularity) - distance_mm, random.draw_uniform(1.2, 5))
    return extent * (canvas.x_mm * x_mm >= 0)


def _draw_contrast(canvas: Canvas, air_fraction: Tensor, lesion: Tensor) -> Tensor:
    """Return a factor of up to 1 for `air_fraction` that keeps `lesion` visible."""
    mean_fraction = compute_masked_mean(air_fraction, lesion, 1).clamp(min=0.01)
    return torch.maximum(canvas.random.draw_uniform(0.3, 1), 1.3 * _MIN_AIR_FRACTION / mean_fraction).clamp(max=1)


def _paint_opacity(canvas: Canvas, extent: Tensor, solid_probability: float, is_bilateral: Tensor) -> None:
    """Fill `extent` with consolidation, with `solid_probability`, or else with ground glass."""
    random = canvas.random
    is_solid = random.draw_flag(solid_probability)
    # Two airless lungs do not occur, and would look like the abdomen.
    has_bronchograms = torch.maximum(random.draw_flag(0.42), is_bilateral)
    air = _draw_bronchograms(canvas) * erode_mask(canvas.lung, 2) * extent * is_solid * has_bronchograms
    offset_hu = torch.lerp(random.draw_uniform(-22, 22), random.draw_uniform(-170, -20), random.draw_flag(0.2))
    vessel_contrast = random.draw_uniform(-0.25, 0.25).relu()
    canvas.fill_lung(extent * is_solid, canvas.muscle_hu + offset_hu, vessel_contrast)
    canvas.hu = torch.lerp(canvas.hu, random.draw_uniform(-1000, -500), air)
    texture = 0.08 * canvas.draw_noise_field(8) + 0.04 * canvas.draw_noise_field(1.6)
    canvas.replace_air(extent * (1 - is_solid) * (random.draw_uniform(0.25, 0.7) + texture))
    canvas.label_lesion(extent)


def _draw_bronchograms(canvas: Canvas) -> Tensor:
    """Return air-filled bronchi: the crop's vessels, which bronchi accompany, or else random thin curves."""
    random = canvas.random
    vessels = ((canvas.hu - apply_box_blur(canvas.hu, 3) - random.draw_uniform(60, 200)) / 120).clamp(0, 1)
    half_width = random.draw_uniform(0.06, 0.16)
    curves = apply_soft_threshold(half_width - canvas.draw_noise_field(10).abs(), 0.1)
    curves = curves * (canvas.draw_noise_field(9) > random.draw_uniform(0.3, 1.4))
    return torch.lerp(vessels, curves, random.draw_flag(0.5))
