"""Predict-first questions: every choice has its own reply."""

from dataclasses import dataclass
from typing import Any

from IPython.display import display

from cosim_helpers.display.cards import card, folded, prose
from cosim_helpers.display.colours import PURPLE
from cosim_helpers.display.text import MARK, Rich


@dataclass(frozen=True)
class Choice:
    answer: str
    reply: str
    is_right: bool


def right(answer: str, reply: str) -> Choice:
    return Choice(answer, reply, True)


def wrong(answer: str, reply: str) -> Choice:
    return Choice(answer, reply, False)


class Question:
    def __init__(self, text: str, *choices: Choice) -> None:
        self.text, self.choices = text, choices

    def ask(self) -> None:
        """Show the question. Opening a choice shows whether it is right, and why."""
        lines = [f"Predict: {self.text}"]
        html = f"<div><strong>Predict, then click your answer.</strong> {prose(self.text)}</div>"
        for choice in self.choices:
            verdict = "Right." if choice.is_right else "Not quite."
            lines.append(f"- {choice.answer}")
            html += folded(choice.answer, f"<strong>{verdict}</strong> {prose(choice.reply)}")
        metadata: dict[str, Any] = {MARK: {"question": True}}
        display(Rich("\n".join(lines), card(PURPLE, html)), metadata=metadata)
