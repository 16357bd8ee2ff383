"""How two records of a figure differ. A lesson's kernel loads this, so it imports little."""

import math
from itertools import islice

# How far float32 arithmetic moves a value from one processor to another.
NOISE = 1e-6
_ROUNDING = 2  # tools/figure_record.py rounds both sums to six places


def changes(saved, fresh):
    before, now = ([entry["type"] for entry in figure] for figure in (saved, fresh))
    if before != now:
        counts = [
            f"{kind} from {before.count(kind)} to {now.count(kind)}"
            for kind in sorted({*before, *now})
            if before.count(kind) != now.count(kind)
        ]
        yield f"the count of {', '.join(counts)}" if counts else "its artists are in another order"
        return
    for position, (old, new) in enumerate(zip(saved, fresh, strict=True)):
        name = f"{old['type']} {before[: position + 1].count(old['type'])}"
        yield from islice(_differences(old, new, name), 1)


def _differences(old, new, where, tolerance=10 * NOISE):
    match old, new:
        case {"sums": _}, {"sums": _} if old["shape"] == new["shape"]:
            yield from _differences(old["gaps"], new["gaps"], f"{where}, missing values")
            for wave, pair in enumerate(zip(old["sums"], new["sums"], strict=True)):
                allowed = _noise_in_sum(wave, math.prod(old["shape"]))
                yield from _differences(*pair, f"{where}, weighted sum {wave}", allowed)
        case dict(), dict() if old.keys() == new.keys():
            for key in old:
                yield from _differences(old[key], new[key], f"{where}, {key}")
        case list(), list() if len(old) == len(new):
            for position, pair in enumerate(zip(old, new, strict=True)):
                yield from _differences(*pair, f"{where}[{position}]")
        case float(), float():
            both_missing = math.isnan(old) and math.isnan(new)
            if not (both_missing or math.isclose(old, new, rel_tol=NOISE, abs_tol=tolerance)):
                yield f"{where} was {old} and is now {new}"
        case _ if old != new:
            yield f"{where} was {old!r:.120} and is now {new!r:.120}"


def _noise_in_sum(wave, count):
    """Noise that leans one way adds up in the two slow waves, and cancels in the fast ones."""
    return NOISE * (_ROUNDING + (count if wave < 2 else 4 * math.sqrt(count)))
