import json
import random
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

import pytest

from servers import ROOT, WRITE_TOKEN, Nginx, Process, contents, environment

BUILD = ROOT / "build/release"
LARDER = BUILD / "bin/larder"

RULES = """
[.tga]
outExt = png
func = convert

[.txt]
outExt = upper
exec = sh tool.sh %i %o
depends = tool.sh
"""

# Where HOLD names a file, the tool makes it at any input called `*hold*`, and waits until it is gone.
TOOL = """
case $1 in *hold*) if [ -n "$HOLD" ]; then : >"$HOLD"; while [ -e "$HOLD" ]; do sleep 0.02; done; fi ;; esac
tr a-z A-Z <"$1" >"$2"
"""


def picture(seed):
    chance = random.Random(seed)
    width, height = chance.randint(1, 60), chance.randint(1, 60)
    return struct.pack("<2xB9xHHBB", 2, width, height, 32, 8) + chance.randbytes(width * height * 4)


class Checkout:
    """A folder in which `game` is cooked to `out`."""

    def __init__(self, folder, options):
        self.folder = folder
        self.options = ["-i", "game", "-o", "out", *options]

    def write(self, path, content):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def copy(self):
        """Elsewhere, with other times, and never cooked."""
        folder = Path(tempfile.mkdtemp(dir=self.folder.parent)) / "another checkout"
        uncooked = shutil.ignore_patterns("out", ".out.larder")
        shutil.copytree(self.folder, folder, copy_function=shutil.copy, ignore=uncooked)
        return Checkout(folder, self.options[4:])

    def run(self, *options, command=LARDER, **variables):
        words = [command, "cook", *self.options, *options]
        env = environment(**variables)
        return subprocess.run(
            words, cwd=self.folder, env=env, capture_output=True, text=True, timeout=120, check=False
        )

    def cook(self, *options, status=0, **variables):
        done = self.run("--json", *options, **variables)
        assert done.returncode == status, done.stdout + done.stderr
        assert WRITE_TOKEN not in done.stdout + done.stderr
        return Report(json.loads(done.stdout))

    def start(self, *options, **variables):
        words = [LARDER, "cook", *self.options, *options]
        return Process(words, self.folder / "log", cwd=self.folder, env=environment(**variables))

    def output(self):
        return contents(self.folder / "out")

    def is_as_cooked_alone(self):
        alone = self.copy()
        alone.cook()
        return alone.output() and alone.output() == self.output()


class Report(dict):
    def made(self):
        return self["updated"] - self["cached"] - self["downloaded"]

    def only_problem(self, severity, code):
        (problem,) = self["problems"]
        assert (problem["severity"], problem["code"]) == (severity, code), problem
        return f"{problem['file']}: {problem['message']}"


@pytest.fixture
def game(tmp_path):
    """The sample game, with a third party's plugin, side files and settings, and more pictures."""
    checkout = Checkout(tmp_path / "first", ["--plugin", "dialogue.so"])
    shutil.copytree(ROOT / "samples/game", checkout.folder / "game")
    shutil.copy(BUILD / "samples/dialogue.so", checkout.folder)
    for number in range(40):
        checkout.write(f"game/pictures/{number}.tga", picture(number))
    return checkout


@pytest.fixture
def ruled(tmp_path):
    """Cooked by a conversion and by a command."""
    checkout = Checkout(tmp_path / "ruled", ["-c", "rules.conf"])
    checkout.write("rules.conf", RULES)
    checkout.write("tool.sh", TOOL)
    for number in range(10, 50):
        checkout.write(f"game/{number}.tga", picture(number))
        checkout.write(f"game/{number}{'hold' if number % 10 == 9 else ''}.txt", f"text {number}")
    return checkout


@pytest.fixture
def nginx(tmp_path):
    with Nginx(tmp_path / "nginx") as server:
        yield server


@pytest.fixture
def shared(nginx):
    return ["--remote-cache", nginx.url]
