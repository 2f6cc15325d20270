"""The part of a run that reads images. It runs in a child process, and does not access the database."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydicom.filereader import read_partial
from pydicom.tag import Tag

from hilum.dicom_sr.object_id import ObjectId
from hilum.models.analysis import MIN_SLICES, Analysis, Analyzer
from hilum.models.common.errors import RefusedError
from hilum.models.core.findings import Findings
from hilum.models.core.volume import Volume
from hilum.node.config.settings import SelectionConfig
from hilum.node.jobs.completeness import TRANSFER_INTERRUPTED, SliceGaps
from hilum.node.jobs.replacement import VersionSummary, explain_replacement
from hilum.node.jobs.selection import check_selection_rules
from hilum.node.jobs.series_versions import SeriesVersions, StoredImage, count_slices, pick_representative_image
from hilum.node.loading.instance import Instance
from hilum.node.loading.series import SliceStack
from hilum.node.pipeline.outcome import SeriesOutcome
from hilum.node.pipeline.process import Comparison, PipelineContext, Stopwatch, build_result_content, process_scan
from hilum.node.pipeline.result_id import Lineage
from hilum.node.review.revision import ReviewContext, revise_analysis
from hilum.node.store.preview import write_preview
from hilum.node.store.records import Reconstruction, SeriesMetadata
from hilum.node.worker.prefetch import PrefetchedSeries, Prefetcher

CompareCallback = Callable[[SeriesMetadata, Findings], Comparison]  # looks up the priors, which needs the database


@dataclass(frozen=True)
class AnalysisTask:
    """The inputs of a run, as sent to a child process."""

    files: list[Path]
    output_directory: Path
    intact_transfer: int  # the number of the last transfer that ended normally
    is_interrupted: bool  # whether a later transfer was interrupted
    can_wait: bool  # whether the deadline for missing images is still ahead
    selection_rules: SelectionConfig | None  # None to analyze the series regardless
    analyzed_reconstructions: list[Reconstruction]  # of the other series in the study
    lineage: Lineage
    review_context: ReviewContext | None
    extra_objects: frozenset[str] = frozenset()
    write_results: bool = True  # if false, only the masks and the preview are written
    recent_versions: dict[str, VersionSummary] = field(default_factory=dict)  # by result id


class IncompleteSeriesError(Exception):
    """The series appears incomplete, and `AnalysisTask.can_wait` is set. The message is the reason."""


@dataclass
class TaskResult:
    """The outputs of a run, as returned by a child process."""

    series_metadata: SeriesMetadata
    slice_count: int
    result_directory: Path  # it exists only if `outcome` has findings
    incomplete_reason: str | None = None
    outcome: SeriesOutcome = field(init=False)
    reconstruction: Reconstruction | None = None  # None if the headers excluded the series
    comparison: Comparison = field(default_factory=Comparison)
    review_summary: str | None = None  # describes the review request that was applied
    review_warning: str | None = None  # why a review request or an earlier review was not applied
    objects: dict[str, ObjectId] = field(default_factory=dict)
    obsolete_files: list[Path] = field(default_factory=list)  # duplicates and superseded versions

    @property
    def has_full_coverage(self) -> bool:
        return bool(self.outcome.findings and self.outcome.findings.coverage == "whole")

    @property
    def is_permanently_skipped(self) -> bool:
        """Whether the headers exclude the series although it has enough slices. No setting or request changes that."""
        return self.outcome.status == "skipped" and not self.reconstruction and self.slice_count >= MIN_SLICES


TaskExecutor = Callable[[AnalysisTask, CompareCallback], TaskResult]


def run_analysis_task(
    task: AnalysisTask, analyzer: Analyzer, compare: CompareCallback, prefetcher: Prefetcher
) -> TaskResult:
    """Select the current version of the series, analyze it, and write the result files to `task.output_directory`.

    Raises `IncompleteSeriesError` to wait for more images, `RefusedError` for a file that is not readable DICOM, and
    `OSError` for a disk error.
    """
    stopwatch = Stopwatch()
    prefetched = prefetcher.pop_series(task.files)
    images = [StoredImage(prefetched.instances.get(path) or _read_instance(path)) for path in task.files]
    versions = SeriesVersions.from_images(images, task.intact_transfer)
    incomplete_reason = TRANSFER_INTERRUPTED if task.is_interrupted else versions.incomplete_reason
    if incomplete_reason and task.can_wait:
        raise IncompleteSeriesError(incomplete_reason)
    result, retained_images = None, versions.complete
    if versions.incomplete and not task.is_interrupted:
        # A correction may omit images on purpose. Assume that it did if the rest covers the whole lungs without gaps.
        shorter_version = versions.incomplete[-1]
        trial_task = replace(task, output_directory=task.output_directory / "shorter")
        trial_result = _analyze_images(shorter_version, trial_task, analyzer, compare, stopwatch, prefetched)
        if trial_result.has_full_coverage and not trial_result.incomplete_reason:
            result, retained_images = trial_result, shorter_version
    if not result:
        current_images = versions.complete + versions.unversioned
        result = _analyze_images(current_images, task, analyzer, compare, stopwatch, prefetched)
        result.incomplete_reason = incomplete_reason or result.incomplete_reason
        retained_images = current_images + [image for version in versions.incomplete for image in version]
    if not task.is_interrupted:
        result.obsolete_files = sorted(set(task.files) - {image.instance.path for image in retained_images})
    return result


def _read_instance(path: Path) -> Instance:
    try:
        return Instance.from_file(path, path.name)
    except RefusedError as error:
        if isinstance(error.__cause__, OSError) and error.__cause__.errno:  # a disk error, not an invalid file
            raise error.__cause__ from None
        raise


def _analyze_images(
    images: list[StoredImage],
    task: AnalysisTask,
    analyzer: Analyzer,
    compare: CompareCallback,
    stopwatch: Stopwatch,
    prefetched: PrefetchedSeries,
) -> TaskResult:
    """Run the pipeline on one version of the series. The callbacks fill in the result as the pipeline proceeds."""
    instances = [image.instance for image in images]
    representative = pick_representative_image(images)
    result = TaskResult(
        SeriesMetadata.from_instance(representative.instance), count_slices(images), task.output_directory
    )
    missing_notices: list[str] = []
    selected_stack: SliceStack | None = None

    def check_stack(stack: SliceStack) -> None:
        nonlocal selected_stack
        selected_stack = stack
        gaps = SliceGaps.from_stack(stack, instances)
        if gaps.incomplete_reason and task.can_wait:
            raise IncompleteSeriesError(gaps.incomplete_reason)
        result.incomplete_reason = gaps.incomplete_reason
        result.series_metadata = SeriesMetadata.from_instance(stack.first_instance)
        positions_mm = stack.origins[:, 2]
        result.reconstruction = Reconstruction(
            step_mm=stack.step_mm,
            low_mm=positions_mm[0],
            high_mm=positions_mm[-1],
            slices=len(positions_mm),
            version=representative.version,
        )
        result.reconstruction.scanner = stack.first_instance.scanner
        if task.selection_rules:
            check_selection_rules(stack, result.reconstruction, task.selection_rules, task.analyzed_reconstructions)
        if gaps.notice:
            notices = missing_notices if gaps.is_sparse else stack.notices
            notices.append(gaps.notice)

    def compare_priors(findings: Findings) -> Comparison:
        result.comparison = compare(result.series_metadata, findings)
        return result.comparison

    def explain_version(previous_id: str, findings: Findings) -> str:
        assert result.reconstruction
        previous = task.recent_versions.get(previous_id)
        compared_ids = [timepoint.result_id for timepoint in result.comparison.timepoints]
        current = VersionSummary(result.series_metadata, result.reconstruction, findings, compared_ids)
        return explain_replacement(previous, current) if previous else ""

    def matches_current_result(analysis: Analysis) -> bool:
        assert selected_stack
        trial_analysis = replace(analysis, findings=analysis.findings.model_copy())
        trial_context = replace(context, lineage=replace(task.lineage, foreign_version=0))
        return build_result_content(selected_stack, trial_analysis, trial_context).id == task.lineage.current_id

    def analyze_volume(volume: Volume) -> Analysis:
        if not task.review_context:
            assert selected_stack
            prefetched_analysis = None if missing_notices else prefetched.pop_analysis(selected_stack)
            return prefetched_analysis or analyzer.analyze_volume(volume, missing_notices=missing_notices)
        revision = revise_analysis(
            task.review_context, analyzer, volume, missing_notices, result.series_metadata, matches_current_result
        )
        result.review_summary, result.review_warning = revision.summary, revision.warning
        return revision.analysis

    context = PipelineContext(
        check_stack=check_stack,
        analyze_volume=analyze_volume,
        compare_priors=compare_priors,
        lineage=task.lineage,
        explain_replacement=explain_version,
        save_analysis=write_preview,
        write_results=task.write_results,
        extra_objects=task.extra_objects,
    )
    result.outcome = process_scan(instances, analyzer, task.output_directory, context, stopwatch)
    if result.reconstruction:
        result.reconstruction.whole = result.has_full_coverage
    output_paths = map(Path, result.outcome.files)
    result.objects = {path.stem: _read_object_id(path) for path in output_paths if path.suffix == ".dcm"}
    return result


def _read_object_id(path: Path) -> ObjectId:
    with path.open("rb") as file:
        header = read_partial(file, lambda tag, *_: tag > Tag("SeriesInstanceUID"))
    return ObjectId(str(header.SOPClassUID), str(header.SeriesInstanceUID), str(header.SOPInstanceUID))
