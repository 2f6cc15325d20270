"""Time Hilum and its baselines: python -m benchmarks.speed [SERIES] [--only SECTION ...]"""

import argparse
import tempfile
from pathlib import Path

from benchmarks import pipeline_sections, research_sections, review_sections, server_sections
from hilum.models.core import phantom
from tests.support.synthetic_scans import make_series, save_series

# A section takes the scan's directory and a temporary directory, and yields pairs of a label and a measurement.
SECTIONS = {
    "warm": pipeline_sections.measure_warm_pipeline,
    "cold": pipeline_sections.measure_cold_start,
    "sizes": pipeline_sections.measure_series_sizes,
    "syntaxes": pipeline_sections.measure_transfer_syntaxes,
    "cohort": pipeline_sections.measure_cohort,
    "receive": server_sections.measure_receive,
    "receive_small": server_sections.measure_receive_small,
    "jobs": server_sections.measure_jobs,
    "quiet": server_sections.measure_quiet_period,
    "round_trips": server_sections.measure_round_trips,
    "batch": server_sections.measure_batch,
    "console": server_sections.measure_console,
    "retrieve": server_sections.measure_retrieve,
    "messages": server_sections.measure_messages,
    "review": review_sections.measure_review,
    "python": research_sections.measure_python_api,
    "deidentify": research_sections.measure_deidentification,
    "shadow": research_sections.measure_shadow_run,
    "validation": research_sections.measure_validation,
    "largest": pipeline_sections.measure_largest_series,
}
DEFAULT_SECTIONS = [name for name in SECTIONS if name != "largest"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scan", nargs="?", type=Path, help="a directory with one series; by default a phantom")
    parser.add_argument(
        "--only", nargs="+", choices=SECTIONS, default=DEFAULT_SECTIONS, help="by default all but largest"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as phantom_directory:
        scan_directory = arguments.scan
        if not scan_directory:
            volume = phantom.create_chest(slice_count=150, slice_size=512)
            scan_directory = save_series(make_series(volume), Path(phantom_directory))
        for name in arguments.only:
            with tempfile.TemporaryDirectory() as temp_directory:
                for label, measurement in SECTIONS[name](scan_directory, Path(temp_directory)):
                    print(f"{name:12} {label:52} {measurement}", flush=True)


if __name__ == "__main__":
    main()
