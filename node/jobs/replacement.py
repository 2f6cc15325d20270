"""Explains why a result replaces the previous version, for the report of the new one."""

from dataclasses import dataclass

from hilum.models.core.findings import Decision, Findings
from hilum.node.store.records import Reconstruction, SeriesMetadata
lazy from hilum.node.store.tables import Result

_DECISION_REASONS = {
    Decision.ACCEPTED: "a reader accepted the result",
    Decision.REJECTED: "a reader rejected the result",
    Decision.CHANGED: "a reader corrected the result",
}
_GEOMETRY_FIELDS = {"step_mm", "low_mm", "high_mm", "slices"}


@dataclass(frozen=True)
class VersionSummary:
    """The parts of a result in which two versions can differ. The fields are as in `Result`."""

    series_metadata: SeriesMetadata
    reconstruction: Reconstruction
    findings: Findings
    compared: list[str]

    @classmethod
    def from_result(cls, result: Result) -> VersionSummary:
        return cls(result.series_metadata, result.reconstruction, result.findings, result.compared)


def explain_replacement(previous: VersionSummary, current: VersionSummary) -> str:
    """Return a lowercase clause with the first difference between the versions that can cause the others."""
    previous_review, review = previous.findings.review, current.findings.review
    if previous.series_metadata != current.series_metadata:
        return "the patient, study or series details were corrected"
    if not is_same_geometry(previous.reconstruction, current.reconstruction):
        return "the images of the series changed"
    if review and (not previous_review or (review.at, review.reader) != (previous_review.at, previous_review.reader)):
        return _DECISION_REASONS[review.decision]
    has_other_model = previous.findings.model != current.findings.model
    if previous.compared != current.compared and not has_other_model:  # another model also changes the comparison
        return "the comparison with earlier scans changed"
    if previous_review and not review:
        return "the review of the previous version was withdrawn"
    if has_other_model:
        return "another model analysed the series"
    return "the series was analysed again, and its result changed"


def is_same_geometry(first: Reconstruction, second: Reconstruction) -> bool:
    return first.model_dump(include=_GEOMETRY_FIELDS) == second.model_dump(include=_GEOMETRY_FIELDS)
