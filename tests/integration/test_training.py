"""Tests that train and evaluate real networks on phantoms."""

import json
import shutil

import cv2
import numpy as np
import pytest

from hilum.dicom_sr.coding.segments import build_label_map
from hilum.dicom_sr.rendering.slice_images import apply_lung_window
from hilum.models.common.errors import HilumError
from hilum.models.core.bundle_spec import CLASSIFIER, ClassifierSpec
from hilum.models.core.labels import LESION, LUNG
from hilum.models.core.pattern_features import PatternFeatures
from hilum.models.core.phantom import PhantomLesion, create_chest
from hilum.models.engine.bundle import Bundle
from hilum.models.engine.networks import build_network
from hilum.models.engine.torch_backend import TorchEngine, extract_weights
from hilum.models.evaluation.lobe_labels import compute_lobe_dice
from hilum.models.evaluation.manifest import ManifestRow, TrainingCase, load_case, read_manifests
from hilum.models.inference.classify import PatternClassifier
from hilum.models.training.classifier import extract_examples, train_classifier
from hilum.models.training.experiments import get_recipe
from hilum.models.training.lobes import train_lobes
from hilum.models.training.recipe import ClassifierRecipe, LobesRecipe
from hilum.models.training.run import TrainingRun
from hilum.models.training.search import search_hyperparameters
from hilum.node.loading.labeled_scans import read_labeled_scan
from tests.support.fake_engine import make_fake_analyzer
from tests.support.servers import run_program
from tests.support.synthetic_scans import CHEST, make_series, save_series
from tests.support.training_data import SMALL_ENCODER, make_small_paper_recipe, write_chest_nifti


@pytest.fixture(scope="module")
def data_directory(tmp_path_factory, reference_analysis):
    """Phantoms as NIfTI, DICOM and PNG, with model-labeled masks and the manifests `volumes.csv` and `slices.csv`."""
    directory = tmp_path_factory.mktemp("data")
    write_chest_nifti(CHEST.hu, directory / "ct.nii.gz")
    write_chest_nifti(reference_analysis.masks.get_mask(LUNG), directory / "lung.nii.gz")
    write_chest_nifti(reference_analysis.masks.get_mask(LESION), directory / "lesion.nii.gz")
    write_chest_nifti(create_chest([], 30, 224).hu, directory / "negative.nii.gz")
    save_series(make_series(), directory / "dicom")
    volume_lines = ["patient,diagnosis,ct,lung,lesion"]
    for index, ct_path in enumerate(("ct.nii.gz", "dicom") * 2):
        volume_lines.append(f"p{index},covid,{ct_path},lung.nii.gz,lesion.nii.gz")
    volume_lines.append("c,normal,negative.nii.gz")
    (directory / "volumes.csv").write_text("\n".join(volume_lines))
    slice_lines = ["image,patient,diagnosis"]
    for index, diagnosis in enumerate(("covid", "cap") * 3, start=10):
        cv2.imwrite(str(directory / f"{index}.png"), apply_lung_window(CHEST.hu[index]))
        slice_lines.append(f"{index}.png,s{index},{diagnosis}")
    (directory / "slices.csv").write_text("\n".join(slice_lines))
    return directory


def test_train_command_fine_tunes_resumes_and_writes_usable_bundle(data_directory, tmp_path):
    short_fit = {"pretrained": False, "epochs": 1, "steps": 2, "batch": 4, "rate": 1e-5}
    segmenter_spec = Bundle.load().spec.segmenters["segmenter"].model_dump(exclude_none=True)
    recipe = {"name": "custom", "version": "2", "start_from": "bundled", "folds": 2}
    recipe["segmenters"] = {"segmenter": {"network": segmenter_spec, "fit": short_fit}}
    recipe["classifier"] = {"network": {"encoder": SMALL_ENCODER, "size": [64, 96]}, "fit": short_fit}
    recipe["classifier"]["merge_folds"] = True
    (tmp_path / "recipe.yaml").write_text(json.dumps(recipe))
    manifest_paths, run_directory = (data_directory / "volumes.csv", data_directory / "slices.csv"), tmp_path / "run"
    train_command = ("hilum", "train", tmp_path / "recipe.yaml", *manifest_paths, "--out", run_directory)

    run_program(*train_command, "--only", "all", check=True)
    checkpoint_path = run_directory / "all/segmenter/last.ckpt"
    checkpoint_mtime = checkpoint_path.stat().st_mtime
    process = run_program(*train_command)
    assert process.returncode == 0, process.stderr
    assert checkpoint_path.stat().st_mtime == checkpoint_mtime
    assert json.loads((run_directory / "report.json").read_text())["lesion"]["dice"]["patients"] == 4

    options = ("--out", tmp_path, "--json", "--model", run_directory / "bundle")
    (entry,) = json.loads(run_program("hilum", "analyze", data_directory / "dicom", *options).stdout)
    assert entry["model"].startswith("custom 2+")
    assert "segmenter.xml" in Bundle.load(run_directory / "bundle").spec.exports
    assert Bundle.load(run_directory / "bundle").spec.classifier.members == 2
    assert entry["call"] == "indeterminate"  # calibration had no CT volume with another pattern


