"""Turn the course into pytest's parameters, and a check's messages into a failure."""

import pytest

from lesson_checks.lesson import course


def each_lesson(*, runs):
    """Tests that run a lesson share its runs, so they stay on one worker."""
    return pytest.mark.parametrize(
        "lesson",
        [
            pytest.param(lesson, id=lesson.name, marks=marks_for(lesson) if runs else [])
            for lesson in course()
        ],
    )


def marks_for(lesson):
    group = pytest.mark.xdist_group(lesson.name)
    return [group, pytest.mark.model] if lesson.needs_model else [group]


def expect_none(faults):
    if found := list(faults):
        pytest.fail("\n".join(found), pytrace=False)
