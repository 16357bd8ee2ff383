"""Every exercise of every lesson judges truly. tests/answers/ says what each is tried with."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest
from answers.cells import run_cell
from answers.mutants import mutants

import cosim_helpers
from cosim_helpers.practice import Exercise, Question, Review, exercise, guard
from cosim_helpers.practice.task import written_call
from cosim_helpers.practice.verdicts import Status, judge

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("[0-9]*.ipynb"))
WIDER_PER_TRY = 15
LESSONS = Path(cosim_helpers.__file__).parent / "lessons"
MARKDOWN = re.compile(r"\*\S[^*]*\*|\b_\S[^_]*_\b|\$[^$]+\$|\]\(|`")


@dataclass(frozen=True)
class Found:
    module: str
    exercise: Exercise

    @property
    def name(self):
        return self.exercise.solution.__name__

    def listed(self, table):
        entries = getattr(import_module(f"answers.{self.module}"), table)
        assert entries.get(self.name), f"tests/answers/{self.module}.py: no {table}[{self.name!r}]"
        return entries[self.name]

    def defined(self, source):
        """An answer as in a notebook where all the other exercises are done."""
        names = {"math": math, "np": np, "Counter": Counter, **vars(cosim_helpers)}
        for name, value in self.exercise.solution.__globals__.items():
            if isinstance(value, Exercise):
                names[value.name] = value.solution
                names.setdefault(name, value.solution)
            else:
                names[name] = value
        names.pop(self.exercise.name)
        run_cell(source, names)
        return names[self.exercise.name]


def exercises_in(notebook):
    text = notebook.read_text(encoding="utf-8")
    module = re.search(r"from cosim_helpers\.lessons import (\w+) as lesson", text)[1]
    lesson = import_module(f"cosim_helpers.lessons.{module}")
    names = dict.fromkeys(re.findall(r"lesson\.(\w+)\.check\(", text))
    return [Found(module, getattr(lesson, name)) for name in names]


def every_exercise():
    seen = set()
    for notebook in NOTEBOOKS:
        try:
            exercises = exercises_in(notebook)
        except Exception:  # test_the_lessons_exercises_load reports it, for that lesson alone
            continue
        for found in exercises:
            if found.exercise not in seen:
                seen.add(found.exercise)
                yield pytest.param(found, id=f"{notebook.name[:3]}{found.module}-{found.name}")


each_exercise = pytest.mark.parametrize("found", list(every_exercise()))


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_lessons_exercises_load(notebook):
    assert exercises_in(notebook)


@each_exercise
def test_the_solution_gives_the_worked_answers_and_passes_as_shown(found):
    exercise = found.exercise
    assert len(exercise.task.worked_cases) >= 3
    verdict = exercise.verdict(found.defined(exercise.solution_source))
    assert verdict.status is Status.RIGHT, verdict.message
    assert verdict.works_on == "either", 'The solution needs `takes="lists"` or `takes="arrays"`.'
    assert len(exercise.task.cases) >= exercise.task.tries / 2, "`inputs` repeats itself."


@each_exercise
def test_each_named_mistake_gets_its_own_message(found):
    for function, message in found.exercise.mistakes:
        verdict = found.exercise.verdict(function)
        assert verdict.mistake == message, verdict.message


def sentences_in(value):
    if isinstance(value, Question):
        yield value.text
        for choice in value.choices:
            yield from (choice.answer, choice.reply)
    elif isinstance(value, Exercise):
        yield from (*value.hints, value.solution.__doc__ or "")
        yield from (message for _, message in value.mistakes)
    elif isinstance(value, Review):
        yield from sentences_in(value.questions)
    elif isinstance(value, dict):
        for item in value.values():
            yield from sentences_in(item)


@pytest.mark.parametrize(
    "module",
    [
        f"{path.parent.name}.{path.stem}"
        for name in ("practice", "questions", "review")
        for path in sorted(LESSONS.glob(f"*/{name}.py"))
    ],
)
def test_questions_and_advice_use_no_markdown_but_backticks(module):
    sentences = list(sentences_in(vars(import_module(f"cosim_helpers.lessons.{module}"))))
    assert sentences
    assert [text for text in sentences if MARKDOWN.search(re.sub("`[^`]+`", "", text))] == []


def test_no_worked_answer_of_lesson_02_gives_away_the_prediction_after_it():
    lesson = import_module("cosim_helpers.lessons.angle_and_cosine")
    for row in (*lesson.score.task.worked, *lesson.angle.task.worked):
        assert 0.5 not in map(abs, row)


@each_exercise
def test_no_constant_passes(found):
    task = found.exercise.task
    answers = []

    def noting(*arguments):
        answers.append(task.solution(*arguments))
        return answers[-1]

    with guard.sheltered() as printed:
        for case in task.worked_cases:
            task.attempt(noting, case.arguments, printed)
    assert answers
    for answer in answers:
        verdict = found.exercise.verdict(lambda *_, constant=answer: constant)
        assert verdict.status < Status.UNTOUCHED, answer


@each_exercise
def test_right_answers_pass(found):
    for source in found.listed("RIGHT"):
        verdict = found.exercise.verdict(found.defined(source))
        assert verdict.status is Status.RIGHT, f"{source}\n{verdict.message}\n{verdict.detail}"


@each_exercise
def test_wrong_answers_are_refused(found):
    for entry in found.listed("WRONG"):
        source, words = (entry, "Not yet.") if isinstance(entry, str) else entry
        verdict = found.exercise.verdict(found.defined(source))
        said = f"{verdict.message}\n{verdict.detail}"
        assert verdict.status < Status.UNTOUCHED and words in said, f"{source}\n{said}"
        assert "\nNameError" not in said or words != "Not yet.", f"Not a fair test: {said}"


@pytest.mark.thorough
@each_exercise
def test_every_mutant_that_differs_is_refused(found, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.3)
    if passing := list(survivors(found.exercise, found.listed("WIDER"))):
        pytest.fail("These pass the check:\n\n" + "\n\n".join(passing), pytrace=False)


def test_inputs_that_miss_an_edge_let_a_mutant_survive():
    @exercise(worked=[(3, 3)], inputs=lambda dice: (dice.number(0, 9),))
    def size(x):
        return abs(x)

    (survivor,) = survivors(size, lambda r: (r.uniform(-9, 9),))
    assert "return x\n# is wrong for size(-" in survivor


def survivors(exercise, generate):
    task, name = exercise.task, exercise.solution.__name__
    cases = wider_cases(task, generate)
    for source, mutant in mutants(task.solution):
        passes = judge(task, name, mutant, []).status is Status.RIGHT
        if passes and (case := first_difference(task, mutant, cases)):
            yield f"{source}\n# is wrong for {written_call(name, case.arguments)}"


def wider_cases(task, generate):
    random = Random(task.solution.__name__)
    drawn = [generate(random) for _ in range(task.tries * WIDER_PER_TRY)]
    with guard.sheltered() as printed:
        cases = [task.solved(arguments, printed) for arguments in drawn if arguments is not None]
    assert len(cases) >= len(drawn) / 3, "WIDER skips most of what it draws."
    return cases


def first_difference(task, function, cases):
    """A mutant that needs arrays is right if it is right on them."""
    with guard.sheltered() as printed:
        for case in cases:
            got = task.attempt(function, case.arguments, printed)
            if task.takes == "either" and isinstance(got.error, TypeError | AttributeError):
                got = task.attempt(function, case.arrays, printed)
            if not task.is_right(got, case):
                return case
    return None
