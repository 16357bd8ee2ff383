"""Merge a learner's notebook with a newer edition of it, cell by cell."""

from difflib import SequenceMatcher

from cosim_helpers.course import names
from cosim_helpers.course.editions import Edition, cell_fingerprint, check_of
from cosim_helpers.course.matching import derived_id, functions_in, identified, rejoined
from cosim_helpers.course.notebook import Cell, code, source, tags, takes_an_answer

NOTE = "**From the update:**"
_MAY_FAIL = "raises-exception"  # JupyterLab's Run All carries on past a cell with this tag


class Merge:
    """`base` is the edition that her cells began as."""

    def __init__(self, hers: list[Cell], base: Edition, ours: list[Cell]) -> None:
        self.base, self.old_checks = base["cells"], base["checks"]
        self.ours = {cell["id"]: cell for cell in ours}
        self.prints = {id_: cell_fingerprint(cell) for id_, cell in self.ours.items()}
        self.outdated = {id_ for id_, mark in self.base.items() if self.prints.get(id_) != mark}
        cells = rejoined(identified(hers, self.base, self.ours), self.base, self.outdated)
        self.hers = {cell["id"]: cell for cell in cells}
        self.her_work = {
            id_
            for id_, cell in self.hers.items()
            if cell_fingerprint(cell) not in (self.base.get(id_), self.prints.get(id_))
            and source(cell).strip()
        }

    def cells(self) -> list[Cell]:
        in_her_order, in_ours = self._in_order(self._moved()), self._in_order(set())
        # Her order gives way to ours if a cell could no longer run in it.
        runs = names.needed_by(*map(code, in_her_order)) <= names.needed_by(*map(code, in_ours))
        return self._supported(in_her_order if runs else in_ours)

    def _moved(self) -> set[str]:
        """The cells that she moved and we did not."""
        shared = [id_ for id_ in self.base if id_ in self.hers and id_ in self.ours]

        def out_of_place(cells: dict[str, Cell]) -> set[str]:
            order = [id_ for id_ in cells if id_ in shared]
            blocks = SequenceMatcher(None, shared, order, autojunk=False).get_matching_blocks()
            return set(shared) - {id_ for at, _, size in blocks for id_ in shared[at : at + size]}

        return out_of_place(self.hers) - out_of_place(self.ours)

    def _in_order(self, moved: set[str]) -> list[Cell]:
        """Our order, with each cell of her own after the one that it followed."""
        order = [id_ for id_ in self.ours if id_ not in moved]
        fixed, her_order, place = set(order), list(self.hers), 0
        for index, id_ in enumerate(her_order):
            if id_ in fixed:
                place = order.index(id_) + 1
            elif id_ in moved or id_ in self.her_work:
                following = next((each for each in her_order[index:] if each in fixed), "")
                if self._serves(id_, following):
                    place = order.index(following)
                order.insert(place, id_)
                place += 1
        merged = {cell["id"]: cell for id_ in order for cell in self._merged(id_)}
        return list(merged.values())

    def _serves(self, helper: str, answer: str) -> bool:
        """A cell that her answer uses goes wherever that exercise went."""
        return answer in self.her_work and bool(
            names.made_by(code(self.hers[helper])) & names.needed_by(code(self.hers[answer]))
        )

    def _merged(self, id_: str) -> list[Cell]:
        hers, ours = self.hers.get(id_), self.ours.get(id_)
        we_changed = self.base.get(id_) != self.prints.get(id_)
        if hers is None:
            assert ours
            return [ours] if we_changed or self._is_needed(ours) else []
        if ours is None:
            if id_ not in self.base or takes_an_answer(hers) or not code(hers):
                return [_may_fail(hers)]
            return _set_aside(hers, "The lesson no longer has this cell, which you had changed.")
        if not we_changed or cell_fingerprint(hers) == self.prints[id_]:
            return [_with_our_settings(hers, ours)]
        if id_ not in self.her_work:
            return [ours]
        if takes_an_answer(ours) and bool(code(ours)) == bool(code(hers)):
            return self._answered(hers, ours)
        return [ours, *_set_aside(hers, "We changed the cell above, and so had you.")]

    def _is_needed(self, deleted: Cell) -> bool:
        others = (code(cell) for cell in self.ours.values() if cell is not deleted)
        made = names.made_by(code(deleted))
        return any(made & names.needed_by(each) for each in others) if made else False

    def _answered(self, hers: Cell, ours: Cell) -> list[Cell]:
        """Her answer stays the live one, under our new check."""
        answer = _with_our_settings(hers, ours)
        if not code(ours):
            return [answer | {"cell_type": ours["cell_type"]}]
        old_check, new_check = self.old_checks.get(ours["id"], ""), check_of(ours)
        is_same_task = functions_in(ours) <= self._made_by_her() or not names.statements(code(hers))
        if is_same_task and old_check and new_check and old_check in source(hers):
            if old_check not in new_check or new_check not in source(hers):
                answer["source"] = new_check.join(source(hers).rsplit(old_check, 1))
            stub = ours | {"source": old_check.join(source(ours).rsplit(new_check, 1))}
            if cell_fingerprint(stub) == self.base.get(ours["id"]):
                return [answer]
        if names.made_by(code(ours)) <= self._made_by_her() | names.made_by(code(answer)):
            quoted = f"````python\n{source(ours)}\n````"
            news = f"This exercise now starts as follows. Your answer is below it.\n\n{quoted}"
            return [_note(ours, news), answer]
        # Later cells may use what only ours makes. Hers runs second, so that her function wins.
        news = "This exercise has changed. The new one comes first, and then your answer."
        return [_note(ours, news), ours | {"id": derived_id(ours["id"], source(ours))}, answer]

    def _made_by_her(self) -> set[str]:
        return names.made_by(*(code(self.hers[id_]) for id_ in self.her_work))

    def _supported(self, merged: list[Cell]) -> list[Cell]:
        """Put before each cell of hers whatever it used from the old lesson and would now lack."""
        cells, her_order, have = [], list(self.hers), set[str]()
        for cell in merged:
            if cell["id"] in self.her_work and (lacking := names.needed_by(code(cell)) - have):
                above = (code(self.hers[id_]) for id_ in her_order[: her_order.index(cell["id"])])
                if kept := names.code_that_makes(lacking, above, have):
                    why = "# From the update: your next cell uses this, from the earlier lesson."
                    cells.append(_may_fail(_new_cell("code", f"{why}\n{kept}", cell)))
                    have |= names.made_by(kept)
            cells.append(cell)
            have |= names.made_by(code(cell))
        return list({cell["id"]: cell for cell in cells}.values())


