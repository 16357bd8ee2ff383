"""An exception, told in a sentence or two that point to the learner's own line."""

import sysconfig
import traceback
from pathlib import Path

_NOT_THE_LEARNERS = (
    str(Path(__file__).parents[1]),
    "<frozen ",
    str(Path(traceback.__file__).parent),  # in a browser, Python's own modules are in a zip
    *(sysconfig.get_path(folder) for folder in ("stdlib", "purelib", "platlib")),
)
_LONGEST_MESSAGE = 400


def is_the_learners(filename: str) -> bool:
    return not filename.startswith(_NOT_THE_LEARNERS)


def message_of(error: BaseException) -> str:
    """What the error says, cut to a length that can be read."""
    try:
        message = str(error)
    except Exception:  # her own class of error may have any __str__
        return ""
    return message if len(message) <= _LONGEST_MESSAGE else message[:_LONGEST_MESSAGE] + " ..."


def describe_crash(error: BaseException) -> str:
    lines = [
        frame.line
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.line and is_the_learners(frame.filename)
    ]
    where = f"Python stopped at this line:\n    {lines[-1][:_LONGEST_MESSAGE]}\n" if lines else ""
    return f"{where}{type(error).__name__}: {message_of(error)}"
