"""A lesson lacks a part that every lesson after the first has, or gives an answer away."""

import re

from lesson_checks.lesson import is_result, mark

_PARTS = {
    "a title, as in `# 05 · Cosine similarity`": r"\A# \d\d · \S",
    "its time, as in `**About 25 minutes.**`": r"\*\*About \d+ minutes",
}
_ENDING = ["Recap", "Check yourself", "Going further"]
FEWEST = {"explorers": 1, "predictions": 2, "exercises": 3, "questions in Check yourself": 3}
_MOST_MINUTES = 45
_PROJECT = "19_"  # may be longer, and needs no explorer and no Going further
_REVIEW = "lesson.check_yourself.ask()"
_PROMPT = re.compile(r"^1\. ", re.MULTILINE)
_ANSWERS = re.compile(r"<details>\s*<summary>Answers</summary>.*\w.*</details>", re.DOTALL)
_TEXT_UNDER_A_FOLD = re.compile(r"</details>\s*(<!--[^>]*-->\s*)*[^\s<#]")


def faults(lesson):
    if lesson.fresh.crash:
        yield lesson.fresh.crash
        return
    seen, cells = lesson.fresh.seen, lesson.saved.cells
    for question in seen["questions"]:
        right, choices = sum(question["right"]), len(question["right"])
        if right != 1 or choices < 2:
            yield lesson.fault(question["cell"], f"{right} of its {choices} choices are right")
    predictions = [q["cell"] for q in seen["questions"] if _REVIEW not in cells[q["cell"]].source]
    yield from _answers_given_away(lesson, predictions)
    yield from _prompts_unanswered(lesson)
    for index, prose in lesson.prose().items():
        if _TEXT_UNDER_A_FOLD.search(prose):
            yield lesson.fault(index, "its next words look like the answer: write `</details><br>`")
    if lesson.name.startswith("00_"):
        return
    counts = {
        "explorers": len(seen["explorers"]),
        "predictions": len(predictions),
        "exercises": len(seen["exercises"]),
        "questions in Check yourself": len(seen["questions"]) - len(predictions),
    }
    yield from (f"{lesson.path.name}: {fault}" for fault in missing_parts(lesson, counts))
    for exercise in seen["exercises"]:
        if exercise["mistakes"] < 2:
            yield lesson.fault(exercise["cell"], f"{exercise['name']} names under two mistakes")


def missing_parts(lesson, counts):
    is_project = lesson.name.startswith(_PROJECT)
    prose = "\n".join(lesson.prose().values())
    for part, pattern in _PARTS.items():
        if not re.search(pattern, prose):
            yield f"it lacks {part}"
    minutes = re.search(r"\*\*About (\d+) minutes", prose)
    if minutes and int(minutes[1]) > _MOST_MINUTES and not is_project:
        yield f"it takes {minutes[1]} minutes, and the most is {_MOST_MINUTES}"
    for kind, fewest in FEWEST.items():
        if counts[kind] < fewest and not (is_project and kind == "explorers"):
            yield f"{kind}: it has {counts[kind]} and needs {fewest}"
    # Each cell as the page has it: prose as it stands, and code marked as code.
    page = "\n".join(
        cell.source if cell.cell_type == "markdown" else f"<code {cell.source!r}>"
        for cell in lesson.saved.cells
    )
    sections = dict(re.findall(r"(?ms)^## ([^\n]+)$(.*?)(?=^## |\Z)", page))
    ending = _ENDING[:-1] if is_project and _ENDING[-1] not in sections else _ENDING
    if missing := [heading for heading in ending if heading not in sections]:
        yield from (f"it lacks a `## {heading}`" for heading in missing)
    elif list(sections)[-len(ending) :] != ending:
        yield f"its last `##` headings must be {', '.join(ending)}, in that order"
    elif re.findall(r"(?m)^<code (.*)>$", sections["Check yourself"]) != [repr(_REVIEW)]:
        yield f"Check yourself must have one code cell, `{_REVIEW}`"
    has_optional = "(optional)" in prose or ".check(" in sections.get("Going further", "")
    if not has_optional and not is_project:
        yield "it lacks an optional exercise"


def _answers_given_away(lesson, predictions):
    cells = lesson.fresh.cells
    for index in predictions:
        following = (i for i in range(index + 1, len(cells)) if cells[i].cell_type == "code")
        if (after := next(following, None)) is None:
            continue
        shown = cells[after].outputs
        is_to_work = any({"explorer", "exercise"} & mark(output).keys() for output in shown)
        if not is_to_work and any(is_result(out) and "revealed" not in mark(out) for out in shown):
            yield lesson.fault(after, "it shows the prediction's answer: fold it with `reveal()`")


def _prompts_unanswered(lesson):
    """An explorer's prompts are a numbered list in the cell before it or the cell after it."""
    prose = lesson.prose()
    for explorer in lesson.fresh.seen["explorers"]:
        before, after = (prose.get(explorer["cell"] + step, "") for step in (-1, 1))
        # A list in an earlier section, or among an earlier explorer's answers, is not its own.
        before = re.split(r"(?m)^#+ |</details>", before)[-1]
        has_prompts = _PROMPT.search(before) or _PROMPT.search(re.split(r"(?m)^#+ ", after)[0])
        if has_prompts and not explorer["private"] and not _ANSWERS.search(after):
            message = "the next cell lacks `<details><summary>Answers</summary> ... </details>`"
            yield lesson.fault(explorer["cell"], message)
