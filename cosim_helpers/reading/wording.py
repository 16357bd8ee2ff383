"""What every reader gives back."""

from typing import NamedTuple


class Wording(NamedTuple):
    """A file's text, and what was left unread or guessed, worded to follow "name: "."""

    text: str
    gaps: tuple[str, ...] = ()
