"""Keeps every Python process that the tests start on loopback, and notes any attempt to leave it."""

import os
import sys
from pathlib import Path


def refuse_the_outside(event, arguments):
    address = arguments[1] if event in ("socket.bind", "socket.connect", "socket.sendto") else None
    if isinstance(address, tuple) and address[0] != "127.0.0.1":
        with Path(os.environ["LARDER_TEST_STRAYS"]).open("a") as strays:
            print(event, address, file=strays)
        raise OSError(f"{address} is not the loopback address")


sys.addaudithook(refuse_the_outside)
