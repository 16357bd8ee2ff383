"""The HTML of practice. It folds with <details>, so it works with no kernel and by keyboard."""

import re
from html import escape


def prose(text: str) -> str:
    """Escape a sentence of the course's own, with `backticks` marking code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def folded(summary: str, html: str) -> str:
    return (
        f'<details style="margin: 6px 0"><summary style="cursor: pointer">{prose(summary)}'
        f'</summary><div style="margin: 4px 0 4px 18px">{html}</div></details>'
    )


def card(colour: str, html: str) -> str:
    """A bar down the side and no fill, so that it suits the light and the dark theme."""
    return (
        f'<div style="border-left: 4px solid {colour}; padding: 4px 12px; margin: 4px 0">'
        f"{html}</div>"
    )
