import signal
import weakref

import pytest

import larder
from conftest import run_python


def listed(read):
    return larder.Content(larder.ListedSource({"a.json": 2}, read))


@pytest.mark.parametrize("data", [b"[]", bytearray(b"[]"), memoryview(b"[]")])
def test_a_file_may_be_any_bytes(data):
    assert listed({"a.json": data}.__getitem__).decode("a", larder.Json).value == []


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda _: 1 / 0, "ZeroDivisionError: division by zero"),
        (lambda _: "[]", "TypeError"),
        (lambda _: None, "TypeError"),
        (lambda _: b"[1]", "listed with 2 bytes, but opens with 3"),
    ],
)
def test_a_fault_in_a_source_is_a_problem_of_the_file(read, message):
    with pytest.raises(larder.LarderError, match=f"list/a.json.*{message}"):
        larder.Store(listed(read)).scope().batch().add("a.json").wait()


def test_an_interrupt_in_a_source_reaches_the_caller():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
    with pytest.raises(KeyboardInterrupt):
        listed(lambda _: signal.raise_signal(signal.SIGINT)).read("a.json")


def test_a_source_is_let_go_with_its_content():
    def read(_):
        return b"[]"

    content, watched = listed(read), weakref.ref(read)
    del read
    assert content.read("a.json") == b"[]"
    content.close()
    assert watched() is None


def test_a_source_may_close_the_store_that_is_reading_it():
    run_python("""
        import threading, larder
        added, closed = threading.Event(), threading.Event()
        def read(_):
            added.wait()
            store.close()
            closed.set()
            return b"1"
        store = larder.Store(larder.Content(larder.ListedSource({"a.json": 1}, read)))
        batch = store.scope().batch().add("a.json")
        added.set()
        closed.wait()
        assert len(list(batch)) == 1
    """)


def test_python_may_exit_while_threads_are_reading_a_source():
    run_python("""
        import threading, time, larder
        started = threading.Barrier(4)
        def read(_):
            time.sleep(0.002)
            return b"1"
        def read_for_ever():
            started.wait()
            while True:
                try:
                    content.read("0.json")
                except larder.LarderError:
                    time.sleep(0.001)
        content = larder.Content(larder.ListedSource({f"{i}.json": 1 for i in range(5000)}, read))
        batch = larder.Store(content, threads=4).scope().batch(larder.Json).add_folder()
        for _ in range(3):
            threading.Thread(target=read_for_ever, daemon=True).start()
        started.wait()
        while not batch.progress.ended:
            time.sleep(0.001)
    """)


def test_a_forked_child_may_drop_what_it_inherits_and_make_its_own():
    run_python("""
        import os, signal, sys, threading, warnings, larder
        warnings.filterwarnings("ignore", ".*multi-threaded")
        reading, done = threading.Event(), threading.Event()
        def read(_):
            reading.set()
            done.wait()
            return b"1"
        content = larder.Content(larder.ListedSource({"a.json": 1}, read))
        batch = larder.Store(content, threads=2).scope().batch(larder.Json).add_folder()
        reading.wait()
        if os.fork() == 0:
            signal.alarm(30)
            content = larder.Content(larder.ListedSource({"b.json": 1}, lambda _: b"2"))
            batch = larder.Store(content).scope().batch(larder.Json).add_folder()
            batch.wait()
            sys.exit(0)
        status = os.wait()[1]
        done.set()
        assert status == 0, status
    """)
