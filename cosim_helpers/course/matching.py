"""Find which of a learner's cells are ours, after she has pasted, split or retyped them."""

from itertools import count

from cosim_helpers.course import names
from cosim_helpers.course.editions import cell_fingerprint, fingerprint
from cosim_helpers.course.notebook import Cell, code, source, takes_an_answer

_MOST_PIECES = 5


def identified(hers: list[Cell], base: dict[str, str], ours: dict[str, Cell]) -> list[Cell]:
    """Her cells, each with an id of its own, which is ours if the cell began as ours."""
    ids: list[str | None] = [None] * len(hers)

    def give(id_: str, places: list[int]) -> None:
        if id_ not in ids and (free := [place for place in places if ids[place] is None]):
            ids[free[0]] = id_

    prints = [cell_fingerprint(cell) for cell in hers]
    # Of two cells with one id, the exercise is the one with an answer in it, and any other
    # cell is the one without an edit.
    for id_ in dict.fromkeys(cell["id"] for cell in hers if cell.get("id")):
        twins = [place for place, cell in enumerate(hers) if cell.get("id") == id_]
        twins.sort(key=lambda at: (prints[at] == base.get(id_)) == takes_an_answer(hers[at]))
        give(id_, twins)
    ids = [id_ if id_ in base or id_ in ours else None for id_ in ids]
    # A cell that was cut and pasted, or saved by another editor, can lose its id.
    for id_, cell in ours.items():
        if id_ not in ids and takes_an_answer(cell) and (asked := functions_in(cell)):
            answers = [at for at, each in enumerate(hers) if asked <= functions_in(each)]
            give(id_, sorted(answers, key=lambda at: prints[at] == base.get(id_)))
    for id_, mark in base.items():
        give(id_, [place for place, each in enumerate(prints) if each == mark])
    for place, cell in enumerate(hers):
        spare = (derived_id(source(cell), number) for number in count())
        while ids[place] is None:
            give(cell["id"] if cell.get("id") and cell["id"] not in ids else next(spare), [place])
    return [cell | {"id": id_} for cell, id_ in zip(hers, ids, strict=True)]


def rejoined(hers: list[Cell], base: dict[str, str], outdated: set[str]) -> list[Cell]:
    """Make one cell again of the pieces of an `outdated` cell that she split and did not edit."""
    whole = {base[id_]: id_ for id_ in outdated}
    cells, start = list(hers), 0
    while start < len(cells):
        for size in range(2, _MOST_PIECES + 1):
            pieces = cells[start : start + size]
            joined = pieces[0] | {"source": "\n".join(map(source, pieces))}
            id_ = whole.get(cell_fingerprint(joined))
            others = cells[:start] + cells[start + size :]
            if id_ and all(cell["id"] != id_ for cell in others):
                cells[start : start + size] = [joined | {"id": id_}]
                break
        start += 1
    return cells


def functions_in(cell: Cell) -> set[str]:
    definitions = (each for each in names.statements(code(cell)) if each.text.startswith("def "))
    return {name for each in definitions for name in each.makes}


def derived_id(*parts: object) -> str:
    """The same on each run, so that an update that is begun again adds nothing twice."""
    return fingerprint(ascii(parts).encode())
