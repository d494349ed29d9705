"""The command `larder-dask`: a cook whose pending work is spread over a Dask cluster.

The work is listed here, cooked in parts on the workers into the shared cache, and collected by an ordinary
cook. That one also does whatever the workers did not, so nothing that happens to them can change its output.
"""

from __future__ import annotations

import argparse
import contextlib
import heapq
import json
import logging
import os
import queue
import subprocess
import sys
import tempfile
import time
import uuid
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import COMMAND

if TYPE_CHECKING:
    from distributed import Client, Future

__all__ = ["main"]

# More parts even out the end of a cook; each costs a process, and a walk of the tree.
_PARTS_PER_THREAD = 8
_SECONDS_WITHOUT_WORKERS = 60
# Dask would otherwise wake hundreds of times a second, to take samples that nobody looks at.
_WITHOUT_DASHBOARD = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "1h",
}


@dataclass(frozen=True)
class _Job:
    """What all parts share. It passes through the scheduler, so the token is never in it."""

    arguments: list[str]
    folder: str
    parts: int
    threads_by_host: dict[str, int]


@dataclass(frozen=True)
class _Outcome:
    name: str
    address: str
    cooked: int = 0
    refusal: str = ""
    first_failure: str = ""


def _cook_part(number: int, job: _Job, work_list: bytes) -> _Outcome:
    """Runs on a worker, whose own environment gives the token and, if it has one, its checkout."""
    from distributed import get_worker

    worker = get_worker()
    name, address = str(worker.name), worker.address
    threads = max(1, _cores() // job.threads_by_host.get(worker.ip, worker.state.nthreads))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "work")
        path.write_bytes(zlib.decompress(work_list))
        part = ["--work", str(path), "--part", f"{number}/{job.parts}"]
        try:
            _, report = _cook_quietly(
                ["-j", str(threads), *part, *job.arguments], os.environ.get("LARDER_CHECKOUT", job.folder)
            )
        except OSError as error:
            return _Outcome(name, address, refusal=str(error))

    # A file that fails would mostly fail anywhere, and the last cook tries it. Any other error is the worker's.
    errors = [problem for problem in report["problems"] if problem["severity"] == "error"]
    for problem in errors:
        if problem["code"] in ("differs", "remote-cache") or not report.get("failed"):
            return _Outcome(name, address, refusal=_line(problem))
    cooked = report["updated"] - report["downloaded"]
    return _Outcome(name, address, cooked=cooked, first_failure=_line(errors[0]) if errors else "")


def _cook_quietly(arguments: Sequence[str], folder: str) -> tuple[int, dict[str, Any]]:
    """Gives the exit status and the JSON document."""
    done = subprocess.run(
        [COMMAND, "cook", "--json", *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        check=False,
    )
    if done.returncode not in (0, 1, 2):
        raise RuntimeError(f"larder cook ended with status {done.returncode}")
    # A rule's command may have printed before it.
    start = max(done.stdout.rfind(key) for key in (b'{"updated":', b'{"listed":', b'{"problems":'))
    return done.returncode, json.loads(done.stdout[start:])


def _cores() -> int:
    from dask.system import CPU_COUNT

    return int(CPU_COUNT)


def _line(problem: dict[str, Any]) -> str:
    return ": ".join(text for text in (problem["file"], problem["message"]) if text)


def _say(text: str) -> None:
    """Much of it is a worker's text, which must not drive the terminal."""
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
    clear_progress = "\r\x1b[K" if sys.stderr.isatty() else ""
    print(f"{clear_progress}larder-dask: {shown}", file=sys.stderr, flush=True)


class _Spreader:
    """Gives each free thread the next part. Dask would queue parts behind a long one while a worker is idle."""

    def __init__(self, client: Client, job: _Job, work_list: bytes) -> None:
        self._client = client
        self._job = job
        self._work_list = client.submit(bytes, zlib.compress(work_list, 1), pure=False)
        self._ended: queue.SimpleQueue[Future[_Outcome]] = queue.SimpleQueue()
        # The number of each part, and the worker that it was meant for.
        self._running: dict[Future[_Outcome], tuple[int, str]] = {}
        self._unplaced = list(range(1, job.parts + 1))  # a heap: the first parts have the largest sources
        self._refused: set[str] = set()
        self.failures: dict[str, str] = {}  # the first on each worker
        self._cooked: Counter[str] = Counter()

    def run(self) -> None:
        last_seen = time.monotonic()
        while self._running or self._unplaced:
            present = self._client.nthreads()
            last_seen = time.monotonic() if present else last_seen
            if usable := {address: present[address] for address in present.keys() - self._refused}:
                self._place(Counter(usable) - Counter(address for _, address in self._running.values()))
            elif present or time.monotonic() - last_seen > _SECONDS_WITHOUT_WORKERS:
                _say("warning: no worker is left, so the rest is cooked here")
                break
            with contextlib.suppress(queue.Empty):
                self._take(self._ended.get(timeout=1))
            self._show_progress()
        busy = +self._cooked
        _say(f"{busy.total()} cooked by {len(busy)} of the workers")

    def _place(self, free_threads: Counter[str]) -> None:
        for address in islice(free_threads.elements(), len(self._unplaced)):
            number = heapq.heappop(self._unplaced)
            future = self._client.submit(
                _cook_part,
                number,
                self._job,
                self._work_list,
                key=f"larder-part-{uuid.uuid4().hex}",
                workers=[address],
                allow_other_workers=True,  # should that one be lost
                retries=2,
            )
            self._running[future] = (number, address)
            future.add_done_callback(self._ended.put)

    def _take(self, future: Future[_Outcome]) -> None:
        number, _ = self._running.pop(future)
        try:
            outcome = future.result()
        except Exception as error:  # whatever it was, and on whichever machine
            _say(f"warning: part {number} of {self._job.parts} is left to be cooked here: {error}")
            return
        self._cooked[outcome.name] += outcome.cooked
        if outcome.first_failure:
            self.failures.setdefault(outcome.name, outcome.first_failure)
        if outcome.refusal:
            heapq.heappush(self._unplaced, number)
            if outcome.address not in self._refused:
                self._refused.add(outcome.address)
                _say(f"warning: the worker '{outcome.name}' is refused: {outcome.refusal}")

    def _show_progress(self) -> None:
        if sys.stderr.isatty():
            done = self._job.parts - len(self._running) - len(self._unplaced)
            print(f"\r{done} of {self._job.parts} parts", end="", file=sys.stderr, flush=True)


@contextlib.contextmanager
def _connect(scheduler: str | None, workers: int | None) -> Iterator[Client]:
    import dask.config
    from distributed import Client, LocalCluster

    with contextlib.ExitStack() as stack:
        if scheduler is None:
            stack.enter_context(dask.config.set(_WITHOUT_DASHBOARD))
            # Threads will do, since a worker only waits for a command. Whoever can reach a scheduler can run
            # code on its workers, and others may share this machine: hence the throwaway certificate.
            cluster = LocalCluster(
                n_workers=workers or _cores(),
                threads_per_worker=1,
                processes=False,
                host="127.0.0.1",
                protocol="tls://",
                security=True,
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                worker_dashboard_address=None,
                memory_limit=0,
                silence_logs=logging.ERROR,
            )
            stack.enter_context(cluster)
        client = stack.enter_context(Client(scheduler or cluster))
        client.wait_for_workers(workers or 1, timeout=_SECONDS_WITHOUT_WORKERS)
        yield client


def _spread(client: Client, arguments: list[str], work_list: bytes, tasks: int) -> dict[str, str]:
    """Gives the first failure on each worker that had one."""
    from distributed.comm.addressing import get_address_host

    threads: Counter[str] = Counter()
    for address, count in client.nthreads().items():
        threads[get_address_host(address)] += count
    parts = min(tasks, max(threads.total(), 1) * _PARTS_PER_THREAD)
    spreader = _Spreader(client, _Job(arguments, str(Path.cwd()), parts, dict(threads)), work_list)
    spreader.run()
    return spreader.failures


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number from 1 up")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="larder-dask",
        usage="%(prog)s [--scheduler ADDRESS] [--workers N] --remote-cache URL -i DIR -o DIR [OPTION]...",
        description="Run `larder cook`, whose options this takes, on a Dask cluster.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="by default, a cluster is started on this machine"
    )
    parser.add_argument(
        "--workers", metavar="N", type=_count, help="how many to start or, with --scheduler, await"
    )
    parser.add_argument("--remote-cache", metavar="URL", required=True, help="through which the results travel")
    return parser


def main(words: Sequence[str] | None = None) -> int:
    """Runs the command, and gives its exit status."""
    try:
        return _cook(words)
    except KeyboardInterrupt:
        return 130


def _cook(words: Sequence[str] | None) -> int:
    parser = _parser()
    own, rest = parser.parse_known_args(words)
    if "--remote-read-only" in rest:
        parser.error("the workers' results must be written to the shared cache; drop --remote-read-only")
    arguments = ["--remote-cache", own.remote_cache, *rest]

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "work")
        status, report = _cook_quietly(["--list", str(path), *arguments], str(Path.cwd()))
        if status != 0:
            for problem in report["problems"]:
                _say(f"{problem['severity']}: {_line(problem)}")
            return status
        work_list = path.read_bytes()

    failures: dict[str, str] = {}
    if report["listed"] > 0:
        try:
            with _connect(own.scheduler, own.workers) as client:
                failures = _spread(client, arguments, work_list, report["listed"])
        except ImportError as error:
            _say(f"error: {error}; install larder[dask]")
            return 1
        except (OSError, ValueError) as error:
            _say(f"error: the cluster cannot be used: {error}")
            return 1
    status = subprocess.run([COMMAND, "cook", *arguments], check=False).returncode
    if status == 0:
        for name, failure in failures.items():
            _say(f"warning: files that cook here failed on the worker '{name}', such as {failure}")
    return status
