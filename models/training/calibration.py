"""Fit a bundle's thresholds to the scores of held-out patients."""

import math
from collections import Counter

import numpy as np
from scipy import optimize

from hilum.models.core.bundle_spec import BundleSpec
from hilum.models.core.findings import MIN_LESION_ML
from hilum.models.core.pattern_features import PatternFeatures
from hilum.models.evaluation.call_metrics import has_disease
from hilum.models.evaluation.estimates import average_by_patient
from hilum.models.evaluation.exams import Exam, group_exams
from hilum.models.evaluation.lesion_types import BIN_EDGES_HU
from hilum.models.evaluation.metrics import select_lesion_type_scores
from hilum.models.evaluation.scoring import MIN_DETECTABLE_PCT, Score
from hilum.models.evaluation.thresholds import is_classifiable

_POSITIVE_DIAGNOSES = ("covid", "cap", "other-opacity", "non-covid")
_MIN_PNEUMONIA_THRESHOLD_PCT = 0.1
_PNEUMONIA_THRESHOLD_CANDIDATE_COUNT = 41
_MIN_LESION_TYPE_PATIENT_COUNT = 5
_MIN_VOLUMES_PER_CLASS = 2
_LOW_BURDEN_QUANTILE = 0.2  # below it, a class has too few volumes to validate the pattern
_MIN_NAMED_LESION_PATIENT_COUNT = 10
_NAMED_LESION_CANDIDATES_ML = (MIN_LESION_ML, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5)
_MIN_SLICE_AGREEMENT = 2 / 3
_MAX_MISCLASSIFIED_FRACTION = 0.04  # of each class
_NARROWEST_INDETERMINATE_BAND = (0.4, 0.6)
_ALWAYS_INDETERMINATE_BAND = (-1, 2)  # contains every probability
_BAND_MARGIN = 0.002
_VOLUME_WEIGHT_FRACTION = 1 / 3  # of each class: volumes are rare in the data, but they are the input in production
_MAX_WEIGHTED_SLICE_COUNT = 8
_MIN_LOG_ODDS_SCALE = 0.01
_L2_PENALTY = 1.7
_PATTERN_SCALE = 2  # gives the pattern features about the spread of the log-odds, so that one penalty suits both


def calibrate_spec(spec: BundleSpec, scores: list[Score], calibrate_classifier: bool = True) -> BundleSpec:
    """Return a copy of `spec` with thresholds fitted to `scores`.

    The thresholds of the masks keep their values if `scores` has too little data for them. The classifier's weights
    and the limits of its calls are fitted only if `calibrate_classifier` is set.
    """
    spec = spec.model_copy(deep=True)
    _fit_pneumonia_threshold(spec, [score for score in scores if score.findings and not score.masks_learnt])
    _fit_named_lesion_threshold(spec, [score for score in scores if not score.masks_learnt])
    _fit_consolidation_threshold(spec, select_lesion_type_scores(scores))
    if calibrate_classifier:
        positive_exams = [exam for exam in group_exams(scores) if exam.diagnosis in _POSITIVE_DIAGNOSES]
        spec.thresholds.slice_agreement = _MIN_SLICE_AGREEMENT
        _fit_pattern_threshold(spec, positive_exams)
        _calibrate_classifier(spec, [exam for exam in positive_exams if is_classifiable(exam, spec.thresholds)])
    return spec


def _fit_named_lesion_threshold(spec: BundleSpec, scores: list[Score]) -> None:
    """Set `named_lesion_ml` to the volume from which the lesions marked in scans without pneumonia are mostly real.

    That is the highest candidate at which the count of real lesions exceeds the count of false ones by the most.
    """
    negative_scores = [score for score in scores if score.marked_lesions is not None]
    if len({score.patient for score in negative_scores}) < _MIN_NAMED_LESION_PATIENT_COUNT:
        return
    lesions = [lesion for score in negative_scores for lesion in score.marked_lesions or []]

    def count_net_real_lesions(min_ml: float) -> int:
        return sum(1 if lesion.is_labeled else -1 for lesion in lesions if lesion.volume_ml >= min_ml)

    spec.thresholds.named_lesion_ml = max(reversed(_NAMED_LESION_CANDIDATES_ML), key=count_net_real_lesions)


def _fit_pattern_threshold(spec: BundleSpec, exams: list[Exam]) -> None:
    """Set `pattern_pct` to the higher of both classes' `_LOW_BURDEN_QUANTILE` of the volumes' involvement."""
    thresholds = spec.thresholds
    volumes = [exam for exam in exams if exam.is_volume and exam.involvement_pct >= thresholds.pneumonia_pct]
    covid_pct = [exam.involvement_pct for exam in volumes if exam.diagnosis == "covid"]
    other_pct = [exam.involvement_pct for exam in volumes if exam.diagnosis != "covid"]
    thresholds.pattern_pct = 0
    if covid_pct and other_pct:
        low_pct = [np.quantile(pct, _LOW_BURDEN_QUANTILE, method="lower") for pct in (covid_pct, other_pct)]
        thresholds.pattern_pct = math.floor(10 * max(low_pct)) / 10


