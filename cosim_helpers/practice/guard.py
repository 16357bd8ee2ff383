"""Keep a learner's code from running for ever, flooding the page, or ending the kernel."""

import builtins
import dis
import io
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from itertools import count
from types import FrameType
from typing import Any, NoReturn

from cosim_helpers.display.crashes import is_the_learners

# Of the processor's time, for one call: a busy machine makes a call slower, but no dearer.
PATIENCE_SECONDS = 2.0
_WAITING_SECONDS = 20.0  # by the clock, for a loop that only sleeps
_MOST_LATE_STEPS = 1000  # for endless work that has no loop
_MOST_PRINTED = 10_000
# All there is to `while True: pass`, for which Python 3.11 reports no new line.
_JUMP_ON_THE_SPOT = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Stopped(BaseException):
    """The call was ended from outside. Her `except Exception` does not catch this."""


class TooSlow(Stopped):
    pass


class AskedForInput(Stopped):
    pass


class Printed(io.StringIO):
    """Keeps the start of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: _MOST_PRINTED - self.tell()])
        return len(text)

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


def _refuse_input(*_: object) -> NoReturn:
    raise AskedForInput("nobody is there to type an answer")


def _exit(*_: object, **__: object) -> NoReturn:
    raise SystemExit("the function asked Python to quit")


_STAND_INS: dict[str, Callable[..., Any]] = {
    "input": _refuse_input,
    "exit": _exit,
    "quit": _exit,
    "display": lambda *values, **_: print(*values),
}


@contextmanager
def sheltered() -> Iterator[Printed]:
    """Catch what is printed, silence warnings, and disarm `input`, `exit` and `quit`."""
    printed = Printed()
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(printed))
        stack.enter_context(redirect_stderr(printed))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        # A notebook has its own `exit`, which ends the kernel without raising anything.
        for names in (vars(builtins), vars(sys.modules["__main__"])):
            for name, stand_in in _STAND_INS.items():
                if callable(names.get(name)):
                    stack.callback(names.__setitem__, name, names[name])
                    names[name] = stand_in
        yield printed


def call_with_time_limit(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Look at the time before each of her lines. Unlike a signal, this works anywhere."""
    started = time.monotonic()
    first_look = started + PATIENCE_SECONDS / 20  # the processor's clock is slow to read
    deadline = None
    late_steps = count()

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal deadline
        if time.monotonic() > first_look and event in ("line", "opcode"):
            deadline = deadline or time.process_time() + PATIENCE_SECONDS
            if time.process_time() > deadline or time.monotonic() > started + _WAITING_SECONDS:
                # Wait for the jump that closes the loop, which no `except:` inside it covers.
                frame.f_trace_opcodes = True
                step = dis.opname[frame.f_code.co_code[frame.f_lasti]]
                if "BACKWARD" in step or next(late_steps) > _MOST_LATE_STEPS:
                    raise TooSlow("it was still running, so the check stopped it")
        return on_line

    def on_call(frame: FrameType, event: str, _: Any) -> Any:
        if not is_the_learners(frame.f_code.co_filename):
            return None
        frame.f_trace_opcodes = _JUMP_ON_THE_SPOT in frame.f_code.co_code
        return on_line

    debugger = sys.gettrace()
    sys.settrace(on_call)
    try:
        return function(*arguments)
    finally:
        sys.settrace(debugger)
