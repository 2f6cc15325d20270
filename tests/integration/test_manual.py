"""The manual agrees with the code. `python -m tests.support.generated_docs` updates its generated parts."""

import ast
import json
import lzma
import re
from typing import get_args

import pydicom
import pynetdicom
from pydantic import BaseModel
from pydicom.sr.coding import Code
from pydicom.uid import UID

from hilum.dicom_sr.coding import codes
from hilum.dicom_sr.coding.coded_values import get_evaluations
from hilum.models.core.findings import get_severity
from hilum.models.evaluation.metrics import build_report
from hilum.models.evaluation.scoring import SCORE_LIST_ADAPTER
from hilum.node.config.settings import Config
from hilum.node.loading.instance import CT_CLASSES
from hilum.node.network.dimse import TRANSFER_SYNTAXES
from hilum.node.outbound import hl7_oru
from hilum.node.retrieve import dimse
from tests.support import generated_docs
from tests.support.node_harness import make_corrected_copy, make_scan
from tests.support.synthetic_findings import make_findings

ROOT_DIRECTORY = generated_docs.DOCS_DIRECTORY.parent
PAGE_PATHS = sorted(generated_docs.DOCS_DIRECTORY.glob("*.md"))


def read_table_rows(page_name, heading=None):
    """Return the cells of the table rows in a page, or in its section `heading`, without the header rows."""
    text = (generated_docs.DOCS_DIRECTORY / page_name).read_text()
    if heading:
        text = text.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return [row.split(" | ") for row in re.findall(r"^\| (.*) \|\n(?!\|-)", text, re.MULTILINE)]


def list_code_spans(text):
    return re.findall(r"`([^`]+)`", text)


def list_anchors(path):
    """Return the fragment identifiers that GitHub gives the headings of a Markdown file."""
    headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def list_links(path):
    """Return the file and the fragment of each relative link in a Markdown file."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text())
    return [((path.parent / target).resolve() if target else path, fragment) for target, fragment in links]


def find_private_codes(value):
    """Yield the codes of Hilum's scheme in `value`, at any depth of dicts, lists and tuples."""
    if isinstance(value, Code):
        if value.scheme_designator == codes.PRIVATE_SCHEME:
            yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from find_private_codes(item)


def list_json_keys(value, prefix=""):
    """Return the dotted paths of all keys in `value`, except for those inside lists."""
    if not isinstance(value, dict):
        return [prefix]
    return [path for key, item in value.items() for path in list_json_keys(item, f"{prefix}.{key}")]


def list_hl7_layout(message):
    """Return each segment's name and field count and, for an OBX, its type and code. No measured value affects them."""
    segments = [line.split("|") for line in message.splitlines()]
    return {(fields[0], len(fields), *(fields[2:4] if fields[0] == "OBX" else ())) for fields in segments}


def test_command_reference_is_current():
    """This also pins the name, type and default of every argument and option."""
    assert generated_docs.COMMANDS_PATH.read_text() == generated_docs.build_command_reference()


def test_sample_messages_have_current_layout(analyzer, tmp_path):
    message, body = generated_docs.capture_sample_messages(tmp_path, analyzer)
    assert list_hl7_layout(generated_docs.HL7_SAMPLE_PATH.read_text()) == list_hl7_layout(message)
    sample_body = generated_docs.WEBHOOK_SAMPLE_PATH.read_text()
    assert list_json_keys(json.loads(sample_body)) == list_json_keys(json.loads(body))


def test_readme_links_to_every_page():
    assert set(PAGE_PATHS) <= {target for target, _ in list_links(ROOT_DIRECTORY / "README.md")}


def test_relative_links_have_targets():
    broken_links = [
        f"{path.name}: {target.name}#{fragment}"
        for path in (*PAGE_PATHS, *ROOT_DIRECTORY.glob("*.md"))
        for target, fragment in list_links(path)
        if not target.exists() or (fragment and fragment not in list_anchors(target))
    ]
    assert not broken_links


