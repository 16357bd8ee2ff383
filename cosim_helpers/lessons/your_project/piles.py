"""Deal a table's rows into the known, tuning and held-out piles."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np

from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.errors import BadInputError
from cosim_helpers.lessons.your_project.reader import Table, read_table

PILES = ("known", "tuning", "held out")
WINES = lessons_folder() / "sample_wines.csv"
MOST_ROWS = 600  # Her function is a Python loop, and runs at each change of a control.


def dealt(table: Table) -> dict[str, Table]:
    """Rows go to each pile in turn, one label after another, so every pile has every label."""
    kept, notes = list(range(len(table.labels))), list(table.notes)
    if len(kept) > MOST_ROWS:
        notes.append(
            f"To keep it quick, {MOST_ROWS} of the {len(kept):,} rows are used, at random."
        )
        kept = sorted(random.Random(0).sample(kept, MOST_ROWS))
    counts = Counter(table.labels[at] for at in kept)
    if rare := [label for label in counts if counts[label] < len(PILES)]:
        notes.append(
            f"Labels with fewer than three rows are left out, {len(rare)} in all, "
            f"such as “{rare[0]}”."
        )
    if len(counts) - len(rare) < 2:
        need = "A project needs at least two labels, with three or more rows of each."
        raise BadInputError(" ".join([need, *notes]))
    kept = [at for at in kept if counts[table.labels[at]] >= len(PILES)]
    kept.sort(key=lambda at: table.labels[at].casefold())
    piles = {name: kept[turn :: len(PILES)] for turn, name in enumerate(PILES)}
    return {
        name: replace(
            table,
            rows=table.rows[pile],
            labels=[table.labels[at] for at in pile],
            row_numbers=[table.row_numbers[at] for at in pile],
            notes=notes,
        )
        for name, pile in piles.items()
    }


@cache
def wine_piles() -> dict[str, Table]:
    return dealt(read_table(WINES, "grape"))


def wines(pile: str) -> tuple[np.ndarray, list[str]]:
    """One pile's measurements, and the grape of each row."""
    if pile not in PILES:
        raise BadInputError('Ask for the "known", "tuning" or "held out" wines.')
    return wine_piles()[pile].rows.copy(), list(wine_piles()[pile].labels)