def test_fine_tuning_on_covid_only_keeps_shipped_classifier_and_lobe_network(data_directory, tmp_path):
    recipe = get_recipe("hilum").model_copy(update={"start_from": "bundled"})
    run = TrainingRun(recipe, read_manifests([data_directory / "volumes.csv"]), read_labeled_scan, tmp_path)
    run.prepare_run()
    assert (run.recipe.classifier, run.recipe.lobes) == (None, None)
    run.recipe.segmenters["segmenter"].fit.epochs = 0
    run.train_partition("all")
    spec, shipped_spec = Bundle.load(tmp_path / "all/bundle").spec, Bundle.load().spec
    assert (spec.classifier, spec.sha256) == (shipped_spec.classifier, shipped_spec.sha256)


def test_classifier_learns_correct_class_order(tmp_path):
    """Bilateral patches represent COVID-19, and a single consolidation represents another pattern."""
    analyzer = make_fake_analyzer()
    volumes = {"covid": CHEST, "cap": create_chest([PhantomLesion((80, 30, 0), 45, "consolidation")], 30, 224)}
    classifier_spec = ClassifierSpec(encoder=SMALL_ENCODER, stage=2, size=(64, 96))
    examples = []
    for diagnosis, volume in volumes.items():
        row = ManifestRow("", case=diagnosis, patient=diagnosis, diagnosis=diagnosis, ct=tmp_path)
        examples += extract_examples(TrainingCase(row, volume, {}), analyzer.engine, analyzer.bundle, classifier_spec)
    fit = {"pretrained": False, "epochs": 1, "steps": 200, "rate": 0.005}
    classifier_recipe = ClassifierRecipe(network=classifier_spec, fit=fit)
    network = train_classifier(get_recipe("hilum"), classifier_recipe, examples, set(), tmp_path / "checkpoints")

    bundle_spec = analyzer.bundle.spec.model_copy(update={"classifier": classifier_spec})
    bundle = Bundle.save(tmp_path, bundle_spec, {"segmenter": {}, CLASSIFIER: extract_weights(network)})
    classifier = PatternClassifier(bundle, TorchEngine({CLASSIFIER: network.features}, "cpu"))

    def compute_covid_probability(volume):
        classification = classifier.classify_pattern(analyzer.analyze_volume(volume).roi, PatternFeatures())
        return classifier_spec.get_covid_probability(classification.evidence.log_odds, PatternFeatures())

    assert compute_covid_probability(volumes["covid"]) > 0.6
    assert compute_covid_probability(volumes["cap"]) < 0.4


def test_lobes_are_trained_and_evaluated_without_ct(reference_analysis, tmp_path):
    write_chest_nifti(build_label_map(reference_analysis.masks, "lobes"), tmp_path / "lobes.nii.gz")
    manifest_path = tmp_path / "lobes.csv"
    manifest_path.write_text("patient,source,lobes\na,first,lobes.nii.gz\nb,second,lobes.nii.gz")
    case = load_case(read_manifests([manifest_path])[0], read_labeled_scan)
    recipe = LobesRecipe(
        network={"shape": (32, 32, 32), "widths": (8,) * 4}, fit={"epochs": 1, "steps": 60, "batch": 2, "rate": 0.02}
    )
    network = build_network(recipe.network)
    train_lobes(network, recipe, [case], 0, tmp_path / "checkpoints")
    engine = TorchEngine({"lobes": network.eval()}, "cpu")
    dice_by_lobe, _ = compute_lobe_dice(case.volume, case.lobes, engine, recipe.network)
    assert np.mean(list(dice_by_lobe.values())) > 0.75

    lobe_metrics = json.loads(run_program("hilum", "evaluate", manifest_path, "--json").stdout)["lobes"]
    assert lobe_metrics["dice"]["mean"] > 0.97
    assert lobe_metrics["by_source"]["second"]["dice"]["patients"] == 1


def test_search_returns_best_recipe_and_resumes(data_directory, tmp_path, monkeypatch):
    monkeypatch.setattr("hilum.models.training.run.open_engine", lambda bundle: TorchEngine.from_bundle(bundle, "cpu"))
    rows = [row for row in read_manifests([data_directory / "volumes.csv"]) if row.lesion]
    run = TrainingRun(make_small_paper_recipe(), rows, read_labeled_scan, tmp_path)
    run.prepare_run()
    best_recipe = search_hyperparameters(run, trial_count=1, max_epochs=1)
    assert best_recipe.segmenters["lesion"].fit.optimizer in ("adam", "rmsprop")
    assert set(Bundle.load(tmp_path / "trial/segmenters").networks) == {"lung", "lesion"}
    shutil.rmtree(tmp_path / "trial")
    assert search_hyperparameters(run, trial_count=1, max_epochs=1) == best_recipe
    assert not (tmp_path / "trial").exists()
    with pytest.raises(HilumError, match="another --max-epochs"):
        search_hyperparameters(run, trial_count=2)


def test_evaluate_command_reports_metrics_and_saves_worst_cases(data_directory, tmp_path):
    manifest_paths = (data_directory / "volumes.csv", data_directory / "slices.csv")
    report = json.loads(run_program("hilum", "evaluate", *manifest_paths, "--json", "--out", tmp_path).stdout)
    assert report["lesion"]["dice"]["mean"] > 0.97
    assert report["lung"]["dice"]["patients"] == 4
    assert report["grade"]["confusion"] == {"CT-0": {"CT-0": 1}, "CT-1": {"CT-1": 4}}
    assert 0 <= report["classifier"]["auc"] <= 1
    assert len(list(tmp_path.glob("worst-*.png"))) == 8
