"""Every notebook in notebooks/ gets these checks. nbval compares its printed results."""

import pytest
from lesson_checks import (
    exercises,
    explorers,
    figures,
    frame,
    links,
    prose_numbers,
    results,
    saving,
)
from lesson_checks.lesson import ROOT
from lesson_checks.selection import each_lesson, expect_none

OTHER_DOCUMENTS = [path for path in links.documents() if not path.match("notebooks/*.ipynb")]


@each_lesson(runs=False)
def test_is_saved_well(lesson):
    expect_none(saving.faults(lesson))


@each_lesson(runs=True)
def test_numbers_in_the_prose_agree_with_outputs(lesson):
    expect_none(prose_numbers.faults(lesson))


@each_lesson(runs=False)
def test_links_lead_somewhere(lesson):
    expect_none(links.faults(lesson))


@each_lesson(runs=True)
def test_outputs_come_as_saved(lesson):
    expect_none(results.faults(lesson))


@each_lesson(runs=True)
def test_figures_plot_what_was_saved(lesson):
    expect_none(figures.faults(lesson))


@each_lesson(runs=True)
def test_explorers_survive_every_move(lesson):
    expect_none(explorers.faults(lesson))


@each_lesson(runs=True)
def test_every_exercise_is_checked_and_starts_calm(lesson):
    expect_none(exercises.faults(lesson))


@each_lesson(runs=True)
def test_runs_with_the_solutions_filled_in(lesson):
    expect_none(exercises.faults_when_solved(lesson))


@each_lesson(runs=True)
def test_has_every_part_of_a_lesson(lesson):
    expect_none(frame.faults(lesson))


@pytest.mark.parametrize("path", OTHER_DOCUMENTS, ids=lambda p: p.relative_to(ROOT).as_posix())
def test_links_in_the_docs_lead_somewhere(path):
    copied_alone = path.parent == ROOT / "notebooks"
    expect_none(links.dead_links(path, within=path.parent if copied_alone else ROOT))
