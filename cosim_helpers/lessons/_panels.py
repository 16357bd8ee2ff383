"""Many small panels, in rows short enough to read on a narrow page."""

from string import ascii_letters
from textwrap import wrap

from cosim_helpers.drawing import Backdrop


def in_rows(count: int, across: int, each: tuple[float, float]) -> Backdrop:
    """`each` is one panel's width and height in inches."""
    across = min(count, across)
    rows = [row.ljust(across, ".") for row in wrap(ascii_letters[:count], across)]
    return Backdrop(size=(each[0] * across, each[1] * len(rows)), panels=";".join(rows))
