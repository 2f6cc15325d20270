"""Values that users and stored data depend on. Only a deliberate change, such as a new model, may update them."""

from datetime import date
from pathlib import Path

import numpy as np
import typer.main

from hilum.models.core.findings import Timepoint
from hilum.models.core.volume import Volume
from hilum.models.correction import analyze_with_edit
from hilum.models.engine.bundle import Bundle
from hilum.models.mask_editing import MaskEdit
from hilum.node.cli import app
from hilum.node.pipeline.process import Comparison, PipelineContext
from tests.support.fake_engine import make_fake_analyzer
from tests.support.servers import make_small_node, run_program
from tests.support.synthetic_scans import analyze_series, make_series

# Changes with the bundled model's weights, preprocessing or thresholds.
MODEL_LABEL = "hilum 3.0+e246b03e"
# Comes from the fake engine, so it changes with `REVISION` or with the fields of `Findings`, but not with the weights.
RESULT_ID = "89dc3f20ab5befefb5ecd33594f7f7f4"

DATA_DIRECTORY = Path(__file__).parents[1] / "data"


def make_geometric_chest():
    """Return a chest of uniform ellipses. Integer arithmetic makes its voxels identical on every CPU."""
    slice_index, row, column = np.ogrid[:24, -128:128, -128:128]
    hu = np.full((24, 256, 256), -1000, np.int16)

    def get_ellipse_mask(center_column, center_row, half_width, half_height):
        distance = ((column - center_column) * half_height) ** 2 + ((row - center_row) * half_width) ** 2
        return np.broadcast_to(distance < (half_width * half_height) ** 2, hu.shape)

    hu[get_ellipse_mask(0, 0, 122, 96)] = 40
    hu[get_ellipse_mask(0, 56, 6, 6)] = 500  # spine
    has_lung = (slice_index > 1) & (slice_index < 22)
    for center_column in (-56, 56):
        hu[get_ellipse_mask(center_column, 0, 48 - slice_index, 72 - 2 * slice_index) & has_lung] = -850
    hu[get_ellipse_mask(-60, 10, 18, 22) & (slice_index > 5) & (slice_index < 12)] = -500  # ground-glass lesion
    origins_mm = np.array([(-160.0, -160.0, 10.0 * index) for index in range(len(hu))])
    return Volume(hu, origins_mm, np.array([1.25, 0, 0]), np.array([0, 1.25, 0]))


def describe_openapi(document):
    """Yield a line for each operation of an OpenAPI document and for each of its parameters, sorted by path."""
    for path, operations in sorted(document["paths"].items()):
        for method, operation in sorted(operations.items()):
            yield f"{method.upper()} {path} {operation['operationId']} -> {' '.join(operation['responses'])}"
            for parameter in sorted(operation.get("parameters", []), key=lambda parameter: parameter["name"]):
                presence = "required" if parameter["required"] else "optional"
                yield f"    {parameter['in']} {parameter['name']} {presence}"
            for media_type in operation.get("requestBody", {}).get("content", {}):
                yield f"    body {media_type}"


def read_pinned_lines(filename):
    return (DATA_DIRECTORY / filename).read_text().splitlines()


def test_model_label_is_unchanged():
    assert Bundle.load().label == MODEL_LABEL


def test_result_id_is_unchanged(tmp_path):
    """The result has user masks and a prior scan, because the id also depends on their serialized form."""
    analyzer, chest = make_fake_analyzer(), make_geometric_chest()
    datasets = make_series(chest, StudyInstanceUID="2.25.1", SeriesInstanceUID="2.25.2", FrameOfReferenceUID="2.25.3")
    for dataset in datasets:
        dataset.SOPInstanceUID = f"2.25.{100 + dataset.InstanceNumber}"
    edit = MaskEdit(lesions=(chest.hu == -500).astype(np.uint8))
    context = PipelineContext(
        analyze_volume=lambda volume: analyze_with_edit(analyzer, volume, edit, "DOE^JANE"),
        compare_priors=lambda findings: Comparison([Timepoint.from_findings("prior", date(2026, 1, 1), findings)]),
    )
    outcome = analyze_series(datasets, analyzer, tmp_path, context=context)
    assert outcome.status == "analyzed", outcome.reason
    assert outcome.result_id == RESULT_ID


def test_help_lists_every_command():
    help_text = run_program("hilum", "--help", check=True).stdout
    listed_words = {line.strip("│ ").partition(" ")[0] for line in help_text.splitlines()}
    assert typer.main.get_command(app).commands.keys() <= listed_words


def test_openapi_operations_are_unchanged(tmp_path):
    with make_small_node(tmp_path) as node:
        assert list(describe_openapi(node.get_json("/api/openapi.json"))) == read_pinned_lines("openapi.txt")
