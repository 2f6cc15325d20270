"""The sections of `benchmarks.speed` that time a running node through its network interfaces."""

import statistics
import sys
import time
from datetime import date
from functools import partial
from types import SimpleNamespace

import psutil
import sqlalchemy as sa
from dicomweb_client import DICOMwebClient

from benchmarks.inputs import assign_new_uids, compress_jpeg_2000, encode_upload, reslice_volume
from benchmarks.timing import compute_column_medians, measure_median_seconds, measure_seconds
from deploy.servers import HOST, HilumServer, OrthancServer, ServerProcess, wait_until
from hilum.models.core import phantom
from hilum.models.engine.bundle import Bundle
from hilum.node.admin.reprocessing import Batch, retry_job
from hilum.node.app.demo import find_free_port, read_series
from hilum.node.pipeline.process import load_analyzer
from hilum.node.retrieve.base import StudyQuery
from hilum.node.retrieve.pull import find_studies
from hilum.node.retrieve.registry import create_pacs_client
from hilum.node.store.database import open_store
from hilum.node.store.records import TransferEnd
from hilum.node.store.tables import Job, Result
from tests.support.node_harness import NodeHarness
from tests.support.servers import FakeHttpServer, FakeRis, QrScp, run_program, run_storescu
from tests.support.synthetic_scans import load_volume, make_series, save_series

_WORKLIST_JOB_COUNT = 100_000
_QUIET_SECONDS = 4


class PynetdicomScp(ServerProcess):
    """pynetdicom's own storescp, with its default settings."""

    def __init__(self, directory):
        port = find_free_port()
        command = [sys.executable, "-m", "pynetdicom", "storescp", str(port), "-ba", HOST, "-od", directory]
        super().__init__(directory, command)
        self.config = SimpleNamespace(listener=SimpleNamespace(port=port))  # Where `run_storescu` reads the port.

    def is_ready(self):
        return bool(psutil.Process(self.process.pid).net_connections())


def _time_storescu(server, directory):
    return measure_seconds(lambda: run_storescu(server, directory).check_returncode())


def _request_pull(node, pacs_name, study_uid):
    node.http.post(f"{node.url}/api/pull?source={pacs_name}", json={"study_uid": study_uid}).raise_for_status()


def _store_as_new_study(orthanc, datasets):
    """Upload `datasets` with new UIDs, and return Orthanc's id of the series once it is stable."""
    series_id = orthanc.upload_instances(assign_new_uids(datasets))["ParentSeries"]
    wait_until(lambda: orthanc.get_json(f"/series/{series_id}")["IsStable"], "the series to be stable")
    return series_id


def _send_from_orthanc(orthanc, series_id):
    orthanc.http.post(f"{orthanc.url}/modalities/hilum/store", series_id)


def measure_receive(scan_directory, temp_directory):
    datasets = make_series(reslice_volume(load_volume(scan_directory), 500))
    node = HilumServer(temp_directory / "node", analysis={"workers": 0})
    with node, PynetdicomScp(temp_directory) as baseline:
        servers = {"Hilum, synced": node, "default pynetdicom, not synced": baseline}
        rounds = []
        for _ in range(3):
            directory = save_series(assign_new_uids(datasets), temp_directory / "in")
            rounds.append([_time_storescu(server, directory) for server in servers.values()])
    for name, seconds in zip(servers, compute_column_medians(rounds), strict=True):
        yield f"receiving 500 slices: {name}", f"{seconds:.2f} s"


def measure_receive_small(scan_directory, temp_directory):
    """With images that fit in one packet, any delayed TCP acknowledgment dominates the time."""
    datasets = make_series(phantom.create_chest(slice_count=100, slice_size=128))
    with HilumServer(temp_directory / "node", analysis={"workers": 0}) as node:
        directories = [save_series(assign_new_uids(datasets), temp_directory / str(index)) for index in range(3)]
        seconds = statistics.median(_time_storescu(node, directory) for directory in directories)
    yield "receiving 100 slices of 32 kB", f"{seconds:.2f} s"


