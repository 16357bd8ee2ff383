"""An exercise misbehaves in its notebook. test_exercises.py tests how each one judges."""

from lesson_checks.explorers import sweep_faults
from lesson_checks.lesson import mark, outputs, text_of


def faults(lesson):
    if lesson.fresh.crash:
        yield lesson.fresh.crash
        return
    for name in lesson.fresh.seen["unused"]:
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
