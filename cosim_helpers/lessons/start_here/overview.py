"""The table of lessons, and a picture of how far she has come."""

from typing import Any

from IPython.display import display

from cosim_helpers.course.contents import LessonTable
from cosim_helpers.course.progress import STATES, LessonProgress, progress
from cosim_helpers.drawing import GREEN, GREY, ORANGE, Backdrop, picture

_MARKS: dict[str, dict[str, Any]] = {
    "passed": {"marker": "o", "color": GREEN},
    "stuck": {"marker": "X", "color": ORANGE},
    "untried": {"marker": "o", "color": GREY, "markerfacecolor": "white"},
}
_NAMES = {"passed": "passed", "stuck": "not right yet", "untried": "not tried"}


def show_lessons() -> None:
    display(LessonTable())


def show_progress() -> None:
    """A column for each lesson, and a mark for each exercise in its saved notebook."""
    lessons = progress()
    tallest = max(len(each.exercises) for each in lessons)
    with picture(_in_words(lessons), Backdrop(size=(5.8, 1.2 + 0.2 * tallest))) as ax:
        for state in STATES:
            for optional, size in ((False, 9), (True, 5)):
                spots = [
                    (column, row)
                    for column, each in enumerate(lessons)
                    for row, one in enumerate(sorted(each.exercises, key=lambda e: e.optional))
                    if (one.state, one.optional) == (state, optional)
                ]
                ax.plot(
                    [column for column, _ in spots],
                    [row for _, row in spots],
                    linestyle="none",
                    markersize=size,
                    label="" if optional else _NAMES[state],
                    **_MARKS[state],
                )
        ax.set_xticks(range(len(lessons)), [each.lesson.number for each in lessons])
        ax.set(xlim=(-0.6, len(lessons) - 0.4), ylim=(-0.7, tallest + 0.9), yticks=[])
        ax.set(title=_total(lessons), xlabel="lesson (small marks are optional exercises)")
        ax.spines["left"].set_visible(False)
        ax.tick_params(length=0)
        ax.legend(loc="upper center", ncols=3, borderaxespad=0, borderpad=0, handletextpad=0)
    for each in lessons:
        if each.unreadable:
            print(f"{each.lesson.file} could not be read. See help.md for a fresh copy.")


def _total(lessons: list[LessonProgress]) -> str:
    main = [one for each in lessons for one in each.exercises if not one.optional]
    passed = sum(one.state == "passed" for one in main)
    return f"You have passed {passed} of {len(main)} main exercises"


def _in_words(lessons: list[LessonProgress]) -> str:
    said = [f"{_total(lessons)}."]
    for each in lessons:
        states = [one.state for one in each.exercises]
        if set(states) - {"untried"}:
            counts = ", ".join(f"{states.count(state)} {_NAMES[state]}" for state in STATES)
            said.append(f"Lesson {each.lesson.number}: {counts}.")
    return " ".join(said)
