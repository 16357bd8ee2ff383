"""What a learner has passed, from the verdicts that her notebooks have saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cosim_helpers.course import contents, editions, notebook
from cosim_helpers.course.contents import Lesson
from cosim_helpers.course.editions import Edition
from cosim_helpers.course.notebook import Cell
from cosim_helpers.display.text import MARK

STATES = ("passed", "stuck", "untried")
_STATE_OF = {"right": "passed", "untouched": "untried"}
# 0.1.0 saved a mistake only as the end of the verdict's first line.
_MISTAKE_IN_TEXT = re.compile(r", and it should (?:return|raise a) `[^`]*`\. (.+)")


@dataclass(frozen=True)
class ExerciseProgress:
    name: str
    state: str  # one of STATES
    optional: bool
    mistake: str
    file: str  # the notebook that holds it, which she may have renamed


@dataclass(frozen=True)
class LessonProgress:
    lesson: Lesson
    exercises: tuple[ExerciseProgress, ...]
    unreadable: bool  # her notebook is damaged, so it says nothing of what she has done

    @property
    def to_do(self) -> list[ExerciseProgress]:
        return [each for each in self.exercises if each.state != "passed" and not each.optional]


@dataclass(frozen=True)
class Copy:
    """A notebook of hers that began as one of ours."""

    path: Path
    original: str
    cells: list[Cell]
    base: Edition
    saved_by_her: bool


def progress(folder: str | Path = ".") -> list[LessonProgress]:
    """Each lesson's exercises. Where she has two copies of a lesson, the better try counts."""
    copies, unreadable = copies_in(Path(folder))
    found = []
    for lesson in contents.lessons():
        ours = notebook.parse((contents.lessons_folder() / lesson.file).read_bytes())["cells"]
        hers = [copy for copy in copies if copy.original == lesson.file]
        tries = [each for copy in hers for each in _tries(copy.cells, copy.path.name, copy.base)]
        # An exercise that she deleted is still to do. One that her older copy never had is not.
        tries += [
            ExerciseProgress(name, "untried", optional, "", lesson.file)
            for cell, name, optional in _exercises(ours)
            if not hers or any(cell["id"] in copy.base["cells"] for copy in hers)
        ]
        best: dict[str, ExerciseProgress] = {}
        for each in tries:
            best[each.name] = min(
                best.get(each.name, each), each, key=lambda one: STATES.index(one.state)
            )
        found.append(LessonProgress(lesson, tuple(best.values()), lesson.file in unreadable))
    return found


def copies_in(folder: Path) -> tuple[list[Copy], list[str]]:
    """Her copies of our notebooks under any name, and the names of notebooks that are damaged."""
    known = editions.known_editions(folder)
    ours = {
        name: [*known.get(name, []), editions.edition_of(path)]
        for name, path in contents.course_files().items()
        if name.endswith(".ipynb")
    }
    copies, unreadable = [], []
    for path in sorted(folder.glob("*.ipynb"), key=lambda path: (path.name not in ours, path)):
        if path.name.startswith(contents.BY_PRODUCTS):
            continue
        try:
            content = path.read_bytes()
            cells = notebook.parse(content)["cells"]
        except (OSError, ValueError):
            unreadable.append(path.name)
            continue
        if original := path.name if path.name in ours else _original_of(cells, ours):
            base = editions.base_of(cells, ours[original]) or ours[original][-1]
            as_given = editions.fingerprint(content) in (each["file"] for each in ours[original])
            copies.append(Copy(path, original, cells, base, not as_given))
    return copies, unreadable


def _original_of(cells: list[Cell], ours: dict[str, list[Edition]]) -> str | None:
    """The notebook of which these cells hold more than half."""
    ids = {cell.get("id") for cell in cells}
    for name, known in ours.items():
        if any(2 * len(ids & each["cells"].keys()) > len(each["cells"]) for each in known):
            return name
    return None


def last_worked_in(copies: list[Copy]) -> Copy | None:
    saved = [copy for copy in copies if copy.saved_by_her]
    return max(saved, key=lambda copy: (copy.path.stat().st_mtime, copy.original), default=None)


def _exercises(cells: list[Cell]) -> Iterator[tuple[Cell, str, bool]]:
    """Each cell that checks an exercise, the exercise's name, and whether it is optional."""
    going_further = said_optional = False
    for cell in cells:
        if cell["cell_type"] == "markdown":
            text = notebook.source(cell)
            for heading in re.findall(r"^## (.+)", text, re.MULTILINE):
                going_further, said_optional = heading.startswith("Going further"), False
            said_optional |= "(optional)" in text
        checked = re.findall(r"^[^#\n]*\blesson\.(\w+)\.check\(", notebook.code(cell), re.MULTILINE)
        names = [name for name, _, _ in _verdicts(cell)] or [f"my_{name}" for name in checked]
        for name in names:
            yield cell, name, going_further or said_optional
        if names:
            said_optional = False


def _tries(cells: list[Cell], file: str, base: Edition) -> Iterator[ExerciseProgress]:
    for cell, name, optional in _exercises(cells):
        results = [(state, mistake) for each, state, mistake in _verdicts(cell) if each == name]
        if not results:  # as after a syntax error, which stops the cell before its check
            stopped = any(each.get("output_type") == "error" for each in cell.get("outputs", []))
            edited = editions.cell_fingerprint(cell) not in base["cells"].values()
            results = [("stuck" if stopped and edited else "untried", "")]
        for state, mistake in results:
            yield ExerciseProgress(name, state, optional, mistake, file)


def _verdicts(cell: Cell) -> Iterator[tuple[str, str, str]]:
    """The exercise, the state and the named mistake of each verdict under a cell."""
    for output in cell.get("outputs", []):
        match output.get("metadata"):
            case dict(metadata) if isinstance(saved := metadata.get(MARK), dict):
                if "exercise" not in saved:
                    continue
                status, mistake = str(saved.get("status")), str(saved.get("mistake", ""))
                if status == "known_mistake" and not mistake:
                    text = "".join(output.get("data", {}).get("text/plain", ""))
                    mistake = named[1] if (named := _MISTAKE_IN_TEXT.search(text)) else ""
                yield str(saved["exercise"]), _STATE_OF.get(status, "stuck"), mistake
