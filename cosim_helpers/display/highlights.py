"""Mark stretches of a text, as a highlighter pen would."""

from collections.abc import Iterable
from html import escape

from cosim_helpers.display.text import Rich

# Colours of its own read in either theme, and the underline does not rest on colour.
_PEN = "background-color: #ffe08a; color: #222222; text-decoration: underline"


def highlighted(
    text: str, stretches: Iterable[tuple[int, int]], start: int = 0, end: int | None = None
) -> Rich:
    """`text[start:end]` with each `(from, to)` marked, and … wherever the text goes on.

    Stretches may overlap or lie outside. In plain text, [brackets] are the marks.
    """
    end = len(text) if end is None else end
    pieces, at = ["… " if text[:start].strip() else ""], start  # unmarked and marked, by turns
    for left, right in sorted(stretches):
        left, right = max(left, at), min(right, end)
        if left >= right:
            continue
        if left == at and len(pieces) > 1:
            pieces[-2] += text[left:right]
        else:
            pieces[-1] += text[at:left]
            pieces += [text[left:right], ""]
        at = right
    pieces[-1] += text[at:end].rstrip() + (" …" if text[end:].strip() else "")
    return Rich(
        " ".join("".join(f"[{p}]" if i % 2 else p for i, p in enumerate(pieces)).split()),
        "".join(
            f'<mark style="{_PEN}">{escape(piece)}</mark>' if i % 2 else escape(piece)
            for i, piece in enumerate(pieces)
        ),
    )
