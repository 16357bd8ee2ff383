"""A student's feedback, and the teacher's page of written answers."""

import re
from html import escape
from typing import Any

from tools.marking.key import Key
from tools.marking.sheet import FINAL, Row, mark_in

_STYLE = """body { font-family: sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em }
pre, blockquote { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; padding: .6em }
pre { border: 1px solid #888 } blockquote { background: #8882 } h3 { margin-bottom: .3em }"""


def feedback(name: str, result: dict[str, Any], row: Row, key: Key) -> str:
    lines = [f"Feedback on {name}"]
    if result["unmarked"]:
        lines.append(f"This could not be marked automatically: {result['unmarked']}.")
    parts = [*key.tasks, *key.questions]
    for part in parts:
        mark = mark_in(row, part)
        line = "not marked yet." if mark is None else f"{mark:g} of {part.marks}."
        automatic, reason = result["tasks"].get(part.name, (mark, ""))
        if mark != automatic:
            reason = "Your teacher gave this mark."
        answer = result["answers"].get(part.name)
        line += f" You wrote:\n{answer}" if answer else f" {reason}"
        lines.append(f"{part.name.capitalize()}: {line}".strip())
    if row[FINAL]:
        lines.append(f"In all: {row[FINAL]} of {sum(part.marks for part in parts)}.")
    return "\n\n".join(lines) + "\n"


def answers_page(results: dict[str, dict[str, Any]], key: Key) -> str:
    html = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Written answers</title>',
        f"<style>{_STYLE}</style><h1>Written answers</h1>",
        "<p>Type each mark into marks.csv. This page has the model answers: keep it from students.",
    ]
    for question in key.questions:
        html.append(f"<h2>{question.name.capitalize()}</h2>")
        ours = f"{question.prompt.source}\n\n{question.answer.source}"
        html.append(f"<blockquote>{escape(_plain(ours))}</blockquote>")
        for name, result in results.items():
            answer = result["answers"].get(question.name)
            html.append(f"<h3>{escape(name)}</h3>")
            if answer is None:
                html.append("<p><em>Not found. Look in the hand-in itself.</em>")
            else:
                html.append(f"<pre>{escape(answer)}</pre>" if answer else "<p><em>No answer.</em>")
    return "\n".join(html) + "\n"


def _plain(markdown: str) -> str:
    """The key's prose without its markup, which is little enough to need no MathJax."""
    text = re.sub(r"\\mathbf\{(\w+)\}|^#.*\n+", r"\1", markdown)
    return re.sub(r"[$*]", "", re.sub(r"\\sqrt\{(\w+)\}", r"√\1", text))
