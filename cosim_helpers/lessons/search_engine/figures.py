"""The picture of lesson 09's three texts."""

from collections.abc import Sequence

from cosim_helpers import Vector
from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.drawing import BLUE, ORANGE, Backdrop, arrow, picture

_TEXTS = ("catalogue", "diary", "note")
_PAGE = Backdrop(size=(6.2, 3.2))


def show_ranking(query: Vector, rows: Sequence[Vector], scores: Sequence[float]) -> None:
    names = [*_TEXTS, *(f"text {position}" for position in range(len(_TEXTS), len(rows)))]
    described = [
        f"{name} {listed(row)}\nscores {fixed(score)}"
        for name, row, score in zip(names, rows, scores, strict=False)
    ]
    alt = f"Against the query {listed(query)}: {'; '.join(described)}.".replace("\n", " ")
    with picture(alt, _PAGE) as ax:
        for row, description in zip(rows, described, strict=True):
            arrow(ax, row, ORANGE, description)
        arrow(ax, query, BLUE, f"query\n{listed(query)}", zorder=4)
        right, top = (max(6, *entries) for entries in zip(query, *rows, strict=True))
        ax.set(xlim=(-2, right + 5), ylim=(-1.2, top + 0.6), aspect="equal")
        ax.set(xlabel="times it says bike", ylabel="times it says chain")
        ax.locator_params(integer=True)
        ax.grid()
