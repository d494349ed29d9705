"""Conveniences for a few standard kinds. Their fields, like any kind's, are read by layout."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _direct
from ._assets import Asset
from ._values import Items

_PIXELS: dict[str, tuple[np.dtype[Any], int]] = {
    "rgba8": (np.dtype(np.uint8), 4),
    "rgba16": (np.dtype(np.uint16), 4),
    "rgba16f": (np.dtype(np.float16), 4),
    "rgba32f": (np.dtype(np.float32), 4),
    "r8": (np.dtype(np.uint8), 1),
    "rg8": (np.dtype(np.uint8), 2),
}
_SAMPLES: dict[str, np.dtype[Any]] = {
    "s16": np.dtype(np.int16),
    "s32": np.dtype(np.int32),
    "f32": np.dtype(np.float32),
}


class _Array(Asset):
    """An asset that NumPy takes for its `array`."""

    __slots__ = ()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.array, dtype) if copy else np.asarray(self.array, dtype)


class Image(_Array, kind="larder.image"):
    """`pixels` holds the bytes of every mip level and layer."""

    __slots__ = ()
    width: int
    height: int
    levels: int
    layers: int
    format: str
    colour_space: str
    premultiplied: bool
    bottom_up: bool
    cube: bool
    pixels: NDArray[np.uint8]

    @property
    def array(self) -> NDArray[Any]:
        """A view of the largest level, by row, column and channel; first by layer if there are several."""
        try:
            sample, channels = _PIXELS[self.format]
        except KeyError:
            raise ValueError(f"{self.format} is block-compressed; its blocks are in `pixels`") from None
        shape, layers = (self.height, self.width, channels), self.layers
        return np.ndarray(shape if layers == 1 else (layers, *shape), sample, self.pixels)


class ImageInfo(Asset, kind="larder.image_info"):
    """What an image's header says, read without decoding its pixels."""

    __slots__ = ()
    width: int
    height: int
    levels: int
    layers: int
    channels: int
    bits_per_channel: int


class Sound(_Array, kind="larder.sound"):
    """`samples` holds the bytes of every frame."""

    __slots__ = ()
    rate: int
    channels: int
    speakers: int
    format: str
    frames: int
    loops: Items
    samples: NDArray[np.uint8]

    @property
    def array(self) -> NDArray[Any]:
        """A view of the samples, by frame and channel."""
        return np.ndarray((self.frames, self.channels), _SAMPLES[self.format], self.samples)


class Json(Asset, kind="larder.json"):
    """`nodes` holds the document as a flat tree."""

    __slots__ = ()
    nodes: Items

    @property
    def value(self) -> Any:
        """A copy of the document, as `json.loads` would give it."""
        return _direct.json_value(self._address)


CONVENIENCES: dict[str, type[Asset]] = {each._kind: each for each in (Image, ImageInfo, Sound, Json)}
