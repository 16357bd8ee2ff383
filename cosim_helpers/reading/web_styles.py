"""Work out, from a web page's own styles, whether an element's text can be seen."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from cosim_helpers.reading.sight import SMALLEST_POINTS, WHITE, Colour, colour_of

Style = dict[str, str]

_POINTS = {"px": 0.75, "pt": 1.0, "rem": 12.0, "in": 72.0, "cm": 28.3, "mm": 2.83, "": 0.75}
_FAR_OFF_POINTS = -700
_OLD_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background"}
_SAME_AS = {"background-color": "background", "background-image": "background"}


class Look(NamedTuple):
    """What an element hands down to those inside it."""

    ink: Colour | None = None
    ground: Colour | None = WHITE
    points: float = 12
    visible: bool = True
    keeps_spaces: bool = False

    @property
    def tiny(self) -> bool:
        return self.points < SMALLEST_POINTS

    def inside(self, style: Style) -> "Look":
        ink, ground, points, visible, keeps_spaces = self
        if (colour := style.get("color", "inherit")) != "inherit":
            ink = colour_of(colour)
        if style.get("background", "none") not in ("none", "transparent"):
            ground = colour_of(style["background"])
        elif style.get("position") in ("absolute", "fixed"):
            ground = None  # It may lie over anything.
        if "font-size" in style:
            size = _in_points(style["font-size"], points)
            points = 12 if size is None else size
        if "visibility" in style:
            visible = style["visibility"] not in ("hidden", "collapse")
        if re.fullmatch(r"transparent|rgba\(.*[,/]\s*0\)", colour) and ground is not None:
            visible = False
        if "white-space" in style:
            keeps_spaces = style["white-space"].startswith("pre")
        return Look(ink, ground, points, visible, keeps_spaces)


def is_removed(style: Style) -> bool:
    """Whether the element is out of sight together with all that it holds."""
    if not style:
        return False
    sizes = {name: _in_points(value, 12) for name, value in style.items()}
    shut = 0 in (sizes.get("height"), sizes.get("max-height"), sizes.get("width"))
    offsets = (sizes.get(name) or 0 for name in ("left", "top", "text-indent", "margin-left"))
    return (
        style.get("display") == "none"
        or (sizes.get("opacity") == 0 and not {"animation", "transition"} & set(style))
        or (shut and style.get("overflow") == "hidden")
        or min(offsets) < _FAR_OFF_POINTS
    )


def styles_of(root: Any) -> dict[Any, Style]:
    """Apply the browser's defaults, then the page's rules, then each element's own style."""
    styles: dict[Any, Style] = defaultdict(dict)
    for element in root.xpath("//*[@hidden] | //dialog[not(@open)]"):
        styles[element]["display"] = "none"
    for element in root.iter("pre", "textarea"):
        styles[element]["white-space"] = "pre"
    for attribute, name in _OLD_ATTRIBUTES.items():
        for element in root.xpath(f"//*[@{attribute}]"):
            styles[element][name] = element.get(attribute).lower()
    declared = [*_matched_rules(root), *((e, e.get("style")) for e in root.xpath("//*[@style]"))]
    for important in (False, True):
        for element, block in declared:
            if not important or "!" in block:
                styles[element].update(_declarations(block, important))
    return styles


def _matched_rules(root: Any) -> list[tuple[Any, str]]:
    """Each element with each block of declarations that selects it, the weakest first."""
    sheets = [e.text or "" for e in root.iter("style") if e.get("media") != "print"]
    if not sheets:
        return []
    import cssselect

    names = set(" ".join(root.xpath("//@class | //@id")).split())
    translator, rules = cssselect.HTMLTranslator(), []
    for selectors, block in _rules("\n".join(sheets)):
        for typed in re.split(r",(?![^()]*\))", selectors):
            # Most of a site's rules are for other pages, and searching for each is slow.
            if "(" in typed or names.issuperset(re.findall(r"[.#]([\w-]+)", typed)):
                with suppress(cssselect.SelectorError, IndexError):
                    selector = cssselect.parse(typed)[0]
                    path = translator.selector_to_xpath(selector, translate_pseudo_elements=True)
                    rules.append((selector.specificity(), path, block))
    rules.sort(key=lambda rule: rule[0])
    return [(element, block) for _, path, block in rules for element in root.xpath(path)]


def _rules(sheet: str) -> list[tuple[str, str]]:
    """The rules that hold on a wide, light screen."""
    rules, open_blocks = [], []
    sheet = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->", "", sheet)
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", sheet):
        if brace == "{":
            open_blocks.append(text.rpartition(";")[2].strip())
        elif open_blocks:
            selectors = open_blocks.pop()
            if "|" not in selectors and all(map(_holds_on_screen, open_blocks)):
                rules.append((selectors, text))
    return rules


def _holds_on_screen(condition: str) -> bool:
    return condition.startswith("@") and not re.search("print|max-|dark|keyframes", condition)


def _declarations(block: str, important: bool) -> Style:
    found = {}
    for declaration in block.lower().split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if value and ("!" in value) == important:
            found[_SAME_AS.get(name, name)] = value.partition("!")[0].strip()
    return found


def _in_points(length: str, inherited: float) -> float | None:
    match = re.fullmatch(r"(-?\d*\.?\d+)([a-z%]*)", length)
    units = {**_POINTS, "em": inherited, "%": inherited / 100}
    return float(match[1]) * units[match[2]] if match and match[2] in units else None
