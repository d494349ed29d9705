"""Decoding a folder on all cores."""

import threading
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Generic, TypeVar

from ._assets import Asset, Kind
from ._c import CData, Held, Owner, from_str, own_in_this_process
from ._native import ffi, lib
from ._problems import Attempted, attempt, failure
from ._requests import Request, to_request

if TYPE_CHECKING:
    from ._host import Host

T_co = TypeVar("T_co", bound=Asset, covariant=True)


class Decoded(Attempted, Generic[T_co]):
    """What became of a file of a folder."""

    __slots__ = ("_asset",)
    _asset: T_co

    @property
    def asset(self) -> T_co:
        """Raises the problems unless it is `ok`."""
        self._require_ok()
        return self._asset


def decode_folder(
    content: Held, host: "Host", asked: Request, kind: Kind, recursive: bool, threads: int
) -> Iterator[Decoded[Asset]]:
    borrowed = to_request(asked)
    feed = lib.feed_start(content.pointer, borrowed, recursive, threads)
    if not feed:
        raise MemoryError("cannot start a thread to decode on")
    outcomes = _outcomes(own_in_this_process(feed, lambda ended: _stop(ended, content, borrowed)), host, kind)
    # Waiting for the first fixes the files at this moment, and raises here what is wrong with the request.
    return chain(iter(list(islice(outcomes, 1))), outcomes)  # a spent iterator lets go of its list


def _stop(feed: CData, *borrowed: object) -> None:
    if lib.gate_is_inside():  # on one of the threads that it must wait for, perhaps
        threading.Thread(target=_stop, args=(feed, *borrowed), daemon=True).start()
    else:
        lib.feed_destroy(feed)


def _outcomes(feed: Owner, host: "Host", kind: Kind) -> Iterator[Decoded[Asset]]:
    path, out = ffi.new("larder_str*"), ffi.new("larder_asset**")
    while True:
        status, problems = attempt(lib.feed_next, feed[0].pointer, path, out)
        if not path.size:
            break
        outcome: Decoded[Asset] = Decoded(from_str(path), status, problems)
        if out[0]:
            outcome._asset = host._adopt(out[0], kind)
        yield outcome
    if status:
        raise failure(status, problems)
