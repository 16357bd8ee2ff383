"""Questions with a reply for every choice: predictions, and the review that ends a lesson."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from html import escape
from typing import Any

from cosim_helpers.display.cards import card, folded, prose
from cosim_helpers.display.colours import PURPLE
from cosim_helpers.display.text import MARK, Rich, without_maths


@dataclass(frozen=True)
class Choice:
    answer: str
    reply: str
    is_right: bool
    verdict: str = ""


def right(answer: str, reply: str) -> Choice:
    return Choice(answer, reply, True, "Right.")


def wrong(answer: str, reply: str) -> Choice:
    return Choice(answer, reply, False, "Not quite.")


def unsure(reply: str) -> Choice:
    """Owning up is not a wrong answer, so this choice gets a reply and no verdict."""
    return Choice("I am not sure", reply, False)


class Question:
    def __init__(self, text: str, *choices: Choice) -> None:
        if not any(isinstance(choice, Choice) and choice.is_right for choice in choices):
            raise ValueError(
                "A question needs its choices, and one must be right, as in "
                'Question("2 + 2?", right("4", "Yes."), wrong("5", "Count again.")).'
            )
        self.text, self.choices = text, choices

    def ask(self, heading: str = "") -> None:
        """Show the question, as a prediction unless it has a heading. Each choice opens a reply."""
        from IPython.display import display

        lines = [f"{heading or 'Predict'}: {self.text}"]
        opening = escape(heading or "Predict, then click your answer")
        html = f"<div><strong>{opening}.</strong> {prose(self.text)}</div>"
        for choice in self.choices:
            verdict = choice.verdict and f"<strong>{choice.verdict}</strong> "
            lines.append(f"- {choice.answer}")
            html += folded(choice.answer, verdict + prose(choice.reply))
        metadata: dict[str, Any] = {MARK: {"question": True}}
        display(Rich("\n".join(lines), card(PURPLE, html)), metadata=metadata)

    def reveal(self) -> AbstractContextManager[None]:
        """Fold away what a block shows and then what it prints, so that it spoils no prediction."""
        return _folding("Made your prediction? Click here for the result.")


class _OnPaper:
    def reveal(self) -> AbstractContextManager[None]:
        """The same fold, for the result of a sum that she is asked to do by hand."""
        return _folding("Worked it out? Click here to compare.")


on_paper = _OnPaper()


class Review:
    """The questions under "Check yourself"."""

    def __init__(self, *, by_hand: Question, new_setting: Question, earlier: Question) -> None:
        self.questions = {
            "By hand": by_hand,
            "Somewhere new": new_setting,
            "From an earlier lesson": earlier,
        }

    def ask(self) -> None:
        for heading, question in self.questions.items():
            question.ask(heading)


@contextmanager
def _folding(summary: str) -> Iterator[None]:
    from IPython.utils.capture import capture_output

    capture = capture_output(stderr=False)
    try:
        with capture as captured:
            yield
    finally:
        _show_folded(summary, captured.outputs, captured.stdout)


def _show_folded(summary: str, outputs: list[Any], printed: str) -> None:
    """One output in place of several. It keeps their data and marks, so a picture stays one."""
    from IPython.display import display

    parts = [(output.data, output.metadata) for output in outputs]
    if printed:
        parts.append(({"text/plain": printed.rstrip("\n")}, {}))
    if not parts:
        return
    data: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    marks, texts, html = {"revealed": True}, [], ""
    for part, about in parts:
        data |= part
        metadata |= about
        marks |= about.get(MARK, {})
        texts.append(part.get("text/plain", ""))
        html += f"<div>{part.get('text/html') or f'<pre>{escape(texts[-1])}</pre>'}</div>"
    data["text/plain"] = "\n".join(texts)
    data["text/html"] = without_maths(card(PURPLE, folded(summary, html)))
    display(data, metadata=metadata | {MARK: marks}, raw=True)