def _with_our_settings(hers: Cell, ours: Cell) -> Cell:
    metadata = hers["metadata"] | ours["metadata"]
    if both := list(dict.fromkeys(tags(ours) + tags(hers))):
        metadata["tags"] = both
    return hers | {"metadata": metadata}


def _may_fail(cell: Cell) -> Cell:
    """Her own code was written against the old lesson, and must not stop the new one."""
    if _MAY_FAIL in tags(cell) or not names.needed_by(code(cell)):
        return cell
    return cell | {"metadata": cell["metadata"] | {"tags": [*tags(cell), _MAY_FAIL]}}


def _set_aside(hers: Cell, why: str) -> list[Cell]:
    """Old code could undo the new, so it stays as text. Its outputs may quote her own files."""
    if not code(hers):
        return [_note(hers, f"{why} Yours is below."), hers | {"id": derived_id(hers, "text")}]
    advice = "Yours is below, as text that does not run. Copy from it what you still want."
    return [_note(hers, f"{why} {advice}"), _new_cell("raw", source(hers), hers)]


def _note(about: Cell, news: str) -> Cell:
    return _new_cell("markdown", f"{NOTE} {news}", about)


def _new_cell(kind: str, text: str, about: Cell) -> Cell:
    id_ = derived_id(kind, text, about["id"], source(about))
    cell: Cell = {"cell_type": kind, "id": id_, "metadata": {}, "source": text.splitlines(True)}
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
