"""Measures the installed Python package. usage: python.py DATA_FOLDER"""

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
                yield file.path, content.decode(file.path, larder.Image).array


def compare_images(archive, host):
    contenders = {
        "zipfile + Pillow": lambda: with_pillow(archive),
        "Larder": lambda: with_larder(archive, host),
    }
    theirs, ours = ({name: (it.shape, zlib.crc32(it)) for name, it in work()} for work in contenders.values())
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
    content = larder.Content(Path(__file__).parents[2] / "samples/game", host=host)
    scope = larder.Store(content).scope()
    handle = scope.load("sprites/hero.png", larder.Image)
    names = {"larder": larder, "host": host, "content": content, "scope": scope, "handle": handle}
    names["image"] = handle.asset
    print("One call from Python")
    for call in (
        "'sprites/hero.png' in content",
        "scope.load('sprites/hero.png', larder.Image)",
        "handle.asset",
        "image.width",
        "image.pixels",
        "image.array",
        "host.decode('a', 'larder.bytes', data=b'a')",
    ):
        seconds = min(timeit.repeat(call, timer=time.process_time, repeat=ROUNDS, number=10_000, globals=names))
        print(f"  {call:<44}{seconds / 10_000 * 1e9:>10.0f} ns")


def main():
    warnings.simplefilter("ignore")
    host = larder.Host()
    time_calls(host)
    games = ("supertux.zip", "pingus.zip", "minetest.zip")
    met = [compare_images(Path(sys.argv[1], game), host) for game in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
