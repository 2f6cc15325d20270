"""Time the stages of a job from files."""

import statistics

from hilum.node.pipeline.process import Stopwatch, process_scan
from tests.support.synthetic_scans import load_instances


def run_pipeline(scan_directory, analyzer, output_directory):
    """Return the seconds of each stage. The stopwatch starts first, so that it includes parsing the headers."""
    stopwatch = Stopwatch()
    return process_scan(load_instances(scan_directory), analyzer, output_directory, stopwatch=stopwatch).timings


def compute_median_total(rounds):
    return statistics.median(sum(timings.values()) for timings in rounds)


def describe_rounds(rounds):
    """Format the median seconds of the job and of each stage, over several results of `run_pipeline`."""
    stages = (f"{stage} {statistics.median(timings[stage] for timings in rounds):.2f}" for stage in rounds[0])
    return f"{compute_median_total(rounds):.2f} s ({', '.join(stages)})"