def measure_jobs(scan_directory, temp_directory):
    """Time a job in a running node, which prefetches images while Orthanc sends them."""
    volume = load_volume(scan_directory)
    orthanc = OrthancServer(temp_directory / "orthanc")
    node = HilumServer(temp_directory / "node", orthanc={"url": orthanc.url, "catch_up": False})
    variants = {
        "as it is": next(read_series(scan_directory)),
        "uncompressed": make_series(volume),
        "JPEG 2000": compress_jpeg_2000(make_series(volume)),
        "in 500 slices, uncompressed": make_series(reslice_volume(volume, 500)),
    }

    def count_analyzed_jobs():
        """Read the log, because polling the API would slow the job."""
        return node.log_path.read_text().count(": analyzed")

    def time_job(datasets):
        series_id = _store_as_new_study(orthanc, datasets)
        previous_count = count_analyzed_jobs()
        send_seconds = measure_seconds(lambda: _send_from_orthanc(orthanc, series_id))
        wait_until(lambda: count_analyzed_jobs() > previous_count, "the job")
        job = node.wait_for_job(datasets[0].SeriesInstanceUID)
        return send_seconds, job["seconds"], *job["timings"].values()

    with orthanc.write_config(node, StableAge=1, LuaScripts=[]), node:
        for name, datasets in variants.items():
            medians = compute_column_medians([time_job(datasets) for _ in range(5)])
            yield name, "{:.2f} s in, then {:.2f} s (read {:.2f}, analyze {:.2f}, write {:.2f})".format(*medians)


def measure_quiet_period(scan_directory, temp_directory):
    """Time the job of a series from storescu, which a worker analyzes while the node waits for more images."""
    datasets = next(read_series(scan_directory))
    with HilumServer(temp_directory / "node", listener={"quiet_seconds": _QUIET_SECONDS}) as node:
        rounds = []
        for index in range(3):
            directory = save_series(assign_new_uids(datasets), temp_directory / str(index))
            run_storescu(node, directory, "--propose-lossless").check_returncode()
            job = node.wait_for_job(datasets[0].SeriesInstanceUID)
            rounds.append([job["seconds"], *job["timings"].values()])
    medians = compute_column_medians(rounds)
    yield "the job after the quiet period", "{:.2f} s (read {:.2f}, analyze {:.2f}, write {:.2f})".format(*medians)


def measure_round_trips(scan_directory, temp_directory):
    datasets = next(read_series(scan_directory))
    orthanc = OrthancServer(temp_directory / "orthanc")
    node = HilumServer(
        temp_directory / "node",
        destinations=[orthanc.destination],
        orthanc={"url": orthanc.url, "catch_up": False},
        dicomweb={"web": {"url": f"{orthanc.url}/dicom-web"}},
    )
    # Each function takes Orthanc's id of the series.
    send_functions = {
        "C-STORE from Orthanc": partial(_send_from_orthanc, orthanc),
        "STOW-RS": lambda _: DICOMwebClient(f"{node.url}/dicom-web", node.http).store_instances(datasets),
        "pull by DICOMweb": lambda _: _request_pull(node, "web", datasets[0].StudyInstanceUID),
        "pull by Orthanc's API": lambda _: _request_pull(node, "orthanc", datasets[0].StudyInstanceUID),
    }

    def count_series():
        return orthanc.get_json("/statistics")["CountSeries"]

    def time_round_trip(send_series, object_count):
        series_id = _store_as_new_study(orthanc, datasets)
        expected_count = count_series() + object_count
        send_seconds = measure_seconds(lambda: send_series(series_id))
        result_seconds = measure_seconds(lambda: wait_until(lambda: count_series() == expected_count, "the results"))
        return send_seconds, result_seconds, node.wait_for_job(datasets[0].SeriesInstanceUID)["seconds"]

    with orthanc.write_config(node, StableAge=1, LuaScripts=[]), node:
        node.http.post(f"{node.url}/api/uploads", files=encode_upload(assign_new_uids(datasets)))
        object_count = sum(name.endswith(".dcm") for name in node.wait_for_job(datasets[0].SeriesInstanceUID)["files"])
        for name, send_series in send_functions.items():
            medians = compute_column_medians([time_round_trip(send_series, object_count) for _ in range(3)])
            yield name, "{:.2f} s in, then {:.2f} s until Orthanc has the results (the job {:.2f})".format(*medians)


def measure_retrieve(scan_directory, temp_directory):
    """Time the retrieval of an uncompressed series from DCMTK's PACS, by Hilum and by DCMTK's getscu."""
    datasets = make_series(load_volume(scan_directory))
    study_uid, slice_count = datasets[0].StudyInstanceUID, len(datasets)
    pacs = QrScp(temp_directory / "pacs", "OLDPACS")
    pacs_settings = {method: pacs.peer | {"retrieve": method} for method in ("move", "get")}
    node = HilumServer(temp_directory / "node", dimse=pacs_settings, analysis={"workers": 0})
    with pacs.set_move_destination(node.config.listener.port), node:
        pacs.add_series(datasets)
        for method in pacs_settings:
            seconds = measure_median_seconds(partial(_request_pull, node, method, study_uid))
            yield f"{slice_count} slices by C-{method.upper()}, found, sampled and synced", f"{seconds:.2f} s"
        keys = ("-k", "QueryRetrieveLevel=STUDY", "-k", f"StudyInstanceUID={study_uid}")
        getscu = ("getscu", "-S", "-pdu", 131072, "-aec", "OLDPACS", "-od", temp_directory, *keys, HOST, pacs.port)
        seconds = measure_median_seconds(lambda: run_program(*getscu, check=True))
        yield f"{slice_count} slices by getscu, which waits on Nagle's delay", f"{seconds:.2f} s"
        query = StudyQuery(since=date(2025, 1, 9), until=date(2026, 1, 8))
        seconds = measure_median_seconds(lambda: find_studies(create_pacs_client(node.config, "get"), query))
        yield "C-FIND over a year, day by day", f"{seconds:.2f} s"


