"""larder-dask, with a real scheduler and real workers."""

import re

import pytest

from conftest import picture
from servers import WRITE_TOKEN, Cluster, Process, dask_environment, free_port


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path / "cluster") as started:
        yield started
    for log in started.folder.glob("*.log"):
        assert WRITE_TOKEN not in log.read_text()


@pytest.fixture(autouse=True)
def nothing_leaves_loopback(tmp_path):
    yield
    assert [path.read_text() for path in tmp_path.rglob("strays")] == []


def drive(checkout, *options, **variables):
    words = ["larder-dask", *checkout.options, *options]
    env = dask_environment(checkout.folder, **variables)
    return Process(words, checkout.folder / "log", cwd=checkout.folder, env=env)


def all_came_from_workers(checkout, printed):
    count = len(checkout.output())
    return f"{count} files updated, {count} from the shared cache" in printed and checkout.is_as_cooked_alone()


def test_a_local_cluster_gives_the_bytes_of_a_local_cook(game, shared):
    with drive(game, *shared, "--workers", "2") as driver:
        printed = driver.finish()
    assert f"{len(game.output())} cooked by 2 of the workers" in printed
    assert all_came_from_workers(game, printed) and "warning" not in printed.lower()

    with drive(game, *shared) as with_nothing_to_do:
        assert with_nothing_to_do.finish() == ""


def test_the_largest_source_is_started_first_and_holds_up_no_other_part(ruled, shared, cluster, tmp_path):
    log, hold = tmp_path / "started", tmp_path / "hold"
    hold.touch()
    ruled.write("game/large.txt", "x" * 1_000_000)
    wait = f'case $1 in *large*) while [ -e "{hold}" ]; do sleep 0.02; done ;; esac'
    ruled.write("tool.sh", f'echo "$1" >>"{log}"; {wait}; cp "$1" "$2"')
    for name in ("one", "two"):
        cluster.add_worker(name)
    with drive(ruled, *shared, "--scheduler", cluster.address, "--workers", "2") as driver:
        driver.wait_until(lambda: log.exists() and len(log.read_text().split()) == 41)
        hold.unlink()
        driver.finish()
    assert "game/large.txt" in log.read_text().split()[:30]


def test_the_parts_of_a_worker_that_is_killed_go_to_another(ruled, shared, cluster, tmp_path):
    hold = tmp_path / "held"
    doomed = cluster.add_worker("doomed", HOLD=hold, TMPDIR=tmp_path)
    with drive(ruled, *shared, "--scheduler", cluster.address) as driver:
        driver.wait_until(hold.exists)
        doomed.kill()
        cluster.add_worker("heir", LARDER_CHECKOUT=ruled.copy().folder)
        printed = driver.finish()
    assert all_came_from_workers(ruled, printed) and "warning" not in printed


def test_parts_that_were_kept_from_one_worker_outlive_the_other(ruled, shared, cluster, tmp_path):
    hold = tmp_path / "held"
    doomed = cluster.add_worker("doomed", HOLD=hold, TMPDIR=tmp_path)
    cluster.add_worker("astray", LARDER_CHECKOUT=tmp_path / "nowhere")
    with drive(ruled, *shared, "--scheduler", cluster.address, "--workers", "2") as driver:
        driver.wait_until(lambda: hold.exists() and "'astray' is refused" in driver.log.read_text())
        heir = cluster.add_worker("heir")
        heir.wait_until(lambda: "Registered to" in heir.log.read_text())
        doomed.kill()
        assert all_came_from_workers(ruled, driver.finish())


def test_workers_that_differ_are_refused_by_name_and_the_others_do_their_parts(game, shared, cluster):
    stale, rebuilt = game.copy(), game.copy()
    stale.write("game/_folder.meta", "{}")
    rebuilt.write("dialogue.so", (game.folder / "dialogue.so").read_bytes() + b"rebuilt")
    cluster.add_worker("sound")
    cluster.add_worker("stale", LARDER_CHECKOUT=stale.folder)
    cluster.add_worker("rebuilt", LARDER_CHECKOUT=rebuilt.folder)
    with drive(game, *shared, "--scheduler", cluster.address, "--workers", "3") as driver:
        printed = driver.finish()
    refusals = sorted(re.findall("the worker '(.*)' is refused: (.*?): this", printed))
    assert refusals == [("rebuilt", "acme.dialogue"), ("stale", "game/_folder.meta")]
    assert all_came_from_workers(game, printed)


def test_without_the_cache_the_cook_is_finished_here(game):
    with drive(game, "--remote-cache", f"http://127.0.0.1:{free_port()}", "--workers", "1") as driver:
        assert "the rest is cooked here" in driver.finish()
    assert game.is_as_cooked_alone()


def test_a_broken_file_is_reported_once_and_is_no_fault_of_a_worker(ruled, shared):
    ruled.write("game/broken.tga", picture(0)[:20])
    with drive(ruled, *shared, "--workers", "1") as driver:
        assert driver.process.wait() == 1
    printed = driver.log.read_text()
    assert printed.count("broken.tga") == 1 and "80 from the shared cache, 1 failed" in printed


def test_a_worker_on_which_good_files_fail_is_named(ruled, shared, cluster):
    ruled.write("tool.sh", 'test -z "$LAME" && cp "$1" "$2"')
    cluster.add_worker("lame", LAME="yes")
    with drive(ruled, *shared, "--scheduler", cluster.address) as driver:
        assert "failed on the worker 'lame'" in driver.finish()
    assert ruled.is_as_cooked_alone()


def test_wrong_usage_and_a_missing_scheduler_are_told(game, shared):
    nobody = ["--scheduler", f"tcp://127.0.0.1:{free_port()}"]
    for options, status, complaint in [
        ([], 2, "--remote-cache"),
        ([*shared, "--codec", "zsdt"], 2, "zstd"),
        ([*shared, *nobody], 1, "the cluster cannot be used"),
    ]:
        with drive(game, *options, DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="0.2s") as driver:
            assert driver.process.wait() == status
        assert complaint in driver.log.read_text() and "Traceback" not in driver.log.read_text()
