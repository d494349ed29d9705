"""Loads a game's assets from folders, zips and packs, layered for mods."""

from pathlib import Path

from ._assets import Asset, AssetInfo, describe, encode, part, to_json
from ._content import Content, Layer
from ._folders import Decoded
from ._host import Format, Host
from ._kinds import Image, ImageInfo, Json, Sound
from ._problems import LarderError, LarderWarning, NotFoundError, Problem
from ._requests import File
from ._sources import ListedSource
from ._store import Batch, Event, Handle, Outcome, Progress, Scope, Store
from ._values import Items, Record, Reference

COMMAND = Path(__file__).parent / "bin" / "larder"
"""The `larder` command that came with this package."""

__all__ = [
    "COMMAND",
    "Asset",
    "AssetInfo",
    "Batch",
    "Content",
    "Decoded",
    "Event",
    "File",
    "Format",
    "Handle",
    "Host",
    "Image",
    "ImageInfo",
    "Items",
    "Json",
    "LarderError",
    "LarderWarning",
    "Layer",
    "ListedSource",
    "NotFoundError",
    "Outcome",
    "Problem",
    "Progress",
    "Record",
    "Reference",
    "Scope",
    "Sound",
    "Store",
    "describe",
    "encode",
    "part",
    "to_json",
]
