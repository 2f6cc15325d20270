"""Tests of the calibration of a bundle's thresholds."""

import pytest

from hilum.models.evaluation.false_findings import MarkedLesion
from hilum.models.evaluation.thresholds import apply_thresholds
from hilum.models.training.calibration import calibrate_spec
from tests.support.training_data import make_score


def test_indeterminate_band_covers_overlapping_classes(analyzer, reference_analysis):
    log_odds_by_diagnosis = {"covid": [-1, 1, 2, 3], "other-opacity": [-3, -2, 1.5]}
    scores = [
        make_score(f"{diagnosis}{log_odds}", diagnosis, log_odds=log_odds, lungs=reference_analysis.findings.lungs)
        for diagnosis, values in log_odds_by_diagnosis.items()
        for log_odds in values
    ]
    spec = calibrate_spec(analyzer.bundle.spec, scores)
    calls = {score.log_odds: score.exam_call for score in apply_thresholds(scores, spec)}
    assert [calls[log_odds] for log_odds in (-3, -1, 1.5, 3)] == ["cap", "indeterminate", "indeterminate", "covid-19"]


@pytest.mark.parametrize(
    "marks",
    [
        [(0.25, False), (0.4, True), (0.4, False), (0.6, False), (0.8, True), (4, True)],
        [(0.25, False), (0.4, True), (0.6, False), (0.8, True), (4, True)],
    ],
    ids=["one best volume", "tie"],
)
def test_lesions_are_named_from_volume_at_which_most_are_real(analyzer, marks):
    lesions = [MarkedLesion(volume_ml=ml, diameter_mm=10, is_labeled=is_labeled) for ml, is_labeled in marks]
    scores = [make_score(str(index), "normal", marked_lesions=lesions) for index in range(10)]
    assert calibrate_spec(analyzer.bundle.spec, scores).thresholds.named_lesion_ml == 0.7


def test_pattern_is_called_only_from_burden_that_both_classes_cover(analyzer, reference_analysis):
    def make_volume_score(diagnosis, involvement_pct):
        total = reference_analysis.findings.lungs["total"]
        total = total.model_copy(update={"lesion_ml": total.volume_ml * involvement_pct / 100})
        lungs = reference_analysis.findings.lungs | {"total": total}
        log_odds = 3 if diagnosis == "covid" else -3
        return make_score(f"{diagnosis} {involvement_pct}", diagnosis, log_odds=log_odds, lungs=lungs)

    scores = [make_volume_score("covid", pct) for pct in (1, 5, 9)]
    scores += [make_volume_score("cap", pct) for pct in (3.05, 6, 20)]
    spec = calibrate_spec(analyzer.bundle.spec, scores)
    assert spec.thresholds.pattern_pct == 3
    assert [score.exam_call for score in apply_thresholds(scores, spec)[:2]] == ["indeterminate", "covid-19"]

    scores += [make_volume_score("cap", pct) for pct in (0.6, 7, 8)]  # one outlier is no validation
    assert calibrate_spec(analyzer.bundle.spec, scores).thresholds.pattern_pct == 3
