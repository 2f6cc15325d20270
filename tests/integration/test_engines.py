"""Tests that the engines agree with each other, and of how the application handles a faulty engine."""

import hashlib
import json
import multiprocessing
import shutil
import subprocess
import sys

import numpy as np
import pytest
import safetensors.numpy
from scipy import ndimage

from hilum.models.analysis import Analyzer
from hilum.models.common.errors import HilumError
from hilum.models.core.bundle_spec import SegmenterSpec
from hilum.models.core.labels import LESION, LUNG
from hilum.models.core.phantom import create_chest
from hilum.models.engine import cuda
from hilum.models.engine.base import UnusableGpuError
from hilum.models.engine.bundle import DEFAULT_BUNDLE_DIRECTORY, Bundle
from hilum.models.engine.factory import open_engine
from hilum.models.engine.networks import build_network
from hilum.models.engine.openvino_backend import openvino
from hilum.models.engine.torch_backend import TorchEngine
from hilum.node.admin.diagnostics import run_all_checks
from hilum.node.config.settings import Config
from hilum.node.worker.process_pool import ProcessPool
from tests.support.servers import run_program
from tests.support.synthetic_scans import compute_dice, save_nifti, select_slices

THIN_SLICE_VOLUME = select_slices(create_chest(slice_count=240, slice_size=224), np.s_[85:145])
ENGINE_FACTORIES = {
    "default": open_engine,
    "OpenVINO fp32": lambda bundle: open_engine(bundle, "cpu", "fp32"),
    "torch fp16, as on CUDA": lambda bundle: TorchEngine.from_bundle(bundle, "cpu", "auto"),
}


@pytest.fixture(scope="module")
def exact_analysis(analyzer):
    """The analysis of every slice with torch in fp32."""
    torch_analyzer = Analyzer(analyzer.bundle, TorchEngine.from_bundle(analyzer.bundle, "cpu"))
    return torch_analyzer.analyze_volume(THIN_SLICE_VOLUME, every_slice=True)


@pytest.fixture(scope="module")
def fp32_engine(analyzer):
    return open_engine(analyzer.bundle, "cpu", "fp32")


@pytest.mark.parametrize("engine_name", ENGINE_FACTORIES)
def test_fast_analysis_matches_exact_analysis(analyzer, exact_analysis, engine_name):
    engine = ENGINE_FACTORIES[engine_name](analyzer.bundle)
    analysis = Analyzer(analyzer.bundle, engine).analyze_volume(THIN_SLICE_VOLUME)
    masks, expected_masks = analysis.masks, exact_analysis.masks
    assert masks.digest != expected_masks.digest  # some slices were interpolated
    assert compute_dice(masks.get_mask(LUNG), expected_masks.get_mask(LUNG)) >= 0.99
    assert compute_dice(masks.get_mask(LESION), expected_masks.get_mask(LESION)) >= 0.97
    findings, expected_findings = analysis.findings, exact_analysis.findings
    for side, expected_lung in expected_findings.lungs.items():
        assert findings.lungs[side].involvement_pct == pytest.approx(expected_lung.involvement_pct, abs=0.2)
    assert (findings.call, findings.severity) == (expected_findings.call, expected_findings.severity)


@pytest.mark.parametrize("network_name", Bundle.load().networks)
def test_exported_network_matches_safetensors_weights(analyzer, fp32_engine, network_name):
    bundle = analyzer.bundle
    assert bundle.get_openvino_path(network_name).name in bundle.spec.exports
    shape = [size or 96 for size in bundle.networks[network_name].input_shape]
    image = ndimage.gaussian_filter(np.random.default_rng(0).random(shape, np.float32), 1)
    (output,) = fp32_engine.run_network(network_name, [image])
    (expected_output,) = TorchEngine.from_bundle(bundle, "cpu").run_network(network_name, [image])
    assert np.abs(output - expected_output).max() < 0.02 * np.ptp(expected_output)


