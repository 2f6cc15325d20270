"""Run analyses in long-lived child processes, so that a series that crashes or hangs affects only one child."""

import atexit
import multiprocessing
import os
import select
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from hilum.models.analysis import Analyzer
from hilum.models.common.errors import HilumError, RefusedError, describe_error
from hilum.models.core.findings import Findings
from hilum.models.engine.bundle import Bundle
from hilum.node.config.settings import Config
from hilum.node.pipeline.process import Comparison, load_analyzer
from hilum.node.store.records import SeriesMetadata
from hilum.node.worker.analysis_task import (
    AnalysisTask,
    CompareCallback,
    IncompleteSeriesError,
    TaskExecutor,
    TaskResult,
    run_analysis_task,
)
from hilum.node.worker.prefetch import Prefetcher

_MAX_ATTEMPTS = 2
_PREFETCH_TTL_SECONDS = 60  # prefetched data is dropped if neither an image nor its run arrives within this time


class _ComparisonRequest(NamedTuple):
    """Sent from a child, which has no database connection, to its parent, which responds with a `Comparison`."""

    series_metadata: SeriesMetadata
    findings: Findings


class _ChildFailedError(Exception):
    """The child crashed, timed out or raised an unexpected error, and must be replaced. The message is the reason."""


class ProcessPool:
    """`analysis.workers` child processes. The constructor waits for them to load the model, or raises `HilumError`."""

    def __init__(self, config: Config, bundle: Bundle) -> None:
        self._config = config
        self._bundle = bundle
        # The most recently used child is last.
        self._idle_children = [_ChildProcess(config, bundle) for _ in range(config.analysis.workers)]
        self._idle_condition = threading.Condition()
        self._reservation_lock = threading.Lock()  # held while waiting, so that exclusive reservations cannot deadlock
        self.engine_description = "no analysis"
        for child in self._idle_children:
            self.engine_description = child.engine_description

    def prefetch_file(self, job_id: str, path: Path) -> None:
        """Have an idle child read the new image at `path`, unless all are busy or prefetching for other jobs."""
        with self._idle_condition:
            if self._idle_children:
                child = self._select_idle_child(job_id)
                if child.prefetch_job_id in (job_id, None):
                    child.prefetch_file(job_id, path)

    @contextmanager
    def reserve_executor(self, job_id: str, is_exclusive: bool) -> Iterator[TaskExecutor]:
        """Wait for an idle child, or for all of them if `is_exclusive`, and yield a function that runs a task on it.

        That function replaces a child that fails, and raises `HilumError` after `_MAX_ATTEMPTS` such failures.
        """
        reserved_children = []
        with self._reservation_lock, self._idle_condition:
            for _ in range(self._config.analysis.workers if is_exclusive else 1):
                self._idle_condition.wait_for(lambda: self._idle_children)
                child = self._select_idle_child(job_id)
                self._idle_children.remove(child)
                reserved_children.append(child)

        def execute_task(task: AnalysisTask, compare: CompareCallback) -> TaskResult:
            for _ in range(_MAX_ATTEMPTS):
                child = reserved_children[0]
                try:
                    return child.execute_task(task, compare)
                except _ChildFailedError as error:
                    reason = str(error)
                finally:
                    if not child.is_reusable:
                        child.kill_process()
                        reserved_children[0] = _ChildProcess(self._config, self._bundle)
            raise HilumError(f"the analysis failed after {_MAX_ATTEMPTS} attempts: {reason}")

        try:
            yield execute_task
        finally:
            with self._idle_condition:
                self._idle_children += reserved_children
                self._idle_condition.notify()

    def _select_idle_child(self, job_id: str) -> _ChildProcess:
        """Prefer the child that prefetches for `job_id`, then one that prefetches nothing, then the last used."""
        return max(
            reversed(self._idle_children),
            key=lambda child: (child.prefetch_job_id == job_id, child.prefetch_job_id is None),
        )


