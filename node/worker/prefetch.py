"""Decode a series while it is being received, and analyze it when the transfer pauses, so that its run need not."""

import signal
from collections import deque
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hilum.models.analysis import Analysis, Analyzer
from hilum.node.loading import image_type
from hilum.node.loading.frames import list_frames
from hilum.node.loading.instance import Instance
from hilum.node.loading.series import SliceStack, select_axial_stack

_MAX_DECODED_BYTES = 400 * 2**20
_READ_TIMEOUT_SECONDS = 20
_INITIAL_ANALYSIS_DELAY_SECONDS = 0.5

_FileSignature = tuple[int, int, int]  # inode, size and ctime
# An instance and a frame number. Instances compare by identity, so a file that is read again has another key.
_FrameKey = tuple[Instance, int | None]


@dataclass(frozen=True)
class _EarlyAnalysis:
    frame_keys: list[_FrameKey]
    analysis: Analysis


@dataclass
class PrefetchedSeries:
    instances: dict[Path, Instance]
    _early_analysis: _EarlyAnalysis | None

    def pop_analysis(self, stack: SliceStack) -> Analysis | None:
        """Return the analysis of exactly the frames of `stack`, if there is one. The caller may modify it."""
        candidate = self._early_analysis
        if not candidate or candidate.frame_keys != [(frame.instance, frame.number) for frame in stack.frames]:
            return None
        self._early_analysis = None
        return candidate.analysis


class Prefetcher:
    """Caches the instances of one series. It is only an optimization: a run does the rest, and reports any errors."""

    def __init__(self) -> None:
        self.pending_paths = deque[Path]()
        self.is_analysis_pending = False
        self.analysis_delay_seconds = _INITIAL_ANALYSIS_DELAY_SECONDS  # the pause after which to call `analyze_series`
        self._series_directory: Path | None = None
        self._cache: dict[Path, tuple[_FileSignature, Instance]] = {}
        self._decoded_bytes = 0
        self._early_analysis: _EarlyAnalysis | None = None

    def enqueue_file(self, path: Path) -> None:
        """Add `path` to `pending_paths`. A file from another directory starts a new series, and clears the cache."""
        if path.parent != self._series_directory:
            self.clear()
            self._series_directory = path.parent
        self.pending_paths.append(path)
        self.is_analysis_pending = True
        self._early_analysis = None

    def read_next_file(self) -> None:
        """Cache the first of `pending_paths`, unless it is unreadable or the cache is full."""
        path = self.pending_paths.popleft()
        signal.alarm(_READ_TIMEOUT_SECONDS)  # terminates a hung process, since no run's timeout applies here
        with suppress(Exception):
            if self._decoded_bytes < _MAX_DECODED_BYTES:
                self._cache[path] = _get_file_signature(path), self._load_instance(path)
        signal.alarm(0)

    def analyze_series(self, analyzer: Analyzer) -> None:
        """Analyze the cached instances, on the assumption that they are the whole series."""
        self.is_analysis_pending = False
        self.analysis_delay_seconds *= 2  # so that a slow sender causes few needless analyses
        # Selecting a stack may change its instances' UIDs, so it gets copies.
        originals = {copy(instance): instance for _, instance in self._cache.values()}
        with suppress(Exception):
            stack = select_axial_stack(list(originals))
            header = stack.first_instance.header
            if len(stack.frames) * header.Rows * header.Columns * np.int16().nbytes >= _MAX_DECODED_BYTES:
                return
            volume = stack.decode_volume()
            frame_keys = [(originals[frame.instance], frame.number) for frame in stack.frames]
            for (instance, frame_number), hu in zip(frame_keys, volume.hu, strict=True):
                if frame_number is None:
                    instance.prefetched_hu = hu  # frees the separate array
            self._early_analysis = _EarlyAnalysis(frame_keys, analyzer.analyze_volume(volume))

    def pop_series(self, paths: list[Path]) -> PrefetchedSeries:
        """Return the cached instances of those `paths` that have not changed since, and clear the cache."""
        cached = {path: self._cache[path] for path in paths if path in self._cache}
        early_analysis = self._early_analysis
        self.clear()
        instances = {
            path: instance for path, (signature, instance) in cached.items() if signature == _get_file_signature(path)
        }
        return PrefetchedSeries(instances, early_analysis)

    def clear(self) -> None:
        self.pending_paths.clear()
        self.is_analysis_pending = False
        self.analysis_delay_seconds = _INITIAL_ANALYSIS_DELAY_SECONDS
        self._cache = {}
        self._decoded_bytes = 0
        self._early_analysis = None

    def _load_instance(self, path: Path) -> Instance:
        instance = Instance.from_file(path, path.name)
        first_frame, *other_frames = list_frames(instance)
        instance.uid  # noqa: B018  (caches the UID, which is a hash of the file if the header has none)
        if not other_frames and not image_type.get_exclusion_reason(first_frame):
            hu = np.empty((instance.header.Rows, instance.header.Columns), np.int16)
            first_frame.decode_into(hu)
            instance.prefetched_hu = hu
            self._decoded_bytes += hu.nbytes
        return instance


def _get_file_signature(path: Path) -> _FileSignature:
    stat = path.stat()
    return stat.st_ino, stat.st_size, stat.st_ctime_ns
