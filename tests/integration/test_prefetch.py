"""Prefetching decodes a series while it arrives. It may save time, and must not change any result."""

import multiprocessing
import os
import random
import signal

import numpy as np
import pytest

from deploy.servers import encode_dataset
from hilum.node.config.settings import Config
from hilum.node.loading.instance import Instance
from hilum.node.loading.series import select_axial_stack
from hilum.node.store.records import TransferEnd
from hilum.node.worker.prefetch import Prefetcher
from hilum.node.worker.process_pool import ProcessPool
from tests.support.node_harness import NodeHarness
from tests.support.synthetic_scans import CHEST, make_enhanced_ct, make_series, save_series


def prefetch_files(paths):
    prefetcher = Prefetcher()
    for path in paths:
        prefetcher.enqueue_file(path)
        prefetcher.read_next_file()
    return prefetcher


@pytest.fixture
def paths(tmp_path):
    return sorted(save_series(make_series(), tmp_path / "in").iterdir())


def enable_prefetch(harness):
    def prefetch_file(job_id, path):
        harness.prefetcher.enqueue_file(path)
        harness.prefetcher.read_next_file()

    harness.ingestor.on_image_stored = prefetch_file


@pytest.mark.parametrize("is_enhanced", [False, True], ids=["single-frame", "enhanced"])
def test_prefetch_gives_same_result_without_rereading(harness, caching_analyzer, tmp_path, monkeypatch, is_enhanced):
    datasets = make_enhanced_ct(make_series()) if is_enhanced else make_series()
    expected_job = NodeHarness(tmp_path / "plain", caching_analyzer).process_series(datasets, TransferEnd.FINAL)
    enable_prefetch(harness)
    monkeypatch.setattr("hilum.node.worker.analysis_task._read_instance", None)
    job = harness.process_series(datasets, TransferEnd.FINAL)
    assert (job.status, job.result_id) == ("analyzed", expected_job.result_id)


@pytest.mark.parametrize("seed", range(3))
def test_early_analysis_is_reused_in_any_arrival_order(harness, caching_analyzer, tmp_path, monkeypatch, seed):
    datasets = make_series()
    expected_job = NodeHarness(tmp_path / "plain", caching_analyzer).process_series(datasets)
    enable_prefetch(harness)
    random.Random(seed).shuffle(datasets)
    for part in (datasets[:20], datasets[20:]):
        job_id = harness.send(part)
        harness.prefetcher.analyze_series(harness.analyzer)
    monkeypatch.setattr(harness.analyzer, "analyze_volume", None)
    harness.run_due_work()
    assert harness.get_job(job_id).result_id == expected_job.result_id


def test_early_analysis_of_other_images_is_ignored(harness, caching_analyzer, tmp_path):
    datasets = make_series()
    expected_job = NodeHarness(tmp_path / "plain", caching_analyzer).process_series(datasets)
    enable_prefetch(harness)
    harness.send(datasets[1:])
    harness.prefetcher.analyze_series(harness.analyzer)
    harness.ingestor.on_image_stored = lambda job_id, path: None  # as when the pipe is full
    assert harness.process_series(datasets[:1]).result_id == expected_job.result_id


def test_early_analysis_keeps_notice_of_shared_uids(caching_analyzer, tmp_path):
    datasets = make_series()
    datasets[1].SOPInstanceUID = datasets[0].SOPInstanceUID
    paths = sorted(save_series(datasets, tmp_path / "in").iterdir())
    prefetcher = prefetch_files(paths)
    prefetcher.analyze_series(caching_analyzer)
    series = prefetcher.pop_series(paths)
    stack = select_axial_stack(list(series.instances.values()))
    assert "share a UID" in stack.notices[0]
    assert series.pop_analysis(stack)


def test_prefetch_discards_modified_file(paths):
    prefetcher = prefetch_files(paths)
    paths[0].write_bytes(encode_dataset(make_series(PatientID="someone else")[0]))
    assert list(prefetcher.pop_series(paths).instances) == paths[1:]
    assert not prefetcher.pop_series(paths).instances


def test_prefetch_skips_damaged_file(paths):
    os.truncate(paths[3], 5000)
    assert set(paths) - set(prefetch_files(paths).pop_series(paths).instances) == {paths[3]}


def test_prefetch_stops_at_memory_limit(paths, monkeypatch):
    monkeypatch.setattr("hilum.node.worker.prefetch._MAX_DECODED_BYTES", CHEST.hu[:10].nbytes)
    instances = prefetch_files(paths).pop_series(paths).instances
    assert len(instances) == 10
    stack = select_axial_stack([instances.get(path) or Instance.from_file(path, path.name) for path in paths])
    assert np.array_equal(stack.decode_volume().hu, CHEST.hu)
    assert np.array_equal(stack.decode_volume().hu, CHEST.hu)  # The second call reads every slice from its file.


def test_stopped_or_dead_process_does_not_block_sender(analyzer, paths, tmp_path):
    existing_processes = set(multiprocessing.active_children())
    pool = ProcessPool(Config(data_dir=tmp_path, analysis={"workers": 1}), analyzer.bundle)
    (process,) = set(multiprocessing.active_children()) - existing_processes
    os.kill(process.pid, signal.SIGSTOP)
    for _ in range(5000):  # more messages than the pipe can buffer
        pool.prefetch_file("job", paths[0])
    process.kill()
    process.join()
    pool.prefetch_file("job", paths[0])
    assert process.exitcode == -signal.SIGKILL
