import io
import json
import math
import pickle
import random
import struct
import wave
import zipfile
from pathlib import PurePosixPath

import numpy as np
import PIL.Image
import pytest

import larder
from conftest import GAME, MOD


def plain(value):
    """What larder.to_json should say of a value."""
    match value:
        case larder.Record():
            return {name: plain(value[name]) for name in value}
        case larder.Items() | np.ndarray():
            return [plain(each) for each in value]
        case larder.Reference():
            return value.path
        case np.generic():
            return plain(value.item())
        case float():
            return pytest.approx(value, rel=1e-6) if math.isfinite(value) else None
    return value


def with_references_as_paths(value):
    if isinstance(value, list):
        return [with_references_as_paths(each) for each in value]
    if not isinstance(value, dict):
        return value
    if {"kind", "path"} <= value.keys():
        return value["path"] or None
    return {name: with_references_as_paths(each) for name, each in value.items()}


def png(pixels):
    file = io.BytesIO()
    PIL.Image.fromarray(pixels).save(file, "png")
    return file.getvalue()


@pytest.mark.parametrize(
    "path",
    [
        "audio/coin.wav",
        "cast.atlas",
        "dialogue/mill.scene",
        "fonts/blocks.ttf",
        "levels/1.json",
        "levels/2.waves",
        "materials/water.fmat",
        "models/mill.gltf",
        "models/slime.glb",
        "palettes/meadow.gpl",
        "sprites/hero.png",
    ],
)
def test_every_field_is_what_the_host_prints(content, path):
    asset = content.decode(path)
    assert plain(asset) == with_references_as_paths(json.loads(larder.to_json(asset)))


def test_a_third_party_kind_needs_no_glue(content):
    first, second = content.decode("dialogue/mill.scene").lines
    assert (first.speaker, first.text, first.source_line) == ("wren", "Is this the road to Mossgate?", 3)
    assert (second.portrait.kind, second.portrait.path) == ("larder.image", "sprites/miller")


def test_the_numbers_in_a_span_of_structs_are_a_view(content):
    waves = content.decode("levels/2.waves").waves
    assert np.asarray(waves).tolist() == [(0, 2), (12.5, 3), (30, 8)]
    assert np.asarray(waves[::-2])["count"].tolist() == [8, 2]
    assert np.shares_memory(np.asarray(waves), np.asarray(waves[1:]))
    assert np.asarray(waves[3:]).shape == np.asarray(waves[:0][::-1]).shape == (0,)
    assert not np.asarray(waves).flags.writeable
    assert np.array(waves).flags.writeable
    with pytest.raises(IndexError):
        waves[3]


def test_a_class_of_your_own_names_its_kind(content):
    class Waves(larder.Asset, kind="acme.waves"):
        waves: larder.Items

        def enemies(self):
            return sum(each.count for each in self.waves)

    assert content.decode("levels/2", Waves).enemies() == 13
    with pytest.raises(larder.LarderError):
        content.decode("sprites/hero.png", Waves)


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        (larder.Image, "sprites/hero"),
        (larder.ImageInfo, "sprites/hero"),
        (larder.Sound, "audio/coin"),
        (larder.Json, "levels/1"),
    ],
)
def test_a_convenience_annotates_the_fields_that_its_kind_has(content, kind, path):
    assert list(content.decode(path, kind)) == list(kind.__annotations__)


def test_a_missing_field_names_those_that_there_are(content):
    with pytest.raises(AttributeError, match=r"no field 'widht'.*'width'"):
        _ = content.decode("sprites/hero.png").widht


def test_images_are_what_pillow_wrote(host):
    numbers = np.random.default_rng(1)
    for _ in range(20):
        pixels = numbers.integers(0, 256, (*numbers.integers(1, 40, 2), 4), np.uint8)
        assert np.array_equal(host.decode("a.png", data=png(pixels)).array, pixels)


def test_an_array_has_the_samples_and_largest_level_of_its_image(host):
    grey = np.arange(12, dtype=np.uint16).reshape(3, 4) * 1001
    image = host.decode("a.png", data=png(grey), settings={"image": {"keep_16_bits": True, "mipmaps": True}})
    assert image.levels == 3
    assert np.array_equal(image.array[..., 0], grey)


def test_numpy_takes_an_image_or_a_sound_for_its_array_and_refuses_other_assets(content):
    for asset in (content.decode("sprites/hero.png"), content.decode("audio/coin.wav")):
        assert np.asarray(asset).shape == asset.array.shape
        assert np.shares_memory(np.asarray(asset), asset.array)
        assert np.array(asset).flags.writeable
        assert np.asarray(asset, np.float64).dtype == np.float64
    with pytest.raises(TypeError, match=r"is no array.*'vertices'"):
        np.asarray(content.decode("models/mill.gltf"))


def test_an_asset_says_why_it_cannot_be_pickled(content):
    with pytest.raises(TypeError, match="copy its fields"):
        pickle.dumps(content.decode("sprites/hero.png"))