def _fit_pneumonia_threshold(spec: BundleSpec, scores: list[Score]) -> None:
    """Set `pneumonia_pct` to the median of the candidates that minimize the sum of both error rates."""
    negative_pct = np.array([score.involvement_pct for score in scores if has_disease(score) is False])
    positive_pct = np.array([score.involvement_pct for score in scores if has_disease(score) is True])
    if not (len(negative_pct) and len(positive_pct)):
        return
    candidates = np.linspace(_MIN_PNEUMONIA_THRESHOLD_PCT, MIN_DETECTABLE_PCT, _PNEUMONIA_THRESHOLD_CANDIDATE_COUNT)
    false_positive_rates = (negative_pct >= candidates[:, None]).mean(axis=1)
    false_negative_rates = (positive_pct < candidates[:, None]).mean(axis=1)
    error_rates = false_positive_rates + false_negative_rates
    spec.thresholds.pneumonia_pct = round(float(np.median(candidates[error_rates == error_rates.min()])), 2)


def _fit_consolidation_threshold(spec: BundleSpec, scores: list[Score]) -> None:
    def sum_patient_errors(split_hu: float) -> float:
        def get_error_fraction(score: Score) -> float | None:
            return sum(score.kinds.get_error_fractions(split_hu)) if score.kinds else None

        return sum(average_by_patient(scores, get_error_fraction).values())

    if len({score.patient for score in scores}) >= _MIN_LESION_TYPE_PATIENT_COUNT:
        spec.thresholds.consolidation_hu = float(min(BIN_EDGES_HU.tolist(), key=sum_patient_errors))


def _calibrate_classifier(spec: BundleSpec, exams: list[Exam]) -> None:
    """Fit the classifier's calibration weights and the indeterminate band to the positive `exams`."""
    is_covid = np.array([exam.diagnosis == "covid" for exam in exams], bool)
    is_volume = np.array([exam.is_volume for exam in exams], bool)
    classifier, thresholds = spec.classifier, spec.thresholds
    if classifier is None or min((is_volume & is_covid).sum(), (is_volume & ~is_covid).sum()) < _MIN_VOLUMES_PER_CLASS:
        # The classifier is not validated on CT volumes, so it must make no call.
        thresholds.cap_below, thresholds.covid_above = _ALWAYS_INDETERMINATE_BAND
        return
    weights = _compute_exam_weights(exams)
    features = np.array([[exam.evidence.log_odds, *np.multiply(exam.pattern, _PATTERN_SCALE)] for exam in exams])
    bias, scale, *pattern_weights = _fit_logistic_regression(features, is_covid, weights).tolist()
    classifier.scale, classifier.bias = round(max(scale, _MIN_LOG_ODDS_SCALE), 4), round(bias, 4)
    classifier.pattern = PatternFeatures(*(round(weight * _PATTERN_SCALE, 4) for weight in pattern_weights))
    probabilities = np.array([classifier.get_covid_probability(exam.evidence.log_odds, exam.pattern) for exam in exams])

    def get_quantile(is_selected: np.ndarray, level: float) -> float:
        selected_weights = weights[is_selected]
        return float(np.quantile(probabilities[is_selected], level, weights=selected_weights, method="inverted_cdf"))

    lower_bound = get_quantile(is_covid, _MAX_MISCLASSIFIED_FRACTION) - _BAND_MARGIN
    upper_bound = get_quantile(~is_covid, 1 - _MAX_MISCLASSIFIED_FRACTION) + _BAND_MARGIN
    thresholds.cap_below = round(min(lower_bound, _NARROWEST_INDETERMINATE_BAND[0]), 3)
    thresholds.covid_above = round(max(upper_bound, _NARROWEST_INDETERMINATE_BAND[1]), 3)


def _fit_logistic_regression(features: np.ndarray, is_covid: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the bias, followed by one coefficient per feature.

    The coefficients are constrained to be non-negative. Otherwise a few patients could turn lobar disease into
    evidence of COVID-19.
    """

    def compute_loss(parameters: np.ndarray) -> float:
        bias, coefficients = parameters[0], parameters[1:]
        margins = np.where(is_covid, 1, -1) * (bias + features @ coefficients)
        return weights @ np.logaddexp(0, -margins) + _L2_PENALTY * coefficients @ coefficients

    feature_count = features.shape[1]
    bounds = [(None, None)] + [(0, None)] * feature_count
    return optimize.minimize(compute_loss, np.zeros(feature_count + 1), bounds=bounds).x


def _compute_exam_weights(exams: list[Exam]) -> np.ndarray:
    """Give both classes the same total weight.

    Within a class, an exam of single slices is weighted by its slice count, since more slices make it more reliable.
    """
    groups = [(exam.diagnosis == "covid", exam.is_volume) for exam in exams]
    sizes = [1 if exam.is_volume else min(len(exam.scores), _MAX_WEIGHTED_SLICE_COUNT) for exam in exams]
    group_sizes: Counter[tuple[bool, bool]] = Counter()
    for group, size in zip(groups, sizes, strict=True):
        group_sizes[group] += size
    fractions = [_VOLUME_WEIGHT_FRACTION if exam.is_volume else 1 - _VOLUME_WEIGHT_FRACTION for exam in exams]
    return len(exams) / 2 * np.array(fractions) * sizes / [group_sizes[group] for group in groups]
