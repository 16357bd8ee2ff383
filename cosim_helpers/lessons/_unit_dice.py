"""Unit vectors for the exercises on embeddings, with entries short enough to check by hand."""

from cosim_helpers.practice import Dice

# Their dot products and lengths are free of rounding, so a score can equal a threshold.
_EXACT = ((1.0,), (0.5, 0.5, 0.5, 0.5))
_OTHERS = ((0.6, 0.8), (0.28, 0.96), (0.36, 0.48, 0.8), (0.48, 0.6, 0.64), (0.2, 0.4, 0.4, 0.8))


def unit_rows(dice: Dice, count: int, *, exact: bool = False) -> list[list[float]]:
    size = dice.choice((2, 4, 4, 5)) if exact else dice.count(2, 6)
    shapes = [shape for shape in (_EXACT if exact else _EXACT + _OTHERS) if len(shape) <= size]
    rows = []
    for _ in range(count):
        row = [entry * dice.choice((1, 1, -1)) for entry in dice.choice(shapes)]
        row += [0.0] * (size - len(row))
        dice.shuffle(row)
        rows.append(row)
    return rows
