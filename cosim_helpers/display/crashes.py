"""An exception, told in a sentence or two that point to the learner's own line."""

import sysconfig
import traceback
from pathlib import Path

_NOT_THE_LEARNERS = (
    str(Path(__file__).parent),
    *(sysconfig.get_path(folder) for folder in ("stdlib", "purelib", "platlib")),
)


def describe_crash(error: BaseException) -> str:
    lines = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.line and not frame.filename.startswith(_NOT_THE_LEARNERS)
    ]
    where = f"Python stopped at this line:\n    {lines[-1].line}\n" if lines else ""
    return f"{where}{type(error).__name__}: {error}"
