"""Cooking as a team: a warm shared cache against a cold cook, and Dask against threads.

usage: team.py GAME.zip [ROUNDS]
"""

import filecmp
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "team"))
from servers import ROOT, Cluster, Nginx, dask_environment

LARDER = ROOT / "build/release/bin/larder"
MACHINES = 32


class Bench:
    def __init__(self, folder, nginx):
        self.folder = folder
        self.nginx = nginx
        self.shared = ["--remote-cache", nginx.url]
        self.best = {}

    def time(self, name, words, output="out", fresh=True, warm=False):
        """Keeps the best seconds, with the CPU seconds of the command and of nginx. Gives what was printed."""
        if fresh:
            for stale in (output, f".{output}.larder"):
                shutil.rmtree(self.folder / stale, ignore_errors=True)
        if not warm:
            for entry in self.nginx.entries():
                entry.unlink()
        os.sync()
        used, served, start = cpu_seconds(), self.nginx_seconds(), time.perf_counter()
        done = subprocess.run(
            [*words, "-i", "game", "-o", output],
            cwd=self.folder,
            env=dask_environment(self.folder),
            capture_output=True,
            text=True,
            check=False,
        )
        taken = (time.perf_counter() - start, cpu_seconds() - used, self.nginx_seconds() - served)
        if done.returncode != 0 or "remote-cache" in done.stderr or "larder-dask: warning" in done.stderr:
            sys.exit(f"{name} failed:\n{done.stderr}")
        self.best[name] = min(self.best.get(name, taken), taken)
        return done.stdout

    def nginx_seconds(self):
        used = psutil.Process(self.nginx.process.pid).cpu_times()
        return used.user + used.system

    def time_shared(self, name, words, **options):
        printed = self.time(name, [*words, *self.shared], **options)
        expected, got = files_in(self.folder / "expected"), files_in(self.folder / "out")
        same, _, _ = filecmp.cmpfiles(self.folder / "expected", self.folder / "out", got, shallow=False)
        if same != expected or got != expected or f" {len(expected)} from the shared cache" not in printed:
            sys.exit(f"{name} gives other results, or did not get them all from the shared cache")

    def row(self, name, target=None):
        seconds = self.best[name][0]
        ratio = self.best["Cold, -j2"][0] / seconds
        met = target is None or ratio >= target
        verdict = f"   target {target}x: {'met' if met else 'MISSED'}" if target else ""
        print(f"  {name:<44}{seconds * 1000:>10.2f} ms {ratio:>8.2f}x{verdict}")
        return met


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def files_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def print_limit(best):
    """On one machine, no scheduler can do with less."""
    stages = [best[name] for name in ("list", "one part", "Warm shared cache")]
    listing, cooking, collecting = (cpu for _, cpu, _ in stages)
    serving, cold = sum(served for _, _, served in stages), best["Cold, -j2"][1]
    print(f"  CPU: listing {listing:.2f} s, one part for all {cooking:.2f} s, collecting {collecting:.2f} s,")
    ratio = (listing + cooking + collecting + serving) / cold
    print(f"  nginx {serving:.2f} s: without Dask, {ratio:.2f} times the {cold:.2f} s of a cold cook")


def print_estimate(best, tasks, megabytes):
    """The model of docs/team-cook.md."""
    work, serial = best["one part"][1], best["list"][0] + best["Warm shared cache"][0]
    per_part = best["empty part"][0]
    print(f"  {tasks} tasks give {megabytes:.0f} MB of entries")
    largest = best["largest task"][0]
    print(f"  A task costs a worker {work / tasks * 1000:.2f} ms of CPU, the largest {largest * 1000:.0f} ms")
    print(f"  A part costs {per_part * 1000:.0f} ms more; listing and collecting take {serial:.2f} s")
    for cores in (2, 8):
        spread = max(work / (MACHINES * cores) + 8 * per_part, largest)
        print(f"  Estimate, not measured, for {MACHINES} machines of {cores} cores: {serial + spread:.1f} s")


def main(archive, rounds=3):
    cook = [LARDER, "cook", "-j2"]
    dask = ["larder-dask", "--workers", "2"]
    with tempfile.TemporaryDirectory() as name, Nginx(Path(name, "nginx")) as nginx:
        folder = Path(name)
        with zipfile.ZipFile(archive) as game:
            game.extractall(folder / "game")
        bench = Bench(folder, nginx)
        for _ in range(int(rounds)):
            bench.time("Cold, -j2", cook, output="expected")
            bench.time_shared("Dask, two workers, starting its own cluster", dask)
            with Cluster(Path(tempfile.mkdtemp(dir=folder), "cluster")) as cluster:
                workers = [cluster.add_worker(name) for name in ("one", "two")]
                for worker in workers:
                    worker.wait_until(lambda worker=worker: "Registered to" in worker.log.read_text())
                bench.time_shared(
                    "Dask, two worker processes, waiting", [*dask, "--scheduler", cluster.address]
                )

            bench.time("list", [*cook, "--list", "work"])
            tasks = (folder / "work").read_text().count("\ntask\t")
            part = [*cook, *bench.shared, "--work", "work", "--part"]
            bench.time("empty part", [*part, f"{tasks + 1}/{tasks + 1}"])
            # The largest source need not be the dearest, so each of the first few is tried.
            for number in range(1, min(tasks, 20) + 1):
                bench.time(number, [*part, f"{number}/{tasks}"])
            bench.best["largest task"] = max(bench.best[number] for number in range(1, min(tasks, 20) + 1))
            bench.time("one part", [*part, "1/1"])
            bench.time_shared("Warm shared cache", cook, warm=True)

        print(f"Cook {Path(archive).name} as a team, with nginx on loopback")
        bench.row("Cold, -j2")
        met = [
            bench.row("Warm shared cache", 5),
            bench.row("Dask, two workers, starting its own cluster", 0.8),
            bench.row("Dask, two worker processes, waiting", 0.8),
        ]
        print_limit(bench.best)
        print_estimate(bench.best, tasks, sum(entry.stat().st_size for entry in nginx.entries()) / 1e6)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if 2 <= len(sys.argv) <= 3 else __doc__)