class _ChildProcess:
    """The parent's handle on one child process."""

    def __init__(self, config: Config, bundle: Bundle) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(target=_run_child, args=(child_pipe, config, bundle))
        self._process.start()
        child_pipe.close()
        self._timeout_seconds = config.analysis.timeout_seconds
        self._prefetch_job_id = ""
        self._prefetch_deadline = 0.0
        self.is_reusable = True  # False during a task, and after one that did not end cleanly
        atexit.register(self._process.kill)  # otherwise the exit after a failed startup would wait for it forever

    @cached_property
    def engine_description(self) -> str:
        """Blocks until the child has loaded the model, and raises `HilumError` if it could not."""
        response = self._pipe.recv()
        if isinstance(response, HilumError):
            raise response
        return response

    @property
    def prefetch_job_id(self) -> str | None:
        return self._prefetch_job_id if time.monotonic() < self._prefetch_deadline else None

    def prefetch_file(self, job_id: str, path: Path) -> None:
        """Send `path` to the child unless the pipe is full. It must not block, because the DICOM sender is waiting."""
        self._prefetch_job_id = job_id
        self._prefetch_deadline = time.monotonic() + _PREFETCH_TTL_SECONDS
        poller = select.poll()
        poller.register(self._pipe, select.POLLOUT)
        with suppress(OSError):  # a dead child is replaced at its next task
            if poller.poll(0):
                self._pipe.send(path)

    def execute_task(self, task: AnalysisTask, compare: CompareCallback) -> TaskResult:
        self.is_reusable = False
        self._prefetch_deadline = 0
        response = self._send_and_receive(task)
        while isinstance(response, _ComparisonRequest):
            response = self._send_and_receive(compare(response.series_metadata, response.findings))
        # An unexpected error, such as a CUDA fault, may have corrupted the process.
        self.is_reusable = not isinstance(response, _ChildFailedError)
        if isinstance(response, Exception):
            raise response
        return response

    def kill_process(self) -> None:
        self._process.kill()
        self._process.join()

    def _send_and_receive(self, message: AnalysisTask | Comparison) -> Any:
        try:
            self.engine_description  # noqa: B018  (waits for the model to load, which the timeout does not cover)
            self._pipe.send(message)
            if self._pipe.poll(self._timeout_seconds):
                return self._pipe.recv()
        except EOFError, ConnectionError:
            raise _ChildFailedError("the analysis process crashed, possibly by running out of memory") from None
        raise _ChildFailedError(f"it exceeded analysis.timeout_seconds ({self._timeout_seconds:g})")


def _run_child(pipe: Connection, config: Config, bundle: Bundle) -> None:
    """The main function of a child: load the model, then respond to each task with its result or an exception."""
    for signal_number in (signal.SIGINT, signal.SIGTERM):  # sent to the process group; the parent controls shutdown
        signal.signal(signal_number, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        if Bundle.load(bundle.directory).digest != bundle.digest:  # its results would have the wrong label
            raise HilumError(f"{bundle.directory} no longer contains the model {bundle.label}: restart Hilum")
        analyzer = load_analyzer(bundle, config.device, config.analysis.precision, config.analysis.pattern_call)
    except Exception as error:
        pipe.send(HilumError(describe_error(error)))
        return
    pipe.send(analyzer.engine.description)

    def request_comparison(series_metadata: SeriesMetadata, findings: Findings) -> Comparison:
        pipe.send(_ComparisonRequest(series_metadata, findings))
        return pipe.recv()

    prefetcher = Prefetcher()
    with suppress(EOFError, ConnectionError):
        while task := _wait_for_task(pipe, prefetcher, analyzer):
            try:
                pipe.send(run_analysis_task(task, analyzer, request_comparison, prefetcher))
            except (IncompleteSeriesError, RefusedError, FileNotFoundError) as error:
                pipe.send(error)
            except OSError as error:
                pipe.send(OSError(error.strerror or describe_error(error)))
            except Exception as error:
                pipe.send(_ChildFailedError(describe_error(error)))


def _wait_for_task(pipe: Connection, prefetcher: Prefetcher, analyzer: Analyzer) -> AnalysisTask:
    """Prefetch the paths that arrive on `pipe` until a task does."""
    while True:
        if prefetcher.pending_paths:
            timeout_seconds = 0.0
            on_timeout = prefetcher.read_next_file
        elif prefetcher.is_analysis_pending:
            timeout_seconds = prefetcher.analysis_delay_seconds
            on_timeout = partial(prefetcher.analyze_series, analyzer)
        else:
            timeout_seconds = _PREFETCH_TTL_SECONDS
            on_timeout = prefetcher.clear
        if not pipe.poll(timeout_seconds):
            on_timeout()
        elif isinstance(message := pipe.recv(), Path):
            prefetcher.enqueue_file(message)
        else:
            return message


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