@pytest.mark.parametrize("extension", ["png", ".PNG", "thumbs/hero.png"])
def test_an_encoded_image_is_what_pillow_reads(extension):
    hero = larder.Content(GAME).decode("sprites/hero.png")
    with PIL.Image.open(io.BytesIO(larder.encode(hero, extension)), formats=["PNG"]) as read:
        assert np.array_equal(read.convert("RGBA"), hero)


def test_the_formats_say_what_can_be_encoded(content):
    hero = content.decode("sprites/hero.png")
    formats = {each.id: each for each in content.host.formats() if each.kind == "larder.image"}
    assert formats["larder.jpeg"] == larder.Format(
        "larder.jpeg", "larder.image", "larder.image", ("jpg", "jpeg"), True
    )
    assert not formats["larder.psd"].encodes
    with pytest.raises(larder.LarderError, match="can be written as: png"):
        larder.encode(hero, "psd")


def test_an_asset_gives_its_parts(content):
    mill = content.decode("models/mill.gltf")
    assert "material/0" in larder.describe(mill).labels
    material = larder.part(mill, "material/0")
    assert larder.to_json(material) == larder.to_json(content.decode("models/mill.gltf", label="material/0"))
    assert larder.describe(content.decode("sprites/hero.png")).labels == ()
    with pytest.raises(larder.NotFoundError, match="material/0"):
        larder.part(mill, "nothing")


def test_a_reference_has_its_line(content):
    assert content.decode("dialogue/mill.scene").lines[0].portrait.line == 2


def test_a_compressed_image_has_no_array(content):
    image = content.decode("sprites/hero.png", settings={"image": {"compress": "bc3"}})
    with pytest.raises(ValueError, match="bc3 is block-compressed"):
        _ = image.array


def test_a_sound_is_frames_by_channels(host):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((2, 2, 8000, 0, "NONE", ""))
        sound.writeframes(struct.pack("<6h", 1, -1, 2, -2, 3, -3))
    assert host.decode("a.wav", data=file.getvalue()).array.tolist() == [[1, -1], [2, -2], [3, -3]]


def test_json_is_what_python_wrote(host):
    choose = random.Random(1)

    def value(depth):
        leaves = [None, True, False, -(2**63), 2**64 - 1, choose.random(), "", "né\0\U0001f600"]
        items = [value(depth - 1) for _ in range(choose.randrange(4) if depth else 0)]
        return choose.choice([choose.choice(leaves), items, {f"é{i}": each for i, each in enumerate(items)}])

    for _ in range(100):
        text = json.dumps(value(4))
        assert json.dumps(host.decode("a.json", larder.Json, data=text.encode()).value) == text


def test_json_may_have_more_keys_than_are_shared(host):
    document = [{f"key{i}": i for i in range(2000)}] * 2
    assert host.decode("a.json", data=json.dumps(document).encode()).value == document


def test_an_empty_span_is_an_empty_view(host):
    empty = host.decode("a", "larder.bytes", data=b"").bytes
    assert (empty.shape, empty.flags.writeable) == ((0,), False)


def test_an_asset_tells_where_it_came_from():
    info = larder.describe(larder.Content(GAME, MOD).decode(PurePosixPath("sprites/hero"), larder.Image))
    assert (info.kind, info.path, info.file) == ("larder.image", "sprites/hero.tga", "mod/sprites/hero.tga")


def test_a_problem_is_an_exception_that_can_cross_processes(host):
    with pytest.raises(larder.LarderError) as raised:
        host.decode("a.json", data=b"{\n  oops")
    error = pickle.loads(pickle.dumps(raised.value))
    assert [(each.severity, each.code, each.file, each.line) for each in error.problems] == [
        ("error", "parse", "a.json", 2)
    ]
    assert str(error).startswith("a.json:2:")


def test_a_missing_file_is_a_lookup_error(content):
    with pytest.raises(LookupError, match=r"sprites/hero\.png"):
        content.read("sprites/herro.png")


def test_limits_are_set_by_name():
    with pytest.raises(larder.LarderError, match="too-big"):
        larder.Host(limits={"max_file_size": 10}).decode(GAME / "sprites/hero.png")
    with pytest.raises(ValueError, match="no limit 'max_size'"):
        larder.Host(limits={"max_size": 10})


def test_layers_come_and_go(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("data/café.txt", "open")
    layer = content.mount(archive.getvalue(), name="inn", subfolder="data", prefix="signs")
    assert content.files("signs") == [larder.File("signs/café.txt", 4, "inn")]
    assert content.read("signs/café.txt") == b"open"
    layer.unmount()
    assert "signs/café.txt" not in content


def test_what_a_source_leaves_out_is_a_warning():
    with pytest.warns(larder.LarderWarning, match="outside"):
        larder.Content().mount(larder.ListedSource({"../outside": 0}, bytes))


def test_a_check_returns_the_problems_in_order(host, game):
    assert larder.Content(game, host=host).check() == []
    for name in ("b.png", "a.json"):
        (game / name).write_text("oops")
    assert [each.file for each in larder.Content(game, host=host).check()] == ["game/a.json", "game/b.png"]
    with pytest.raises(larder.NotFoundError):
        larder.Content(game, host=host).check("nowhere")
