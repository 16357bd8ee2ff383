"""Try each choice of a project on her own functions, and look into the failures."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from ipywidgets import Checkbox, Dropdown

from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.errors import BadInputError
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons.your_project.piles import PILES, dealt, wine_piles
from cosim_helpers.lessons.your_project.reader import Table, read_table
from cosim_helpers.reading.paths import existing_path

_FAILURES_SHOWN = 4
_COLUMNS_SHOWN = 12


class _Steps(NamedTuple):
    baseline: Callable[..., Any]
    guess: Callable[..., Any]
    rescale: Callable[..., Any]
    failures: Callable[..., Any]


def wine_workbench(steps: Sequence[Callable[..., Any]]) -> Explorer:
    """It takes no path, since what it first shows is saved in the notebook."""
    return _workbench(_Steps(*steps), wine_piles(), private=False)


def table_workbench(
    steps: Sequence[Callable[..., Any]],
    path: str | os.PathLike[str],
    label: str,
    leave_out: Sequence[str] = (),
) -> Explorer:
    """Her own table, of which the notebook saves nothing, not even what is wrong with it."""
    file = existing_path(path)
    names = [leave_out] if isinstance(leave_out, str) else [str(name) for name in leave_out]
    try:
        piles = dealt(read_table(file, str(label), names))
    except BadInputError as error:
        problem = f"{error}\nThen run this cell again."
        return explore(lambda: problem, NO_PICTURE, private=True)
    return _workbench(_Steps(*steps), piles, private=True)


def _workbench(steps: _Steps, piles: dict[str, Table], *, private: bool) -> Explorer:
    names = piles["known"].columns
    every = list(range(len(names)))
    choices = {"all": every}
    if len(names) > 1:
        choices |= {f"without {names[at]}": every[:at] + every[at + 1 :] for at in every}
        choices |= {f"only {names[at]}": [at] for at in every}
    return explore(
        partial(_report, steps, piles, choices),
        NO_PICTURE,
        private=private,
        features=Dropdown(options=list(choices), description="features"),
        measure=Dropdown(options=["distance", "cosine"], description="measure"),
        rescaled=Checkbox(False, description="rescale the columns"),
        pile=Dropdown(options=PILES[1:], description="test on"),
    )


def _report(
    steps: _Steps,
    piles: dict[str, Table],
    choices: dict[str, list[int]],
    features: str,
    measure: str,
    rescaled: bool,
    pile: str,
) -> Rich:
    known, test, used = piles["known"], piles[pile], choices[features]
    notes = list(known.notes)
    if rescaled and (flat := [at for at in used if np.ptp(known.rows[:, at]) == 0]):
        used = [at for at in used if at not in flat]
        notes.append(
            f"Columns that never vary in the known pile cannot be rescaled, and are left out: "
            f"{', '.join(known.columns[at] for at in flat)}."
        )
    if not used:
        return plain("\n".join(notes))
    examples, rows = known.rows[:, used], test.rows[:, used]
    if rescaled:
        examples, rows = steps.rescale(examples, examples), steps.rescale(rows, examples)
    nearest = _nearest(steps.guess, rows, examples, measure)
    if None in nearest:
        notes.append("A row of zeros has no direction, so the cosine makes no guess for it.")
    guesses = ["" if at is None else known.labels[at] for at in nearest]
    failed = list(steps.failures(guesses, test.labels))
    right, total = len(guesses) - len(failed), len(guesses)
    score = (
        f"Right: {right} of the {total} {pile} rows, or {right / total:.0%}. "
        f"The baseline gets {steps.baseline(known.labels, test.labels):.0%}."
    )
    parts = [plain("\n".join([score, *notes]))]
    if failed:
        pairs = [(at, nearest[at]) for at in failed[:_FAILURES_SHOWN]]
        which = "Each failure" if len(pairs) == len(failed) else f"The first {len(pairs)} failures"
        parts += [
            plain(
                f"{which}, and the known row that was closest, as they are in the file. Rows are "
                "numbered as in a spreadsheet, where the headings are row 1."
            ),
            _compared(pairs, test, known, used[:_COLUMNS_SHOWN]),
        ]
    return joined(parts)


def _nearest(
    guess: Callable[..., Any], rows: np.ndarray, examples: np.ndarray, measure: str
) -> list[int | None]:
    """With each example's position for its label, her guess says which one was closest."""
    usable = np.flatnonzero(examples.any(axis=1) | (measure == "distance"))
    candidates, positions = examples[usable], [str(at) for at in usable]
    return [
        int(guess(row, candidates, positions, measure))
        if positions and (measure == "distance" or row.any())
        else None
        for row in rows
    ]


def _compared(
    pairs: list[tuple[int, int | None]], test: Table, known: Table, shown: list[int]
) -> Rich:
    def described(lead: str, pile: Table, at: int) -> list[str]:
        numbers = (f"{entry:.10g}" for entry in pile.rows[at, shown])
        return [f"{lead}\u00a0{pile.row_numbers[at]}", pile.labels[at], *numbers]

    lines = []
    for failure, closest in pairs:
        lines.append(described("row", test, failure))
        if closest is not None:
            lines.append(described("↳\u00a0nearest:", known, closest))
    headings = ["", "label", *(known.columns[at] for at in shown)]
    return table(lines, headings, align="<<" + ">" * len(shown))
