"""Run the whole job on a GPU: python -m benchmarks.cuda SERIES ...

For each directory of DICOM files, it prints the time of each stage, the time of the paper's networks on the same
device, and the agreement of each precision with fp32 on the CPU. It then profiles the first series. It imports neither
OpenVINO nor a server library, so that `benchmarks/backport.py` can run it on a host that has few packages.
"""

import argparse
import cProfile
import pstats
import tempfile
from pathlib import Path

import torch

from benchmarks.agreement import describe_agreement
from benchmarks.network_baselines import prepare_paper_networks
from benchmarks.stage_timing import describe_rounds, run_pipeline
from hilum.models.analysis import Analyzer
from hilum.models.common.library_settings import library_settings
from hilum.models.engine.bundle import Bundle
from hilum.models.engine.torch_backend import TorchEngine
from tests.support.synthetic_scans import load_volume

_PROFILE_LINE_COUNT = 30


def run_job(scan_directory, analyzer):
    with tempfile.TemporaryDirectory() as output_directory:
        return run_pipeline(scan_directory, analyzer, Path(output_directory))


def print_timings(scan_directory, analyzer, round_count):
    run_job(scan_directory, analyzer)  # cuDNN prepares its kernels for each new input size
    rounds = [run_job(scan_directory, analyzer) for _ in range(round_count)]
    paper_seconds = prepare_paper_networks(scan_directory)()
    print(f"{scan_directory}: the job takes {describe_rounds(rounds)}, the paper's networks {paper_seconds:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scan_directories", nargs="+", type=Path)
    parser.add_argument("--device", default="cuda", help="a torch device; cpu tests this script")
    parser.add_argument("--rounds", type=int, default=5, dest="round_count")
    arguments = parser.parse_args()
    library_settings.apply_for_process()
    bundle = Bundle.load()
    reference_analyzer = Analyzer(bundle, TorchEngine.from_bundle(bundle, "cpu"))
    analyzers = [Analyzer(bundle, TorchEngine.from_bundle(bundle, arguments.device, name)) for name in ("auto", "fp32")]
    for scan_directory in arguments.scan_directories:
        print_timings(scan_directory, analyzers[0], arguments.round_count)
        volume = load_volume(scan_directory)
        expected = reference_analyzer.analyze_volume(volume)
        for analyzer in analyzers:
            print(f"  {analyzer.engine.description}: {describe_agreement(analyzer.analyze_volume(volume), expected)}")
    with cProfile.Profile() as profile:
        run_job(arguments.scan_directories[0], analyzers[0])
    pstats.Stats(profile).sort_stats("cumulative").print_stats("hilum", _PROFILE_LINE_COUNT)
    print(f"peak GPU memory: {torch.cuda.max_memory_allocated() / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
