import doctest
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import larder
from conftest import GAME, PLUGINS, ROOT

PACKAGE = Path(larder.__file__).parent


def test_it_is_installed_outside_the_checkout():
    assert PACKAGE.is_relative_to(sys.prefix)
    assert not PACKAGE.is_relative_to(ROOT)


def test_it_needs_only_the_c_and_cpp_libraries_of_the_system():
    binaries = [larder.COMMAND, PACKAGE / "lib/larder/larder-worker", *PACKAGE.rglob("*.so")]
    binaries.remove(PACKAGE / "lib/larder-http.so")  # which uses the system's libcurl, for its security updates
    listed = subprocess.run(["ldd", *binaries], capture_output=True, text=True, check=True).stdout
    needed = re.findall(r"(\S+)\.so\S* => (\S+)", listed)
    outside = {name for name, place in needed if not Path(place).is_relative_to(PACKAGE)}
    assert {"libc"} <= outside <= {"libc", "libm", "libgcc_s", "libstdc++"}


def test_the_command_is_a_script():
    script = Path(sys.prefix, "bin/larder")
    shown = subprocess.run([script, "cat", "credits.txt", "-m", GAME], capture_output=True, check=True)
    assert shown.stdout == (GAME / "credits.txt").read_bytes()
    assert subprocess.run([script, "nonsense"], capture_output=True, check=False).returncode == 2


def test_the_command_ends_quietly_when_its_reader_does(tmp_path):
    (tmp_path / "big.bin").write_bytes(bytes(4_000_000))
    command = [sys.executable, "-m", "larder", "cat", "big.bin", "-m", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == -signal.SIGPIPE


def test_a_checker_sees_the_types(tmp_path):
    (tmp_path / "game.py").write_text(
        "import larder\n"
        "scope = larder.Store(larder.Content()).scope()\n"
        "name: str = scope.load('hero', larder.Image).asset.width\n"
    )
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--cache-dir",
        ROOT / "build/cache/mypy-user",
        "game.py",
    ]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert re.match(r'game.py:3: error: .*expression has type "int".*\nFound 1 error', checked.stdout)


def test_the_manual_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "samples", tmp_path / "samples"))
    Path("plugins").mkdir()
    for name in ("dialogue.so", "waves.so"):
        shutil.copy(PLUGINS / name, "plugins")
    page = (ROOT / "docs/python.md").read_text().replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 0
    assert result.failed == 0