def test_bundle_of_format_1_is_exported_to_cache_and_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("HILUM_CACHE", str(tmp_path / "cache"))
    network_spec = {"encoder": "mobilenetv3_small_050", "decoder": "unet", "decoder_channels": [8] * 5}
    network_spec |= {"subpixel_head": True, "outputs": ["lung", "lesion"]}
    weights = {key: value.numpy() for key, value in build_network(SegmenterSpec(**network_spec)).state_dict().items()}
    serialized_weights = safetensors.numpy.save(weights)
    (tmp_path / "segmenter.safetensors").write_bytes(serialized_weights)
    spec = {"format": 1, "name": "old", "version": "1", "preprocessing": {}, "segmenters": {"segmenter": network_spec}}
    spec["sha256"] = {"segmenter": hashlib.sha256(serialized_weights).hexdigest()}
    (tmp_path / "bundle.json").write_text(json.dumps(spec))
    image = np.zeros((3, 64, 64), np.float32)
    assert next(open_engine(Bundle.load(tmp_path), "cpu").run_network("segmenter", [image])).shape == (2, 64, 64)

    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)  # simulates an installation without torch
    open_engine(Bundle.load(tmp_path), "cpu")
    monkeypatch.setenv("HILUM_CACHE", str(tmp_path / "empty"))
    with pytest.raises(HilumError, match="run hilum export"):
        open_engine(Bundle.load(tmp_path), "cpu")


def test_concurrent_first_calls_do_not_deadlock():
    """Only the first call in a process can deadlock, and it then holds the GIL, so the test needs a subprocess."""
    script = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import numpy as np
from hilum.models.engine.bundle import Bundle
from hilum.models.engine.factory import open_engine

bundle, barrier = Bundle.load(), threading.Barrier(4)
engine, shape = open_engine(bundle, "cpu"), [size or 64 for size in bundle.networks["segmenter"].input_shape]

def iter_images():
    barrier.wait()
    yield np.zeros(shape, np.float32)

sys.setswitchinterval(1e-6)
print(sum(ThreadPoolExecutor(4).map(lambda _: len(list(engine.run_network("segmenter", iter_images()))), range(4))))
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60) == b"4\n"


def test_process_with_torch_exits_with_empty_stderr():
    script = """
from hilum.models.engine import torch_backend
from hilum.models.engine.bundle import Bundle
from hilum.node.pipeline.process import load_analyzer

load_analyzer(Bundle.load(), "cpu")
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""


def test_model_that_returns_nan_is_refused_at_startup_without_traceback(tmp_path):
    bundle = Bundle.load(shutil.copytree(DEFAULT_BUNDLE_DIRECTORY, tmp_path / "bundle"))
    valid_model = openvino.Core().read_model(DEFAULT_BUNDLE_DIRECTORY / "segmenter.xml")
    nan_logits = openvino.opset13.multiply(valid_model.get_result().input_value(0), np.float32("nan"))
    openvino.save_model(openvino.Model(nan_logits, valid_model.get_parameters()), bundle.get_openvino_path("segmenter"))
    bundle.write_spec([path for path in bundle.export_paths if ".int8." not in path.name])
    scan_path = save_nifti(tmp_path / "ct.nii")
    options = ("--out", tmp_path / "out", "--model", bundle.directory, "--device", "cpu")
    process = run_program("hilum", "analyze", scan_path, *options)
    assert process.returncode == 1
    assert process.stderr.startswith("hilum: the segmenter network returned NaN")


def test_gpu_without_kernels_is_detected_at_startup(analyzer, monkeypatch, caplog, tmp_path):
    def raise_missing_kernel(batch):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    faulty_engine = TorchEngine(dict.fromkeys(analyzer.bundle.networks, raise_missing_kernel), "cpu")
    monkeypatch.setenv("HILUM_CACHE", str(tmp_path))
    monkeypatch.setattr(cuda, "is_gpu_present", lambda: True)
    monkeypatch.setattr(TorchEngine, "from_bundle", lambda *_: faulty_engine)
    assert "CPU" in open_engine(analyzer.bundle, "auto").description
    assert "no kernel image" in caplog.text
    with pytest.raises(UnusableGpuError, match="update the driver"):
        open_engine(analyzer.bundle, "cuda")
    checks = run_all_checks(Config(data_dir=tmp_path, destinations=[]))
    (device_check,) = [check for check in checks if check.name == "Device"]
    assert not device_check.ok
    assert "pip install" in device_check.detail


def test_worker_process_is_replaced_after_unexpected_error(analyzer, tmp_path):
    """A CUDA error leaves its process unusable for all later series."""
    config = Config(data_dir=tmp_path, destinations=[], analysis={"workers": 1})
    unrelated_processes = set(multiprocessing.active_children())
    pool = ProcessPool(config, analyzer.bundle)
    (original_process,) = set(multiprocessing.active_children()) - unrelated_processes
    with (
        pool.reserve_executor("job", is_exclusive=False) as execute_task,
        pytest.raises(HilumError, match="2 attempts: AttributeError"),
    ):
        execute_task("invalid task", None)
    (replacement_process,) = set(multiprocessing.active_children()) - unrelated_processes
    replacement_process.kill()
    assert replacement_process is not original_process
