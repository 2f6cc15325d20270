"""Tests of the torch modules."""

import pytest
import torch

from hilum.models.core.bundle_spec import ClassifierSpec
from hilum.models.engine.networks import build_network
from hilum.models.engine.torch_backend import extract_weights
from hilum.models.training.classifier import merge_classifier_weights
from tests.support.training_data import SMALL_ENCODER


def test_ensemble_predicts_mean_of_separately_trained_members():
    network = build_network(ClassifierSpec(encoder=SMALL_ENCODER, stage=1, members=3)).eval()
    image = torch.randn(1, 3, 64, 64, generator=torch.Generator().manual_seed(0))
    ensemble_logits = network(image)[0]
    network.features.training = True  # splits the batch, and leaves the members' normalization frozen
    member_logits = network(image.expand(3, -1, -1, -1))
    assert not torch.allclose(member_logits[0], member_logits[1])
    assert ensemble_logits.tolist() == pytest.approx(member_logits.mean(0).tolist(), abs=1e-5)


def test_merged_classifiers_predict_mean_of_their_logits():
    members = [build_network(ClassifierSpec(encoder=SMALL_ENCODER, stage=1)).eval() for _ in range(3)]
    weights = merge_classifier_weights([extract_weights(member) for member in members])
    ensemble = build_network(ClassifierSpec(encoder=SMALL_ENCODER, stage=1, members=3)).eval()
    ensemble.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    image = torch.randn(1, 3, 64, 64, generator=torch.Generator().manual_seed(0))
    expected_logits = torch.cat([member(image) for member in members]).mean(0)
    assert ensemble(image)[0].tolist() == pytest.approx(expected_logits.tolist(), abs=1e-3)  # kernels in fp16
