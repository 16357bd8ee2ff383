"""Take a ratio side by side, and word it as a row of docs/speed.md.

A figure is rounded against us, so that one which misses its target never reads as the target.
"""

import math
import timeit
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

Work: TypeAlias = Callable[[], object]
# One ratio, or one for each named case.
Ratios: TypeAlias = float | dict[str, float]


class Row(NamedTuple):
    work: str
    against: str
    target: str
    measured: str


def speed_up(ours: Work, theirs: Work, seconds: float = 2) -> float:
    """Their best time over ours, in at least three turns each."""
    sides = (ours, theirs)
    for side in sides:
        side()
    once = sum(timeit.timeit(side, number=1) for side in sides)
    calls = max(1, int(0.02 / once))
    turns = max(3, int(seconds / (calls * once)))
    times = [[timeit.timeit(side, number=calls) for side in sides] for _ in range(turns)]
    our_best, their_best = map(min, zip(*times, strict=True))
    return their_best / our_best


def at_least(target: float, work: str, against: str, ratios: Ratios, of: str = "as fast") -> Row:
    measured = _measured(ratios, of, math.floor, lambda ratio: ratio < target)
    return Row(work, against, f"{target:g}x or more", measured)


def at_most(target: float, work: str, against: str, ratios: Ratios, of: str = "the time") -> Row:
    measured = _measured(ratios, of, math.ceil, lambda ratio: ratio > target)
    return Row(work, against, f"{target:g}x or less", measured)


def _measured(
    ratios: Ratios, of: str, rounded: Callable[[float], int], misses: Callable[[float], bool]
) -> str:
    def worded(ratio: float) -> str:
        places = 2 if ratio < 2 else 1 if ratio < 10 else 0
        return f"{rounded(ratio * 10**places) / 10**places:.{places}f}x"

    cases = ratios if isinstance(ratios, dict) else {"": ratios}
    ends = dict.fromkeys(worded(end(cases.values())) for end in (min, max))
    span = f"{' to '.join(ends)} {of}"
    missed = [name for name, ratio in cases.items() if misses(ratio)]
    if len(missed) == len(cases):
        return f"{span}: **missed**"
    return f"{span}: **missed** for {', '.join(missed)}" if missed else span
