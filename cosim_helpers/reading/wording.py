"""What the readers share: what they give back, and when they show progress."""

from typing import NamedTuple

PROGRESS_DELAY_SECONDS = 2


class Wording(NamedTuple):
    """A file's text, and what was left unread or guessed, worded to follow "name: "."""

    text: str
    gaps: tuple[str, ...] = ()


def tick_box(ticked: bool) -> str:
    """As docx2python writes Word's."""
    return "☒" if ticked else "☐"
