"""The counts of requests and streams, in Prometheus's format.

A scrape reaches just one worker, so where there are several, each leaves its counts in a folder for the others.
"""

import asyncio
import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from operator import add
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clueref.api.limits import OpenStreams
from clueref.api.observer import BUCKETS, Tally, new_tally

if TYPE_CHECKING:
    from prometheus_client import Metric

MEDIA_TYPE = "text/plain; version=0.0.4"
SHARE_SECONDS = 1
GONE_AFTER_SECONDS = 5


class Metrics:
    def __init__(self, tally: Tally, streams: OpenStreams, folder: str | None) -> None:
        self._tally = tally
        self._streams = streams
        self._file = Path(folder, f"{os.getpid()}-{time.time_ns()}.json") if folder else None

    async def keep_sharing(self) -> None:
        while self._file:
            self._share(self._file)
            await asyncio.sleep(SHARE_SECONDS)

    def render(self) -> bytes:
        from prometheus_client import generate_latest  # A worker that is never scraped never loads it.

        return generate_latest(self)

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

        reports, tally = self._reports(), new_tally()
        for report in reports:
            for (method, route, status), counts in report["requests"]:
                tally[method, route, status] = list(map(add, tally[method, route, status], counts))
        names = ["method", "route", "status"]
        requests = CounterMetricFamily("clueref_requests", "Requests answered.", labels=names)
        times = HistogramMetricFamily("clueref_request_seconds", "Time to an answer's start.", labels=names)
        for key, (*counts, seconds) in sorted(tally.items()):
            labels = list(map(str, key))
            requests.add_metric(labels, sum(counts))
            times.add_metric(
                labels, list(zip([*map(str, BUCKETS), "+Inf"], accumulate(counts), strict=True)), seconds
            )
        yield from (requests, times)
        # A worker that has died keeps its requests, so that counts never fall, but holds no streams.
        streams = [report["streams"] for report in reports if report["at"] > time.time() - GONE_AFTER_SECONDS]
        yield GaugeMetricFamily("clueref_open_streams", "Event streams that are open.", sum(streams))
        yield GaugeMetricFamily("clueref_workers", "Worker processes that are running.", len(streams))

    def _reports(self) -> list[dict[str, Any]]:
        if self._file is None:
            return [self._report()]
        self._share(self._file)  # Or the next worker to be scraped could give lower counts than this one.
        others = (file for file in self._file.parent.glob("*.json") if file != self._file)
        return [self._report(), *(json.loads(file.read_bytes()) for file in others)]

    def _report(self) -> dict[str, Any]:
        return {"at": time.time(), "streams": self._streams.count, "requests": list(self._tally.items())}

    def _share(self, file: Path) -> None:
        with suppress(OSError):  # On a full disk, the others make do with the last report.
            (draft := file.with_suffix(".draft")).write_text(json.dumps(self._report()))
            draft.replace(file)
