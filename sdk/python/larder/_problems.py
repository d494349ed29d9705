"""Calls into Larder and back, and what goes wrong in them."""

import atexit
import os
import threading
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypeVar

from ._c import CData, from_str
from ._native import ffi, lib

Function = TypeVar("Function", bound=Callable[..., object])
Report: TypeAlias = tuple[int, int]  # from the module _direct: a status, and the address of the problems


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
    """There is no such file, folder or part."""


class LarderWarning(UserWarning):
    """A call worked, but found something amiss."""


class Attempted:
    """What became of one of many files. If it is `ok`, its `problems` are warnings."""

    __slots__ = ("_status", "path", "problems")

    def __init__(self, path: str, status: int, problems: tuple[Problem, ...]) -> None:
        self.path = path
        self.problems = problems
        self._status = status

    @property
    def ok(self) -> bool:
        return not self._status

    def _require_ok(self) -> None:
        if self._status:
            raise failure(self._status, self.problems)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(path={self.path!r}, ok={self.ok}, problems={self.problems})"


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


def take_problems(listed: CData | int) -> tuple[Problem, ...]:
    """Ends a call: reads and frees its problems, and raises what a callback in it raised."""
    problems: tuple[Problem, ...] = ()
    if listed:
        with ffi.gc(ffi.cast("larder_problems*", listed), lib.larder_problems_free) as held:
            problems = read_problems(held)
    if escaped := _thread.escaped:
        _thread.escaped = None
        raise escaped
    return problems


def attempt(function: CData, *arguments: object) -> tuple[int, tuple[Problem, ...]]:
    """Calls a function whose last parameter is the list of problems. Returns its status, and them."""
    out = ffi.new(_PROBLEMS)
    return function(*arguments, out), take_problems(out[0])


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


def conclude(report: Report) -> None:
    """Raises the failure of a call that the user made, or issues its warnings."""
    status, problems = report[0], take_problems(report[1])
    if status:
        raise failure(status, problems)
    warn(problems, depth=2)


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
