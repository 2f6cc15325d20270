"""The sections of `benchmarks.speed` that time the pipeline and the command line."""

import json
import os
import shutil
import statistics
import subprocess
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.inputs import assign_new_uids, compress_jpeg_2000, reslice_volume
from benchmarks.stage_timing import compute_median_total, describe_rounds, run_pipeline
from benchmarks.timing import measure_median_seconds
from deploy.servers import find_program
from hilum.models.engine.bundle import Bundle
from hilum.node.app.demo import read_series
from hilum.node.pipeline.process import load_analyzer
from tests.support.servers import run_program
from tests.support.synthetic_scans import load_volume, make_series, save_series
lazy from benchmarks import baselines, network_baselines

_ROUND_COUNT = 5
_DCMTK_CONVERTERS = {
    "explicit little endian": "dcmconv +te",
    "implicit little endian": "dcmconv +ti",
    "big endian": "dcmconv +tb",
    "deflate": "dcmconv +td",
    "RLE": "dcmcrle",
    "JPEG lossless": "dcmcjpeg",
    "JPEG-LS": "dcmcjpls",
}


class CommandRun(NamedTuple):
    """The JSON output and the resource usage of one `hilum analyze`."""

    entries: list[dict]
    wall_seconds: float
    cpu_fraction: float  # Of all cores.
    peak_mb: float


def _run_analyze_command(input_directory, output_directory):
    time_command = [find_program("time"), "-f", "%e %U %S %M"]
    command = [*time_command, find_program("hilum"), "analyze", input_directory, "--out", output_directory, "--json"]
    completed = subprocess.run(command, capture_output=True, check=True)
    wall_seconds, user_seconds, system_seconds, peak_kb = map(float, completed.stderr.splitlines()[-1].split())
    cpu_fraction = (user_seconds + system_seconds) / wall_seconds / os.cpu_count()
    return CommandRun(json.loads(completed.stdout), wall_seconds, cpu_fraction, peak_kb / 1024)


def _analyze_volume(volume, temp_directory):
    """Run `hilum analyze` on `volume` as an uncompressed series. Return the series' seconds and the peak MB."""
    run = _run_analyze_command(save_series(make_series(volume), temp_directory / "in"), temp_directory / "out")
    shutil.rmtree(temp_directory / "in")
    (entry,) = run.entries
    return entry["seconds"], run.peak_mb


def measure_warm_pipeline(scan_directory, temp_directory):
    baseline_timers = {
        "A, the paper's networks": network_baselines.prepare_paper_networks(scan_directory),
        "B, lungmask's network": baselines.prepare_lungmask(scan_directory),
        "C, the plain way": baselines.prepare_unoptimized_pipeline(scan_directory, temp_directory),
    }
    analyzers = {precision: load_analyzer(Bundle.load(), "auto", precision) for precision in ("auto", "fp32")}
    stage_timings = {precision: [] for precision in analyzers}
    baseline_seconds = {name: [] for name in baseline_timers}
    for _ in range(_ROUND_COUNT):
        for precision, analyzer in analyzers.items():
            stage_timings[precision].append(run_pipeline(scan_directory, analyzer, temp_directory))
        for name, timer in baseline_timers.items():
            baseline_seconds[name].append(timer())
    totals = {}
    for precision, rounds in stage_timings.items():
        totals[precision] = compute_median_total(rounds)
        yield analyzers[precision].engine.description, describe_rounds(rounds)
    for name, durations in baseline_seconds.items():
        seconds = statistics.median(durations)
        yield name, f"{seconds:.1f} s: {seconds / totals['auto']:.1f}x, or {seconds / totals['fp32']:.1f}x with fp32"


def measure_cold_start(scan_directory, temp_directory):
    # Each run has its own output directory, because a rerun would reuse the result.
    runs = [_run_analyze_command(scan_directory, temp_directory / str(index)) for index in range(3)]
    median_run = sorted(runs, key=lambda run: run.wall_seconds)[1]
    series_seconds = median_run.entries[0]["seconds"]
    yield (
        "cold hilum analyze",
        f"{median_run.wall_seconds:.2f} s, of which the series {series_seconds:.2f}; {median_run.peak_mb:.0f} MB",
    )
    yield "hilum --help", f"{measure_median_seconds(lambda: run_program('hilum', '--help'), 5):.2f} s"


def measure_series_sizes(scan_directory, temp_directory):
    volume = load_volume(scan_directory)
    for slice_count in (30, 300, 1000, 3000):
        seconds, peak_mb = _analyze_volume(reslice_volume(volume, slice_count), temp_directory)
        yield f"{slice_count} slices, uncompressed", f"{seconds:.2f} s, {peak_mb:.0f} MB"


def measure_largest_series(scan_directory, temp_directory):
    """The series takes 6 GB on disk, and twice that in memory."""
    volume = load_volume(scan_directory)
    hu = np.stack([cv2.resize(plane, None, fx=2, fy=2) for plane in volume.hu])
    upsampled = replace(volume, hu=hu, column_step_mm=volume.column_step_mm / 2, row_step_mm=volume.row_step_mm / 2)
    seconds, peak_mb = _analyze_volume(reslice_volume(upsampled, 3000), temp_directory)
    yield f"3000 slices of {hu.shape[1]} x {hu.shape[2]}", f"{seconds:.1f} s, {peak_mb:.0f} MB"


def measure_transfer_syntaxes(scan_directory, temp_directory):
    datasets = make_series(load_volume(scan_directory))
    analyzer = load_analyzer(Bundle.load())
    for name, command in _DCMTK_CONVERTERS.items():
        for path in save_series(datasets, temp_directory / name).iterdir():
            run_program(*command.split(), path, path, check=True)
    save_series(compress_jpeg_2000(datasets), temp_directory / "JPEG 2000")
    for name in (*_DCMTK_CONVERTERS, "JPEG 2000"):
        run_once = partial(run_pipeline, temp_directory / name, analyzer, temp_directory / "out")
        yield name, f"{measure_median_seconds(run_once):.2f} s"


def measure_cohort(scan_directory, temp_directory):
    datasets = next(read_series(scan_directory))
    for index in range(20):
        save_series(assign_new_uids(datasets), temp_directory / "in" / str(index))
    run = _run_analyze_command(temp_directory / "in", temp_directory / "out")
    yield (
        "hilum analyze, 20 series",
        f"{run.wall_seconds:.1f} s with start-up, cores {run.cpu_fraction:.0%} busy, {run.peak_mb:.0f} MB",
    )
