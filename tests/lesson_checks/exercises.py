"""An exercise refuses its own solution, accepts a wrong answer, or misnames a mistake."""

from cosim_helpers.practice.exercises import Status
from lesson_checks.explorers import sweep_faults
from lesson_checks.lesson import mark, outputs, text_of


def faults(lesson):
    if lesson.fresh.crash:
        yield lesson.fresh.crash
        return
    seen = lesson.fresh.seen
    for exercise in seen["exercises"]:
        for fault in exercise["faults"]:
            yield lesson.fault(exercise["cell"], f"{exercise['name']}: {fault}")
    for name in seen["unused"]:
        yield f"{lesson.path.name}: the exercise lesson.{name} is never checked"
    for index, verdict in _verdicts_other_than("untouched", lesson.fresh):
        yield lesson.fault(index, f"the stub does not get the calm verdict, but: {verdict}")


def faults_when_solved(lesson):
    if crash := lesson.fresh.crash or lesson.solved.crash:
        yield f"With the solutions filled in: {crash}"
        return
    for index, verdict in _verdicts_other_than("right", lesson.solved):
        yield lesson.fault(index, f"the shown solution, pasted in, gets: {verdict}")
    for index, output in outputs(lesson.solved.cells):
        if mark(output).get("uses", "yours") != "yours":
            yield lesson.fault(index, f"with the solutions filled in, it says: {text_of(output)}")
        if output.get("name") == "stderr":
            yield lesson.fault(index, f"with the solutions filled in, it warns: {output.text}")
    yield from sweep_faults(lesson, lesson.solved)


def _verdicts_other_than(status, run):
    for index, output in outputs(run.cells):
        if "exercise" in mark(output) and mark(output)["status"] != status:
            yield index, text_of(output)


def examine(exercise):
    """Put the solution, each named mistake and each right answer as a constant to the check."""
    answers = []

    def solution(*arguments, **options):
        answers.append(exercise.solution(*arguments, **options))
        return answers[-1]

    if (verdict := exercise.verdict(solution)).status is not Status.RIGHT:
        yield f"its solution gets: {verdict.message}"
    if not answers:
        yield "its solution raises an error on every case"
    for answer in answers:
        if exercise.verdict(lambda *_, constant=answer, **__: constant).status is Status.RIGHT:
            yield f"the constant {answer!r:.60} passes"
            break
    for function, message in exercise.mistakes:
        if not (verdict := exercise.verdict(function)).message.endswith(message):
            yield f"the mistake {message!r} gets: {verdict.message}"
