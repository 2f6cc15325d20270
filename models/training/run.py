"""A complete training run: cross-validation, the final networks, calibration and the report."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from hilum.models.analysis import Analyzer
from hilum.models.common.errors import HilumError
from hilum.models.core.bundle_spec import CLASSIFIER, LOBE_NETWORK, BundleSpec, ClassifierSpec
from hilum.models.engine.bundle import Bundle
from hilum.models.engine.factory import open_engine
from hilum.models.engine.networks import build_network
from hilum.models.engine.openvino_backend import export_bundle
from hilum.models.engine.torch_backend import extract_weights, load_network
from hilum.models.evaluation.manifest import (
    ManifestRow,
    ScanReader,
    TrainingCase,
    assign_folds,
    console,
    iter_cases,
    load_case,
    validate_cases,
)
from hilum.models.evaluation.metrics import build_report
from hilum.models.evaluation.reports import Report
from hilum.models.evaluation.scoring import SCORE_LIST_ADAPTER, Score, score_case
from hilum.models.evaluation.thresholds import apply_thresholds
from hilum.models.training.calibration import calibrate_spec
from hilum.models.training.classifier import (
    ClassifierExample,
    extract_examples,
    find_missing_class,
    merge_classifier_weights,
    train_classifier,
)
from hilum.models.training.lobes import train_lobes
from hilum.models.training.quantization import quantize_bundle
from hilum.models.training.recipe import LobesRecipe, Recipe
from hilum.models.training.run_inputs import RunInputs
from hilum.models.training.segmenter import describe_missing_masks, is_segmenter_input, train_segmenters

FINAL_PARTITION = "all"  # trains the networks of the final bundle
_EARLY_STOPPING_FOLD_COUNT = 10  # the first of these folds is the validation set
_RECIPE_FILE = "recipe.yaml"
_INPUTS_FILE = "inputs.json"


class Partition(NamedTuple):
    """The data of one cross-validation fold, or of the final training."""

    train_rows: list[ManifestRow]
    scored_rows: list[ManifestRow]


@dataclass
class TrainingRun:
    """Trains `recipe` on `rows`, with one subdirectory of `output_directory` per partition, and resumes from those."""

    recipe: Recipe
    rows: list[ManifestRow]
    read_scan: ScanReader
    output_directory: Path
    # Keyed by the digest of the segmenters' bundle and the row.
    _example_cache: dict[tuple[str, ManifestRow], list[ClassifierExample]] = field(default_factory=dict, repr=False)

    def prepare_run(self) -> None:
        """Adapt `recipe` to its base bundle and to the available labels, and record the run in `output_directory`.

        Raises `HilumError` before anything is written if a partition lacks required labels, if a row cannot be loaded,
        or if `output_directory` holds a run of other data, another recipe or another base bundle.
        """
        self.recipe = self.recipe.adapt_to_base_bundle()
        for partition_name, partition in self.get_partitions().items():
            self._adapt_recipe_to_labels(partition_name, partition.train_rows)
        validate_cases(self.rows, self.read_scan)
        scored_rows = {name: partition.scored_rows for name, partition in self.get_partitions().items()}
        inputs = RunInputs.from_rows(self.rows, scored_rows, self.recipe.load_base_bundle())
        if not (self.output_directory / _RECIPE_FILE).exists():
            self.output_directory.mkdir(parents=True, exist_ok=True)
            (self.output_directory / _INPUTS_FILE).write_text(inputs.model_dump_json(indent=2))
            (self.output_directory / _RECIPE_FILE).write_text(self.recipe.to_yaml())
        elif mismatch := self._describe_mismatch(inputs):
            raise HilumError(f"{self.output_directory} contains a run {mismatch}: choose another --out")

    def get_partitions(self) -> dict[str, Partition]:
        """Return the folds, named `fold-N`, followed by `FINAL_PARTITION`.

        Only rows without a `split` are cross-validated. "train" rows are added to every training set, and "val" and
        "test" rows are scored by the final networks.
        """
        unsplit_rows = [row for row in self.rows if not row.split]
        fixed_train_rows = [row for row in self.rows if row.split == "train"]
        held_out_rows = [row for row in self.rows if row.split in ("val", "test")]
        fold_by_patient = assign_folds(unsplit_rows, self.recipe.folds, self.recipe.seed)
        partitions = {}
        if len(fold_by_patient) > 1 or fixed_train_rows:  # otherwise the only fold would have no training data
            for fold in sorted(set(fold_by_patient.values())):
                train_rows = [row for row in unsplit_rows if fold_by_patient[row.patient] != fold]
                scored_rows = [row for row in unsplit_rows if fold_by_patient[row.patient] == fold]
                partitions[f"fold-{fold}"] = Partition(train_rows + fixed_train_rows, scored_rows)
        partitions[FINAL_PARTITION] = Partition(unsplit_rows + fixed_train_rows, held_out_rows)
        return partitions

    def train_partition(self, partition_name: str) -> list[Score]:
        """Train and score one partition, reusing its existing checkpoints or scores."""
        directory = self.output_directory / partition_name
        scores_path = directory / "scores.json"
        if scores_path.exists():
            console.print(f"{partition_name}: already trained and scored")
        else:
            partitions = self.get_partitions()
            train_rows, scored_rows = partitions[partition_name]
            console.print(f"{partition_name}: training on {len(train_rows)} cases, scoring {len(scored_rows)}")
            source_name = self._get_source_partition(partition_name)
            mask_training_patients = {
                row.patient for row in partitions[source_name].train_rows if is_segmenter_input(row) or row.lobes
            }
            bundle = self._quantize_bundle(self._build_bundle(source_name, train_rows, directory), source_name)
            scores = self.score_rows(bundle, scored_rows)
            for score in scores:
                score.fold = partition_name
                score.masks_learnt = score.patient in mask_training_patients
            scores_path.write_bytes(SCORE_LIST_ADAPTER.dump_json(scores))
        return SCORE_LIST_ADAPTER.validate_json(scores_path.read_bytes())

    def fit_segmenters(
        self, recipe: Recipe, base_bundle: Bundle | None, rows: list[ManifestRow], directory: Path
    ) -> Bundle:
        """Train the segmenters of `recipe` on `rows`, and save them as a bundle in `directory / "segmenters"`."""
        cases = self._iter_cases([row for row in rows if is_segmenter_input(row)])
        networks = train_segmenters(recipe, base_bundle, cases, self._select_validation_patients(rows), directory)
        spec = recipe.build_bundle_spec().model_copy(update={"classifier": None, "lobes": None})
        if base_bundle:
            spec.thresholds = base_bundle.spec.thresholds
        weights = {name: extract_weights(network) for name, network in networks.items()}
        return Bundle.save(directory / "segmenters", spec, weights)

    def score_rows(self, bundle: Bundle, rows: list[ManifestRow]) -> list[Score]:
        if not rows:
            return []  # opening the engine would convert every network
        analyzer = Analyzer(bundle, open_engine(bundle))
        return [score_case(case, analyzer) for case in iter_cases(rows, self.read_scan, "Scoring")]

    def complete_run(self) -> Report:
        """Train the remaining partitions, then write the calibrated `bundle`, `scores.json` and `report.json`."""
        scores_by_partition = {name: self.train_partition(name) for name in self.get_partitions()}
        calibration_scores = [
            score for scores in scores_by_partition.values() for score in scores if score.split != "test"
        ]
        uncalibrated_bundle = Bundle.load(self.output_directory / FINAL_PARTITION / "bundle")

        def fit_thresholds(scores: list[Score]) -> BundleSpec:
            has_new_classifier = self.recipe.classifier is not None
            return calibrate_spec(uncalibrated_bundle.spec, scores, calibrate_classifier=has_new_classifier)

        weights = uncalibrated_bundle.load_all_weights()
        bundle = export_bundle(
            Bundle.save(self.output_directory / "bundle", fit_thresholds(calibration_scores), weights)
        )
        bundle = self._quantize_bundle(bundle, FINAL_PARTITION)
        reported_scores = []
        for partition_name, scores in scores_by_partition.items():
            # A reported case is never evaluated with thresholds that were fitted to it.
            if partition_name == FINAL_PARTITION:
                spec = bundle.spec
            else:
                spec = fit_thresholds([score for score in calibration_scores if score.fold != partition_name])
            reported_scores += apply_thresholds([score for score in scores if score.split != "val"], spec)
        (self.output_directory / "scores.json").write_bytes(SCORE_LIST_ADAPTER.dump_json(reported_scores))
        report = build_report(reported_scores)
        (self.output_directory / "report.json").write_text(report.to_json())
        return report

    def _describe_mismatch(self, inputs: RunInputs) -> str | None:
        """Return how the run in `output_directory` differs from this one, or None if this one may resume it."""
        if not (self.output_directory / _INPUTS_FILE).exists():
            return f"without {_INPUTS_FILE}, whose data cannot be verified"
        prior_inputs = RunInputs.load(self.output_directory / _INPUTS_FILE)
        if case_changes := inputs.describe_case_changes(prior_inputs):  # first, because the labels adapt the recipe
            return f"of other cases ({case_changes})"
        if Recipe.load(self.output_directory / _RECIPE_FILE) != self.recipe:
            return "of another recipe"
        if inputs.base_bundle != prior_inputs.base_bundle:
            return "that started from another model than the one now in start_from"
        if inputs.scored_patients != prior_inputs.scored_patients:
            return "whose folds hold other patients"
        return None

    def _adapt_recipe_to_labels(self, partition_name: str, train_rows: list[ManifestRow]) -> None:
        """Remove the networks from `recipe` that `train_rows` cannot train. Raises `HilumError` for a required one."""
        if reason := describe_missing_masks(self.recipe, train_rows):
            raise HilumError(f"{partition_name} has {reason}: add such patients, or use fewer folds or a split column")
        if self.recipe.lobes and not any(row.lobes for row in train_rows):
            console.print(f"{partition_name} has no lobe mask, so the lobe network of start_from is kept, if any.")
            self.recipe = self.recipe.model_copy(update={"lobes": None})
        if self.recipe.classifier and (missing_class := find_missing_class(train_rows)):
            problem = f"{partition_name} has no patient with {missing_class}"
            base_bundle = self.recipe.load_base_bundle()
            if not (base_bundle and base_bundle.spec.classifier):
                raise HilumError(f"{problem}: add such patients, or remove the classifier from the recipe")
            console.print(f"{problem}, so the classifier of start_from is kept.")
            self.recipe = self.recipe.model_copy(update={"classifier": None})

    def _get_first_partition(self) -> str:
        return next(iter(self.get_partitions()))

    def _get_source_partition(self, partition_name: str) -> str:
        """Return the name of the partition whose segmenters and lobe network `partition_name` uses."""
        if self.recipe.carry_on and partition_name != FINAL_PARTITION:
            return self._get_first_partition()
        return partition_name

    def _load_or_train_segmenters(self, partition_name: str) -> Bundle:
        directory = self.output_directory / partition_name
        if (directory / "segmenters/bundle.json").exists():
            return Bundle.load(directory / "segmenters")
        first_name, train_rows = self._get_first_partition(), self.get_partitions()[partition_name].train_rows
        if self.recipe.carry_on and partition_name != first_name:
            first_segmenters = self._load_or_train_segmenters(first_name)
            return self.fit_segmenters(self.recipe.derive_continuation(), first_segmenters, train_rows, directory)
        return self.fit_segmenters(self.recipe, self.recipe.load_base_bundle(), train_rows, directory)

    def _train_lobe_network(self, partition_name: str, lobes_recipe: LobesRecipe) -> nn.Module:
        first_name, base_bundle = self._get_first_partition(), self.recipe.load_base_bundle()
        torch.manual_seed(self.recipe.seed)
        if self.recipe.carry_on and partition_name != first_name:
            network = self._train_lobe_network(first_name, lobes_recipe)
            lobes_recipe = self.recipe.derive_continuation().lobes or lobes_recipe
        elif base_bundle and base_bundle.spec.lobes == lobes_recipe.network:
            network = load_network(base_bundle, LOBE_NETWORK)
        else:
            network = build_network(lobes_recipe.network)
        cases = self._iter_cases([row for row in self.get_partitions()[partition_name].train_rows if row.lobes])
        checkpoint_directory = self.output_directory / partition_name / LOBE_NETWORK
        train_lobes(network, lobes_recipe, cases, self.recipe.seed, checkpoint_directory)
        return network

    def _build_bundle(self, source_name: str, train_rows: list[ManifestRow], directory: Path) -> Bundle:
        """Combine the segmenters and lobe network of partition `source_name` with a classifier trained on `train_rows`.

        A network that the recipe does not train is copied from the base bundle.
        """
        segmenters, base_bundle = self._load_or_train_segmenters(source_name), self.recipe.load_base_bundle()
        spec, weights = segmenters.spec.model_copy(), segmenters.load_all_weights()
        if lobes_recipe := self.recipe.lobes:
            spec.lobes = lobes_recipe.network
            weights[LOBE_NETWORK] = extract_weights(self._train_lobe_network(source_name, lobes_recipe))
        elif base_bundle and base_bundle.spec.lobes:
            spec.lobes = base_bundle.spec.lobes
            weights[LOBE_NETWORK] = base_bundle.load_weights(LOBE_NETWORK)
        classifier_recipe = self.recipe.classifier
        fold_names = [name for name in self.get_partitions() if name != FINAL_PARTITION]
        can_merge_folds = source_name == FINAL_PARTITION and len(fold_names) > 1
        if classifier_recipe and classifier_recipe.merge_folds and can_merge_folds:
            spec.classifier = classifier_recipe.network.model_copy(update={"members": len(fold_names)})
            fold_weights = [self._load_fold_bundle(name).load_weights(CLASSIFIER) for name in fold_names]
            weights[CLASSIFIER] = merge_classifier_weights(fold_weights)
        elif classifier_recipe:
            examples = self._collect_examples(segmenters, classifier_recipe.network, train_rows)
            validation_patients = self._select_validation_patients(train_rows)
            network = train_classifier(
                self.recipe, classifier_recipe, examples, validation_patients, directory / CLASSIFIER
            )
            spec.classifier = classifier_recipe.network
            weights[CLASSIFIER] = extract_weights(network)
        elif base_bundle and base_bundle.spec.classifier:
            spec.classifier = base_bundle.spec.classifier
            weights[CLASSIFIER] = base_bundle.load_weights(CLASSIFIER)
        return Bundle.save(directory / "bundle", spec, weights)

    def _load_fold_bundle(self, fold_name: str) -> Bundle:
        self.train_partition(fold_name)
        return Bundle.load(self.output_directory / fold_name / "bundle")

    def _quantize_bundle(self, bundle: Bundle, partition_name: str) -> Bundle:
        """Calibrate int8 on training rows of `partition_name` in seeded random order, with those in HU first."""
        rows = [row for row in self.get_partitions()[partition_name].train_rows if row.ct or row.image]
        random.Random(self.recipe.seed).shuffle(rows)
        rows.sort(key=lambda row: row.ct is None)
        return quantize_bundle(bundle, (load_case(row, self.read_scan).volume for row in rows))

    def _collect_examples(
        self, segmenters: Bundle, spec: ClassifierSpec, rows: list[ManifestRow]
    ) -> list[ClassifierExample]:
        engine, digest = open_engine(segmenters), segmenters.digest
        for case in self._iter_cases([row for row in rows if (digest, row) not in self._example_cache]):
            self._example_cache[digest, case.row] = extract_examples(case, engine, segmenters, spec)
        return [example for row in rows for example in self._example_cache[digest, row]]

    def _select_validation_patients(self, rows: list[ManifestRow]) -> set[str]:
        """Return the patients that are held out from the training of networks that use early stopping."""
        fold_by_patient = assign_folds(rows, _EARLY_STOPPING_FOLD_COUNT, self.recipe.seed)
        return {patient for patient, fold in fold_by_patient.items() if fold == 0}

    def _iter_cases(self, rows: list[ManifestRow]) -> Iterable[TrainingCase]:
        return iter_cases(rows, self.read_scan, "Preparing")
