"""The sections of `benchmarks.speed` that time the Python API, de-identification, a shadow run and a validation."""

import statistics
from functools import partial

import hilum
from benchmarks.inputs import assign_new_uids, encode_upload, reslice_volume
from benchmarks.timing import measure_median_seconds, measure_seconds
from deploy.servers import HilumServer
from hilum.models.engine.bundle import Bundle
from hilum.models.formats.volume_file import VolumeFile
from hilum.node.app.demo import read_series
from tests.support.servers import run_program
from tests.support.synthetic_scans import load_volume, make_series, save_series

_CASE_COUNTS = (2, 10)


def _time_command(*arguments):
    return measure_seconds(lambda: run_program("hilum", *arguments, check=True))


def _save_small_and_large(scan_directory, temp_directory):
    """Return directories by label: the series itself, and the same chest in 1,000 slices."""
    large_series = make_series(reslice_volume(load_volume(scan_directory), 1000))
    return {"the series": scan_directory, "1000 slices": save_series(large_series, temp_directory / "large")}


def measure_python_api(scan_directory, temp_directory):
    analyzer = hilum.Analyzer()
    for label, directory in _save_small_and_large(scan_directory, temp_directory).items():
        result = analyzer.analyze(directory)
        analysis_seconds = measure_median_seconds(partial(analyzer.analyze, directory))
        output_directories = (temp_directory / f"{label} {index}" for index in range(3))
        save_seconds = statistics.median(measure_seconds(partial(result.save, path)) for path in output_directories)
        yield label, f"analyze {analysis_seconds:.2f} s, save {save_seconds:.2f} s"


def measure_deidentification(scan_directory, temp_directory):
    option_sets = {"plain": (), "--deidentify": ("--deidentify",), "with --images": ("--deidentify", "--images")}
    for label, directory in _save_small_and_large(scan_directory, temp_directory).items():
        for name, options in option_sets.items():
            seconds = _time_command("analyze", directory, "--out", temp_directory / f"{label} {name}", *options)
            yield f"{label}: {name}", f"{seconds:.2f} s with start-up"


def measure_shadow_run(scan_directory, temp_directory):
    datasets = next(read_series(scan_directory))
    with HilumServer(temp_directory / "node") as node:
        for case_count in range(1, max(_CASE_COUNTS) + 1):
            node.http.post(f"{node.url}/api/uploads", files=encode_upload(assign_new_uids(datasets)))
            node.wait_for_job(datasets[0].SeriesInstanceUID)
            if case_count in _CASE_COUNTS:
                options = ("--model", Bundle.load().directory, "--out", temp_directory / f"trial-{case_count}")
                seconds = _time_command("reprocess", "--shadow", "--config", node.config_file, *options)
                yield f"{case_count} series", f"{seconds:.1f} s with start-up"


def measure_validation(scan_directory, temp_directory):
    """The labels are the model's own masks, as NIfTI."""
    volume_file = VolumeFile.from_volume(load_volume(scan_directory))
    ct_path = volume_file.write_nifti(volume_file.volume.hu, temp_directory / "ct.nii.gz")
    hilum.analyze(ct_path).save(temp_directory)
    for case_count in _CASE_COUNTS:
        rows = [f"p{index},covid,{scan_directory.resolve()},lungs.nii.gz,lesions.nii.gz" for index in range(case_count)]
        manifest_path = temp_directory / "cases.csv"
        manifest_path.write_text("\n".join(["patient,diagnosis,ct,lung,lesion", *rows]))
        seconds = _time_command("evaluate", manifest_path, "--out", temp_directory / f"report-{case_count}")
        yield f"{case_count} cases with masks", f"{seconds:.1f} s with start-up"
