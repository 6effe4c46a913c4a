"""One call into a student's code: what it gave, what it printed, and where it went wrong.

Nothing here contains the code. In the page, web/components/lab/sandbox.js does that.
"""

import io
import linecache
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from traceback import StackSummary, TracebackException, clear_frames
from types import ModuleType
from typing import Any, NamedTuple

from plainbayes.course.labs.report import LabFault, Stop
from plainbayes.errors import InputError

CODE_FILE, TESTS_FILE = "lab.py", "test_lab.py"
MOST_OUTPUT = 200_000  # characters from one call, after which it is stopped
_SHOWN = 2_000  # characters of output, and of an error's message
_FRAMES = 6  # the last of a traceback
_RESERVE = 2**22  # bytes that are given up when memory runs out, so that it can be reported


class _TooMuchOutput(BaseException):
    """Like KeyboardInterrupt, it gets past `except Exception`."""


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_OUTPUT:
            super().write(text[:_SHOWN] if self.tell() < _SHOWN else "")
            raise _TooMuchOutput
        return super().write(text)


_STOPS: dict[type[BaseException], Stop] = {
    KeyboardInterrupt: "time",  # the page raises it when time is up
    _TooMuchOutput: "output",
    MemoryError: "memory",
}
_SLIPS: dict[type[BaseException], str] = {ModuleNotFoundError: "no_module", EOFError: "no_input"}
_ODD_CHARACTER = re.compile("invalid (non-printable )?character")  # such as “ or （
_reserve = [bytes(_RESERVE)]


class Attempt(NamedTuple):
    value: Any
    output: str
    error: BaseException | None = None

    @property
    def stop(self) -> Stop | None:
        """Why the whole run must end."""
        return _STOPS.get(type(self.error)) if self.error else None


def attempt(function: Callable[..., Any], *arguments: Any) -> Attempt:
    output, value, error = _Output(), None, None
    with redirect_stdout(output), redirect_stderr(output):
        try:
            value = function(*arguments)
        except MemoryError as raised:
            _reserve.clear()
            clear_frames(raised.__traceback__)
            error = raised
        except BaseException as raised:
            error = raised  # type: ignore[assignment]
    return Attempt(value, _cut("" if output.closed else output.getvalue()), error)


def remember_source(source: str, file: str) -> None:
    """Let a traceback show the lines of a file that is not on disk."""
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file


def load(code: str) -> Attempt:
    """Import the code as the module `lab`. The value is its names."""
    remember_source(code, CODE_FILE)
    module = sys.modules["lab"] = ModuleType("lab")

    def execute() -> dict[str, Any]:
        exec(compile(code, CODE_FILE, "exec", dont_inherit=True), vars(module))
        return vars(module)

    return attempt(execute)


def fault_of(error: BaseException) -> LabFault:
    """A traceback through the student's and the teacher's lines alone."""
    trace = TracebackException.from_exception(error)
    own = [frame for frame in trace.stack if frame.filename in (CODE_FILE, TESTS_FILE)]
    lines = [frame.lineno for frame in own if frame.filename == CODE_FILE]
    if isinstance(error, SyntaxError) and error.filename == CODE_FILE:
        lines.append(error.lineno)
    places = "".join(StackSummary.from_list(own[-_FRAMES:]).format())
    message = "" if type(error) in _STOPS else "".join(trace.format_exception_only())
    fault: LabFault = {"traceback": (_cut(places) + _cut(message)).rstrip()}
    if type(error) in _SLIPS:
        fault["slip"] = _SLIPS[type(error)]
    if isinstance(error, SyntaxError) and _ODD_CHARACTER.match(str(error)):
        fault["slip"] = "odd_character"
    if isinstance(error, InputError) and (bundle := _missing_bundle(error)):
        fault["needs"] = bundle
    if lines and lines[-1]:
        fault["line"] = lines[-1]
    return fault


def _missing_bundle(error: InputError) -> str | None:
    """The sandbox starts without word vectors or language packs. The page adds one when asked."""
    if error.code == "bad_choice" and error.values["name"] == "language":
        return "pack-" + str(error.values["found"]).strip("'")
    return str(error.values["bundle"]) if error.code == "missing_data" else None


def _cut(text: str) -> str:
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "\n…\n"
