"""Find the runs of a Word file that are hidden, tiny, or the colour of what is behind them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from cosim_helpers.reading.sight import SMALLEST_POINTS, WHITE, Colour, blends_in, colour_of
from cosim_helpers.reading.word_markup import attribute, is_on

Properties = dict[str, Any]

_NARROWEST_PERCENT = 15
_PARAGRAPHS_ON_A_PAGE = 25


class Styles:
    def __init__(self, styles: Any, body: Any) -> None:
        found = [] if styles is None else styles.findall("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in found}
        self._defaults = {
            attribute(style, "type"): name
            for name, style in self._styles.items()
            if attribute(style, "default") in ("1", "true")
        }
        defaults = None if styles is None else styles.find("{*}docDefaults/{*}rPrDefault/{*}rPr")
        self._base = _properties(defaults)
        self._page = _colour(attribute(body.find("{*}background"), "color")) or WHITE
        self._resolved: dict[tuple[str, str], Properties] = {}

    def unseen_runs(self, root: Any) -> Iterator[tuple[Any, Any, str]]:
        """Yield each with its paragraph, and "hidden", "tiny" or "faint"."""
        over_pictures = _over_pictures(root)
        for run in root.iter("{*}r"):
            if (paragraph := next(run.iterancestors("{*}p"), None)) is None:
                continue
            direct = _properties(run.find("{*}rPr"))
            table = next(paragraph.iterancestors("{*}tbl"), None)
            layers = [
                {} if table is None else self._style(_table_style(table), "rPr"),
                self._style(self._paragraph_style(paragraph), "rPr"),
                self._style(attribute(direct.get("rStyle"), "val"), "rPr"),
            ]
            look = self._base | layers[0] | layers[1] | layers[2] | direct
            # Among styles, "hidden" is a toggle: two that both say so cancel out.
            toggled = sum(is_on(layer.get("vanish")) for layer in layers) % 2
            if is_on(direct["vanish"]) if "vanish" in direct else toggled or self._hides(look):
                yield paragraph, run, "hidden"
            elif _is_tiny(look):
                yield paragraph, run, "tiny"
            elif _has_no_ink(look) or (
                (ink := _ink(look))
                and paragraph not in over_pictures
                and blends_in(ink, self._ground(look, paragraph))
            ):
                yield paragraph, run, "faint"

    def _hides(self, look: Properties) -> bool:
        return is_on(self._base.get("vanish")) and is_on(look["vanish"])

    def _paragraph_style(self, paragraph: Any) -> str:
        named = attribute(paragraph.find("{*}pPr/{*}pStyle"), "val")
        return named or self._defaults.get("paragraph", "")

    def _chain(self, name: str) -> list[Any]:
        """A style, and then those that it is based on."""
        chain: list[Any] = []
        while (style := self._styles.get(name)) is not None and style not in chain:
            chain.append(style)
            name = attribute(style.find("{*}basedOn"), "val")
        return chain

    def _style(self, name: str, group: str) -> Properties:
        if (name, group) not in self._resolved:
            merged: Properties = {}
            for style in reversed(self._chain(name)):
                merged |= _properties(style.find(f"{{*}}{group}"))
            self._resolved[name, group] = merged
        return self._resolved[name, group]

    def _ground(self, look: Properties, paragraph: Any) -> Colour | None:
        """The colour behind a run, or None if it is not known."""
        if (highlight := attribute(look.get("highlight"), "val")) not in ("", "none"):
            return colour_of(highlight)
        shadings = [look.get("shd"), paragraph.find("{*}pPr/{*}shd")]
        shadings.append(self._style(self._paragraph_style(paragraph), "pPr").get("shd"))
        for holder in [None, *paragraph.iterancestors("{*}tc", "{*}tbl", "{*}txbxContent")]:
            if holder is not None:
                shadings = [holder.find("{*}tcPr/{*}shd"), holder.find("{*}tblPr/{*}shd")]
            for shading in shadings:
                if attribute(shading, "val") not in ("", "clear", "nil"):
                    return None  # A pattern of two colours.
                if fill := _colour(attribute(shading, "fill")):
                    return fill
            if holder is not None and self._may_be_painted(holder):
                return None
        return self._page

    def _may_be_painted(self, holder: Any) -> bool:
        """Whether a text box or a table's style may put a colour behind its text."""
        if holder.tag.endswith("}txbxContent"):
            shape = holder.getparent().getparent()
            return shape.find("{*}spPr/{*}noFill") is None and shape.get("filled") != "f"
        styles = self._chain(_table_style(holder))
        return any(style.find(".//{*}shd") is not None for style in styles)


def _over_pictures(root: Any) -> set[Any]:
    """The paragraphs that may lie on a floating picture or shape, as on a cover page."""
    paragraphs = set()
    for anchor in root.iter("{*}anchor"):
        if any(True for _ in anchor.iter("{*}blip", "{*}gradFill")) or any(
            fills.find("{*}solidFill") is not None for fills in anchor.iter("{*}spPr")
        ):
            for first in anchor.iterancestors("{*}p"):
                reach = _PARAGRAPHS_ON_A_PAGE if anchor.get("behindDoc") in ("1", "true") else 0
                for block in [first, *islice(first.itersiblings(), reach)]:
                    paragraphs.update(
                        block.iter("{*}p") if reach else block.iterdescendants("{*}p")
                    )
    return paragraphs


def _properties(group: Any) -> Properties:
    return {} if group is None else {str(item.tag).rpartition("}")[2]: item for item in group}


def _table_style(table: Any) -> str:
    return attribute(table.find("{*}tblPr/{*}tblStyle"), "val")


def _colour(digits: str) -> Colour | None:
    return colour_of(f"#{digits}") if len(digits) == 6 else None


def _ink(look: Properties) -> Colour | None:
    """None for the automatic colour, which Word always makes stand out."""
    colour = look.get("color")
    shade = attribute(colour, "themeShade")
    if attribute(colour, "themeColor") in ("background1", "light1") and not shade:
        return _colour(attribute(colour, "val")) or WHITE
    return _colour(attribute(colour, "val"))


def _has_no_ink(look: Properties) -> bool:
    fill, outline = look.get("textFill"), look.get("textOutline")
    if fill is None or (outline is not None and outline.find("{*}noFill") is None):
        return False
    clear = attribute(fill.find("{*}solidFill//{*}alpha"), "val") == "100000"
    return clear or fill.find("{*}noFill") is not None


def _is_tiny(look: Properties) -> bool:
    half_points, width = attribute(look.get("sz"), "val"), attribute(look.get("w"), "val")
    small = half_points.isdigit() and 0 < int(half_points) < 2 * SMALLEST_POINTS
    return small or (width.isdigit() and 0 < int(width) < _NARROWEST_PERCENT)
