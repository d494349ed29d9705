"""Measures the installed Python package.

usage: python.py DATA_FOLDER

The folder's games.txt names its games' zips, one a line.
"""

import io
import json
import sys
import time
import timeit
import warnings
import zipfile
import zlib
from pathlib import Path

import numpy as np
import PIL.Image

import larder

ROUNDS = 5
TARGET = 3
MOST_GROWTH = 4  # of the cost of each file; the caches and the collector give json.loads about 2
SAMPLES = Path(__file__).parents[2] / "samples/game"


def with_pillow(archive):
    with zipfile.ZipFile(archive) as files:
        for name in files.namelist():
            if name.endswith(".png"):
                with files.open(name) as file, PIL.Image.open(file, formats=["PNG"]) as image:
                    yield name, as_rgba8(image)


def as_rgba8(image):
    if image.mode == "I;16":  # which convert() would clip, where others keep the high byte
        image = PIL.Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return np.asarray(image if image.mode == "RGBA" else image.convert("RGBA"))


def with_larder(archive, host):
    with larder.Content(archive, host=host) as content:
        for file in content.files():
            if file.path.endswith(".png"):
                yield file.path, content.decode(file, larder.Image).array


def compare_images(archive, host):
    contenders = {
        "zipfile + Pillow": lambda: with_pillow(archive),
        "Larder": lambda: with_larder(archive, host),
    }
    theirs, ours = ({name: (it.shape, zlib.crc32(it)) for name, it in work()} for work in contenders.values())
    if not ours:
        sys.exit(f"{archive.name} has no PNGs")
    if differences := theirs.items() ^ ours.items():
        sys.exit(f"{archive.name}: Pillow and Larder give different results for {min(differences)[0]}")

    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(ROUNDS):
        for name, work in contenders.items():
            start = time.process_time()
            sum(array.size for _, array in work())
            best[name] = min(best[name], time.process_time() - start)

    print(f"{archive.name}: {len(ours)} PNGs into NumPy, in CPU time on one thread")
    for name, seconds in best.items():
        print(f"  {name:<44}{seconds * 1e3:>10.2f} ms")
    ratio = best["zipfile + Pillow"] / best["Larder"]
    print(f"  {ratio:>65.2f}x   target {TARGET}x: {'met' if ratio >= TARGET else 'MISSED'}")
    return ratio >= TARGET


def time_calls(host):
    content = larder.Content(SAMPLES, host=host)
    scope = larder.Store(content).scope()
    handle = scope.load("sprites/hero.png", larder.Image)
    names = {"larder": larder, "host": host, "content": content, "scope": scope, "handle": handle}
    names |= {"image": handle.asset, "model": content.decode("models/mill.gltf")}
    print("One call from Python")
    for call in (
        "'sprites/hero.png' in content",
        "scope.load('sprites/hero.png', larder.Image)",
        "handle.asset",
        "image.width",
        "image.pixels",
        "image.array",
        "model.nodes[0].name",
        "content.read('credits.txt')",
        "host.decode('a', 'larder.bytes', data=b'a')",
    ):
        seconds = min(timeit.repeat(call, timer=time.process_time, repeat=ROUNDS, number=10_000, globals=names))
        print(f"  {call:<44}{seconds / 10_000 * 1e9:>10.0f} ns")


def best_seconds(work):
    return min(timeit.repeat(work, setup="gc.enable()", timer=time.process_time, repeat=3, number=1))


def seconds_for_files(host, count):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as written:
        for i in range(count):
            written.writestr(f"{i % 100}/{i}.json", f"[{i}]")
    zipped = archive.getvalue()
    content = larder.Content(zipped, host=host)
    files = content.files()
    listed = larder.ListedSource({file.path: file.size for file in files}, bytes)
    records = [{"id": i, "name": f"slime {i}", "at": [i / 8, 2.5], "boss": False} for i in range(count)]
    text = json.dumps(records).encode()

    def in_a_scope(work):
        with larder.Store(content) as store:
            work(store.scope())

    works = {
        "Mount a zip": lambda: larder.Content(zipped, host=host),
        "Mount a ListedSource": lambda: larder.Content(listed, host=host),
        "List": content.files,
        "List a kind": lambda: content.files(kind=larder.Json),
        "Read": lambda: [content.read(file) for file in files],
        "Decode": lambda: [content.decode(file, larder.Json).value for file in files],
        "Decode a folder": lambda: [each.asset.value for each in content.decode_folder("", larder.Json)],
        "Load": lambda: in_a_scope(lambda scope: [scope.load(file, larder.Json).asset for file in files]),
        "Batch": lambda: in_a_scope(lambda scope: scope.batch(larder.Json).add(*files).wait()),
        "Records of one document into dicts": lambda: host.decode("a.json", data=text).value,
        "The same with json.loads": lambda: json.loads(text),
    }
    return {name: best_seconds(work) / count for name, work in works.items()}


def time_growth(host):
    few, many = (seconds_for_files(host, count) for count in (10_000, 100_000))
    print(f"{'Each of many small files, in CPU time':<46}{'10,000':>10}{'100,000':>10}")
    for name in few:
        print(f"  {name:<44}{few[name] * 1e9:>10.0f}{many[name] * 1e9:>10.0f} ns")
    return all(many[name] <= few[name] * MOST_GROWTH for name in few)


def main():
    warnings.simplefilter("ignore")
    data = Path(sys.argv[1])
    lines = (data / "games.txt").read_text(encoding="utf-8-sig").splitlines()
    if not (games := [line.strip() for line in lines if line.strip()]):
        sys.exit(f"{data / 'games.txt'} names no games")
    host = larder.Host()
    time_calls(host)
    met = [time_growth(host), *(compare_images(data / game, host) for game in games)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
