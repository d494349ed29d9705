"""Conveniences for a few standard kinds. Their fields, like any kind's, are read by layout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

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


class Image(Asset, kind="larder.image"):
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


class Sound(Asset, kind="larder.sound"):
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
        nodes = list(self.nodes)
        values: list[Any] = [None] * len(nodes)
        for index, node in reversed(list(enumerate(nodes))):  # children come after their parent
            match node.tag:
                case "bool":
                    values[index] = bool(node.integer)
                case "integer":
                    values[index] = node.integer
                case "unsigned":
                    values[index] = node.integer % 2**64
                case "number" | "string":
                    values[index] = node[node.tag]
                case "array":
                    values[index] = values[node.first : node.first + node.count]
                case "object":
                    members = range(node.first, node.first + node.count)
                    values[index] = {nodes[each].key: values[each] for each in members}
        return values[0]


CONVENIENCES = (Image, Sound, Json)
