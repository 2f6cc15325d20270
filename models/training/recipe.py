"""The schema of a recipe: the networks to train, their data and their hyperparameters."""

import math
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, model_validator
from ruamel.yaml import YAML

from hilum.models.common.errors import HilumError, format_error
from hilum.models.core.bundle_spec import (
    BundleSpec,
    ClassifierSpec,
    LobesSpec,
    Preprocessing,
    SegmenterSpec,
    StrictModel,
)
from hilum.models.engine.bundle import Bundle

_CONTINUATION_RATE_FACTOR = 0.6
_SAFE_YAML = YAML(typ="safe")


class FitSettings(StrictModel):
    pretrained: bool = True
    batch: int = Field(16, ge=2)
    epochs: int = Field(20, ge=0)  # 0 keeps the network of `start_from` unchanged
    steps: int | None = Field(None, ge=1)  # batches per epoch; by default the sample count divided by `batch`
    rate: float = Field(1e-3, gt=0)  # learning rate
    optimizer: Literal["adam", "adamw", "muon", "rmsprop"] = "adamw"
    weight_decay: float = Field(0.02, ge=0)  # of adamw and muon
    schedule: Literal["constant", "one-cycle"] = "one-cycle"
    # Stop after this many epochs without a lower validation loss. A tenth of the patients is held out for that.
    patience: int | None = Field(None, ge=1)
    augmentation: Literal["hilum", "paper"] = "hilum"


class SegmenterFitSettings(FitSettings):
    loss: Literal["dice", "lovasz", "tversky", "dice+bce"] = "dice+bce"
    beta: float = Field(0.5, gt=0, lt=1)  # the weight of false negatives in the Tversky loss
    # Half of each batch repeats earlier crops, mirrored. This saves time on a CPU, where painting a crop is slow.
    reuse_crops: bool = False
    crop: int = Field(160, ge=64, multiple_of=32)
    # After this many epochs, and after 3 and 6 times as many, the network labels the cases that lack a mask.
    pseudo_label_epoch: int | None = Field(None, ge=0)


class SegmenterRecipe(StrictModel):
    network: SegmenterSpec
    fit: SegmenterFitSettings = SegmenterFitSettings()


class ClassifierRecipe(StrictModel):
    network: ClassifierSpec
    fit: FitSettings = FitSettings()
    sources: dict[str, Annotated[float, Field(gt=0)]] = Field({})  # each named source's fraction of a batch
    merge_folds: bool = False  # the final classifier is the ensemble of the folds' classifiers, and is not trained

    @model_validator(mode="after")
    def _check_source_fractions(self) -> ClassifierRecipe:
        if sum(self.sources.values()) >= 1:
            raise ValueError("the fractions in sources must sum to less than 1")
        return self

    @model_validator(mode="after")
    def _check_member_count(self) -> ClassifierRecipe:
        if self.merge_folds and self.network.members > 1:
            raise ValueError("merge_folds requires members: 1")
        return self


class LobesRecipe(StrictModel):
    network: LobesSpec = LobesSpec()
    fit: FitSettings = FitSettings()


class Recipe(StrictModel):
    name: str
    version: str
    start_from: Literal["bundled"] | Path | None = None  # the base bundle, which is fine-tuned
    manifests: tuple[Path, ...] = ()  # relative to the recipe's file
    seed: int = 0
    folds: int = Field(3, ge=2)
    # Saves most of a run's time: all folds share the first fold's segmenters and lobe network, and the final networks
    # continue from those for this fraction of the epochs. Masks are then scored only on the first fold's patients.
    carry_on: float | None = Field(None, gt=0)
    preprocessing: Preprocessing = Preprocessing()
    segmenters: dict[str, SegmenterRecipe]
    classifier: ClassifierRecipe | None = None
    lobes: LobesRecipe | None = None

    @classmethod
    def load(cls, path: Path, read_yaml: Callable[[Path], Any] = _SAFE_YAML.load) -> Recipe:
        """Load a recipe, or raise `HilumError` if it is invalid.

        The default `read_yaml` is intended only for files that Hilum wrote.
        """
        try:
            return cls.model_validate(read_yaml(path))
        except ValidationError as error:
            raise HilumError(f"{path}: {format_error(error)}") from error

    def to_yaml(self) -> str:
        stream = StringIO()
        YAML().dump(self.model_dump(mode="json", exclude_none=True), stream)
        return stream.getvalue()

    def load_base_bundle(self) -> Bundle | None:
        """Load the bundle that `start_from` names, if any."""
        if self.start_from is None:
            return None
        return Bundle.load(self.start_from if isinstance(self.start_from, Path) else None)

    def adapt_to_base_bundle(self) -> Recipe:
        """Return the recipe with the preprocessing and segmenter architectures of `start_from`, if that is set.

        A classifier or lobe network with 0 epochs is removed, so that the base bundle's is used. Raises `HilumError`
        if the bundle's segmenters have other names than the recipe's.
        """
        if not (base_bundle := self.load_base_bundle()):
            return self
        base_spec = base_bundle.spec
        if base_spec.segmenters.keys() != self.segmenters.keys():
            raise HilumError(f"the bundle in start_from has the segmenters {', '.join(base_spec.segmenters)}")
        recipe = self.model_copy(update={"preprocessing": base_spec.preprocessing}, deep=True)
        for name, segmenter in recipe.segmenters.items():
            segmenter.network = base_spec.segmenters[name]
        recipe._skip_pseudo_label_warmup()
        if recipe.classifier and not recipe.classifier.fit.epochs:
            recipe.classifier = None
        if recipe.lobes and not recipe.lobes.fit.epochs:
            recipe.lobes = None
        return recipe

    def derive_continuation(self) -> Recipe:
        """Return the recipe that continues from the first fold: `carry_on` times the epochs, at a lower rate."""
        recipe = self.model_copy(deep=True)
        for network_recipe in (*recipe.segmenters.values(), recipe.lobes):
            if network_recipe:
                network_recipe.fit.epochs = math.ceil(network_recipe.fit.epochs * (self.carry_on or 1))
                network_recipe.fit.rate *= _CONTINUATION_RATE_FACTOR
        recipe._skip_pseudo_label_warmup()
        return recipe

    def build_bundle_spec(self) -> BundleSpec:
        return BundleSpec(
            name=self.name,
            version=self.version,
            preprocessing=self.preprocessing,
            segmenters={name: segmenter.network for name, segmenter in self.segmenters.items()},
            classifier=self.classifier.network if self.classifier else None,
            lobes=self.lobes.network if self.lobes else None,
        )

    def _skip_pseudo_label_warmup(self) -> None:
        """Start pseudo-labeling at epoch 0 where it is enabled, for segmenters that already predict lungs."""
        for segmenter in self.segmenters.values():
            if segmenter.fit.pseudo_label_epoch is not None:
                segmenter.fit.pseudo_label_epoch = 0

    @model_validator(mode="after")
    def _check_networks(self) -> Recipe:
        self.build_bundle_spec()  # runs the validators of `BundleSpec`
        network_recipes = (*self.segmenters.values(), self.classifier, self.lobes)
        if not self.start_from and any(recipe and recipe.fit.epochs == 0 for recipe in network_recipes):
            raise ValueError("a network with 0 epochs requires start_from")
        return self
