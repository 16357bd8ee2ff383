"""The one way to build a table, which reads the same in an output and in a read-out."""

from collections.abc import Iterable, Sequence
from html import escape

from cosim_helpers.display.colours import GREY
from cosim_helpers.display.text import Rich

_ALIGNMENTS = {"<": "left", ">": "right; white-space: nowrap"}
_FITTED = "auto; overflow-wrap: break-word"  # a read-out's own rule would split short words
_CELL = "padding: 3px 10px 3px 0; vertical-align: top; line-height: 1.4; max-width: none"


def table(
    rows: Iterable[Sequence[str | Rich]],
    headings: Sequence[str] = (),
    *,
    align: str = "",
    equal_columns: bool = False,
) -> Rich:
    """A table whose strings stay text. `align` has a < or a > for each column; the rest go left."""
    cells = [[_rich(entry) for entry in row] for row in rows]
    head = [_rich(heading) for heading in headings]

    def written(row: list[Rich], tag: str, rule: str) -> str:
        html = "".join(
            f'<{tag} style="{_CELL}; text-align: {_ALIGNMENTS[side]}{rule}">{entry.html}</{tag}>'
            for entry, side in zip(row, align.ljust(len(row), "<"), strict=False)
        )
        return f'<tr style="background: none">{html}</tr>'

    html = written(head, "th", f"; border-bottom: 1px solid {GREY}") if head else ""
    html += "".join(written(row, "td", "") for row in cells)
    layout = "fixed; width: 100%; overflow-wrap: anywhere" if equal_columns else _FITTED
    style = f"margin: 6px 0; border-collapse: collapse; font-size: inherit; table-layout: {layout}"
    return Rich(
        "\n".join(" | ".join(entry.text for entry in row) for row in [head, *cells] if row),
        f'<div style="overflow-x: auto"><table style="{style}">{html}</table></div>',
    )


def _rich(entry: str | Rich) -> Rich:
    return entry if isinstance(entry, Rich) else Rich(entry, escape(entry))