def measure_messages(scan_directory, temp_directory):
    """Time one delivery attempt to a receiver on loopback that responds immediately."""
    datasets = next(read_series(scan_directory))
    with FakeRis() as ris, FakeHttpServer() as receiver:
        webhook = {"kind": "webhook", "url": receiver.url, "secret": "whsec_" + "A" * 32}
        harness = NodeHarness(temp_directory, load_analyzer(Bundle.load()), destinations=[ris.destination, webhook])
        job = harness.process_series(datasets, TransferEnd.FINAL)
        message_sizes = {"HL7": len(ris.raw_messages[0]), "webhook": len(receiver.requests[0].body)}
        rounds = []
        for _ in range(9):
            retry_job(harness.store, job.id, "benchmark")
            harness.dispatcher.dispatch_due_work()
            rounds.append([measure_seconds(harness.tasks.pop(0)) for _ in message_sizes])
        for (name, size), seconds in zip(message_sizes.items(), compute_column_medians(rounds), strict=True):
            yield f"{name}: {size / 1000:.0f} kB built, sent and recorded", f"{seconds * 1000:.0f} ms"


def measure_batch(scan_directory, temp_directory):
    datasets = next(read_series(scan_directory))
    with HilumServer(temp_directory) as node:

        def wait_until_idle():
            wait_until(lambda: set(node.get_json("/api/status")["jobs"]) == {"analyzed"}, "the batch", 600)

        for _ in range(20):
            node.http.post(f"{node.url}/api/uploads", files=encode_upload(assign_new_uids(datasets)))
        wait_until_idle()
        psutil.cpu_percent()  # Starts the interval that the next call reports.
        Batch("another model", older_model=True).start_reprocessing(open_store(node.config), "benchmark")
        seconds = measure_seconds(wait_until_idle)
        yield "reprocessing 20 series", f"{seconds:.1f} s, cores {psutil.cpu_percent():.0f}% busy"


def _duplicate_only_job(config, copy_count):
    """Insert `copy_count` copies of the database's only job and its result, and return the id of the original."""
    with open_store(config).engine.begin() as connection:
        job, result = (connection.execute(sa.select(table.__table__)).mappings().one() for table in (Job, Result))
        copy_ids = [f"{number:024x}" for number in range(copy_count)]
        job_rows = [
            {
                **job,
                "id": copy_id,
                "key": copy_id,
                "result_id": copy_id,
                "patient_id": f"p{number}",
                "search": f"name {number}",
                "rank": number % 97,
                "received_at": time.time(),
            }
            for number, copy_id in enumerate(copy_ids)
        ]
        result_rows = [{**result, "id": copy_id, "job_id": copy_id} for copy_id in copy_ids]
        connection.execute(sa.insert(Job.__table__), job_rows)
        connection.execute(sa.insert(Result.__table__), result_rows)
    return job["id"]


def measure_console(scan_directory, temp_directory):
    datasets = next(read_series(scan_directory))
    with HilumServer(temp_directory) as node:
        files = encode_upload(datasets)
        send_seconds = measure_seconds(lambda: node.http.post(f"{node.url}/api/uploads", files=files))
        result_seconds = measure_seconds(lambda: node.wait_for_job(datasets[0].SeriesInstanceUID))
        yield "upload", f"{send_seconds:.2f} s in, then {result_seconds:.2f} s"
        job_id = _duplicate_only_job(node.config, _WORKLIST_JOB_COUNT)
        paths = {
            "worklist": "/",
            "by severity": "/?sort=severity&status=analyzed",
            "search that finds nothing": "/?q=nobody",
            "study page": f"/jobs/{job_id}",
            "one slice": f"/api/jobs/{job_id}/slices/9.jpg",
            "status": "/status",
            "CSV of all": "/api/jobs.csv",
        }
        for name, path in paths.items():
            seconds = measure_median_seconds(lambda path=path: node.http.get(node.url + path).raise_for_status())
            yield f"{_WORKLIST_JOB_COUNT:,} jobs: {name}", f"{seconds * 1000:.0f} ms"