def test_configuration_page_names_every_setting():
    page_text = (generated_docs.DOCS_DIRECTORY / "configuration.md").read_text()
    documented_words = set(re.findall(r"\w+", " ".join(list_code_spans(page_text.replace("```", "`")))))
    pending_types, setting_names = [Config], set()
    while pending_types:
        annotation = pending_types.pop()
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            setting_names |= annotation.model_fields.keys()
            pending_types += (field.annotation for field in annotation.model_fields.values())
        pending_types += get_args(annotation)
    schedule_keys = {key for row in read_table_rows("pulling.md", "Schedules") for key in list_code_spans(row[0])}
    assert setting_names <= documented_words | schedule_keys


def test_troubleshooting_quotes_existing_messages():
    source_paths = [path for package in ("node", "models") for path in (ROOT_DIRECTORY / package).rglob("*.py")]
    string_literals = "\n".join(
        node.value
        for path in source_paths
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    quotes = [quote for row in read_table_rows("troubleshooting.md") for quote in list_code_spans(row[0])]
    assert quotes
    assert [quote for quote in quotes if quote not in string_literals] == []


def test_conformance_lists_transfer_syntaxes_in_order_of_preference():
    assert [uid for _, uid in read_table_rows("conformance.md", "Transfer syntaxes")] == TRANSFER_SYNTAXES


def test_conformance_lists_sop_classes_and_implementation_uids(harness):
    objects = ["lungs", "measurements", "report", "summary", "overlay"]
    destination = {"kind": "folder", "path": harness.output_directory, "objects": objects, "reject_replaced": True}
    harness.restart(destinations=[destination])
    datasets = make_scan()
    harness.process_series(datasets)
    harness.process_series(make_corrected_copy(datasets, StudyDescription="Thorax"))
    created_objects = [pydicom.dcmread(path) for path in harness.output_directory.glob("*/*.dcm")]

    rows = read_table_rows("conformance.md", "SOP classes")
    assert all(UID(uid).name.startswith(name) for name, uid, _ in rows)
    expected_uids_by_use = {
        "Analyzed": set(CT_CLASSES),
        "Created": {dataset.SOPClassUID for dataset in created_objects},
        "C-GET": set(dimse._NON_CT_CLASSES),
        "SCU": {pynetdicom.sop_class.Verification, dimse._FIND_MODEL, dimse._MOVE_MODEL, dimse._GET_MODEL},
    }
    for use, expected_uids in expected_uids_by_use.items():
        assert {uid for _, uid, uses in rows if use in uses} == expected_uids

    association_row, file_row = read_table_rows("conformance.md", "Implementation identifiers")
    assert pynetdicom.AE().implementation_class_uid == list_code_spans(association_row[1])[0] + pynetdicom.__version__
    assert {dataset.file_meta.ImplementationClassUID for dataset in created_objects} == {*list_code_spans(file_row[1])}


def test_conformance_lists_private_codes():
    evaluations = [
        get_evaluations(make_findings(0, 0, 0, 0, 0, coverage=coverage, severity=severity))
        for coverage in ("whole", "partial")
        for severity in ("CT-0", *map(get_severity, range(10, 101, 10)))
    ]
    expected_codes = find_private_codes([vars(codes), vars(hl7_oru), evaluations])
    documented_meanings = {
        value: value if len(list_code_spans(values)) > 1 else meaning
        for values, meaning, _ in read_table_rows("conformance.md", "Private codes")
        for value in list_code_spans(values)
    }
    assert documented_meanings == {code.value: code.meaning for code in expected_codes}


def test_model_card_agrees_with_its_scores():
    scores_path = generated_docs.DOCS_DIRECTORY / "model-scores/folds.json.xz"
    report = build_report(SCORE_LIST_ADAPTER.validate_json(lzma.decompress(scores_path.read_bytes())))
    values = {row[0]: row[1] for row in read_table_rows("model-card.md")}
    assert values["Lesion Dice in 3D, from 1% involvement"] == f"{report.lesion_dice.in_3d.mean:.2f}"
    assert values["Lesion Dice on single slices"] == f"{report.lesion_dice.on_slices.mean:.2f}"
    assert values["All sources, with figures from publications"] == f"{report.covid_vs_cap.auc:.2f}"
    assert values["Both"] == f"{report.lobes.dice.mean:.3f}"
