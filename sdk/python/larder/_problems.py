"""Calls into Larder and back, and what goes wrong in them."""

import atexit
import os
import threading
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from ._c import CData, from_str
from ._native import ffi, lib

Function = TypeVar("Function", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with a file. `line` and `column` count from 1, and are 0 if unknown."""

    severity: Literal["error", "warning"]
    code: str
    file: str
    line: int
    column: int
    message: str
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


class LarderError(Exception):
    """A call failed, for the reasons in `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NotFoundError(LarderError, LookupError):
    """There is no such file, folder, part or kind."""


class LarderWarning(UserWarning):
    """A call worked, but found something amiss."""


class _Thread(threading.local):
    escaped: BaseException | None = None  # from a callback, as KeyboardInterrupt may at any point


_thread = _Thread()
_PROBLEMS = ffi.typeof("larder_problems**")


def read_problems(problems: CData) -> tuple[Problem, ...]:
    def read(index: int) -> Problem:
        found = lib.larder_problems_at(problems, index)
        return Problem(
            "error" if found.severity == lib.LARDER_SEVERITY_ERROR else "warning",
            from_str(found.code),
            from_str(found.file),
            found.line,
            found.column,
            from_str(found.message),
            ffi.string(lib.larder_problems_line(problems, index)).decode(errors="replace"),
        )

    return tuple(map(read, range(lib.larder_problems_count(problems))))


def attempt(function: CData, *arguments: object) -> tuple[int, tuple[Problem, ...]]:
    """Calls a function whose last parameter is the list of problems. Returns its status, and them."""
    out = ffi.new(_PROBLEMS)
    status = function(*arguments, out)
    problems: tuple[Problem, ...] = ()
    if out[0]:
        with ffi.gc(out[0], lib.larder_problems_free) as listed:
            problems = read_problems(listed)
    if escaped := _thread.escaped:
        _thread.escaped = None
        raise escaped
    return status, problems


def failure(status: int, problems: Sequence[Problem]) -> LarderError:
    return (NotFoundError if status == lib.LARDER_NOT_FOUND else LarderError)(problems)


def call(function: CData, *arguments: object) -> tuple[Problem, ...]:
    """As `attempt`, but raises a failure, and returns the warnings."""
    status, problems = attempt(function, *arguments)
    if status:
        raise failure(status, problems)
    return problems


def warn(problems: Sequence[Problem], depth: int = 1) -> None:
    """`depth` counts the package's frames between the user's and this one."""
    for problem in problems:
        warnings.warn(str(problem), LarderWarning, stacklevel=depth + 2)


def callback(error: int | None = None) -> Callable[[Function], Function]:
    """Defines the function of this name in gate.h. What it raises is raised by the call that led to it."""

    def keep(_: object, exception: BaseException, __: object) -> None:
        _thread.escaped = exception

    define: Callable[[Function], Function] = ffi.def_extern(error=error, onerror=keep)
    return define


@atexit.register
def _shut_the_gate() -> None:
    while lib.gate_shut():
        time.sleep(0.001)


os.register_at_fork(after_in_child=lib.gate_forget_other_threads)
