"""Text made safe for a notebook's HTML outputs."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

# Key of the output metadata that marks an output as this package's own.
MARK = "cosim_helpers"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@dataclass(frozen=True)
class Rich:
    """One message in two forms. Whoever builds `html` escapes the text that goes into it."""

    text: str
    html: str

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": self.text, "text/html": without_maths(self.html)}


def plain(text: str) -> Rich:
    """Show text exactly as typed, with its line breaks."""
    return Rich(text, f'<div style="white-space: pre-wrap">{escape(text)}</div>')


def joined(parts: Iterable[Rich], html_between: str = "") -> Rich:
    """Several messages as one, each on a line of its own."""
    parts = list(parts)
    return Rich("\n".join(p.text for p in parts), html_between.join(p.html for p in parts))


def without_maths(html: str) -> str:
    """Keep Jupyter from typesetting what stands between two dollar signs."""
    return f'<div class="mathjax_ignore tex2jax_ignore">{html}</div>'
