import threading

import pytest

import larder
from conftest import run_python


def numbers(count, read=str.encode):
    """Content whose files are 0000.json and on, each holding its number in four bytes."""
    sizes = {f"{i:04}.json": 4 for i in range(count)}
    return larder.Content(larder.ListedSource(sizes, lambda path: read(f"{int(path[:4]):4}")))


def test_a_listed_file_passes_for_its_path(content):
    file = content.files("tiles", larder.Image)[0]
    scope = larder.Store(content).scope()
    assert file in content
    assert len(content.read(file)) == file.size
    assert larder.describe(content.decode(file)).path == "tiles/meadow.png"
    assert scope.batch().add(file).wait() == {file.path: scope.load(file)}
    with pytest.raises(TypeError):  # it is no path on disk
        content.host.decode(file)


def test_the_files_of_a_kind_are_those_that_are_decoded():
    names = ["A.PNG", "a.png.txt", "apng", "b.jpeg", "in/.png", "in/c.tga"]
    content = larder.Content(larder.ListedSource(dict.fromkeys(names, 0), lambda _: b""))
    for recursive, expected in ((True, ["A.PNG", "b.jpeg", "in/c.tga"]), (False, ["A.PNG", "b.jpeg"])):
        assert [each.path for each in content.files("", larder.Image, recursive=recursive)] == expected
        assert [each.path for each in content.decode_folder("", larder.Image, recursive=recursive)] == expected


def test_a_wrong_folder_or_kind_raises_at_once(content):
    with pytest.raises(larder.NotFoundError, match="nowhere"):
        content.decode_folder("nowhere", larder.Image)
    with pytest.raises(larder.LarderError, match=r"did you mean 'larder\.image'"):
        content.decode_folder("", "larder.imag")
    with pytest.raises(larder.LarderError, match=r"did you mean 'larder\.image'"):
        content.files(kind="larder.imag")
    assert list(content.decode_folder("ui", larder.Sound)) == []


@pytest.mark.parametrize("threads", [1, 4])
def test_a_folder_comes_in_order(threads):
    decoded = numbers(1000).decode_folder("", larder.Json, threads=threads)
    assert [each.asset.value for each in decoded] == list(range(1000))


def test_a_broken_file_raises_only_when_its_asset_is_wanted(game):
    (game / "sprites/miller.png").write_text("oops")
    small = {"image": {"max_size": 4}}
    hero, miller, slime = larder.Content(game).decode_folder("sprites", larder.Image, settings=small)
    assert (hero.ok, miller.ok, slime.ok, hero.asset.width) == (True, False, True, 4)
    assert miller.problems[0].file == "game/sprites/miller.png"
    with pytest.raises(larder.LarderError, match=r"miller\.png"):
        _ = miller.asset


def test_a_folder_is_decoded_on_many_threads():
    both = threading.Barrier(2, timeout=60)

    def read(text):
        both.wait()
        return text.encode()

    assert [each.ok for each in numbers(2, read).decode_folder("", larder.Json, threads=2)] == [True, True]


def test_decoding_keeps_little_ahead_and_stops_when_it_is_dropped():
    reads = []
    content = numbers(5000, lambda text: reads.append(text) or text.encode())
    decoded = content.decode_folder("", larder.Json, threads=1)
    assert len(list(content.decode_folder("", larder.Json, threads=1))) == 5000  # time to run ahead
    del decoded
    assert 5000 < len(reads) < 5500


def test_a_source_may_drop_the_folder_that_is_reading_it():
    run_python("""
        import threading, larder
        started, dropped = threading.Event(), threading.Event()
        def read(path):
            if path == "b.json":
                started.wait()
                folders.clear()
                dropped.set()
            return b"1"
        source = larder.ListedSource({"a.json": 1, "b.json": 1}, read)
        folders = [larder.Content(source).decode_folder("", larder.Json, threads=1)]
        started.set()
        dropped.wait()
    """)


def test_python_may_exit_in_the_middle_of_a_folder():
    run_python("""
        import larder
        source = larder.ListedSource({f"{i}.json": 1 for i in range(5000)}, lambda _: b"1")
        decoded = larder.Content(source).decode_folder("", larder.Json)
        next(decoded)
    """)
