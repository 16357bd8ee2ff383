"""Read the text that a browser shows for a web page, with its scripts off."""

import re
from contextlib import suppress
from typing import Any

from cosim_helpers.reading.paths import Unreadable
from cosim_helpers.reading.plain import read_plain
from cosim_helpers.reading.sight import blends_in, gap_left_by
from cosim_helpers.reading.web_styles import Look, is_removed, styles_of
from cosim_helpers.reading.wording import Wording, tick_box

BLOCKS = (
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend"),
    *("li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "tr", "ul"),
    *(f"h{level}" for level in range(1, 7)),
)
_SEPARATORS = {
    **dict.fromkeys(BLOCKS, "\n\n"),
    **dict.fromkeys(("td", "th", "button", "input", "select", "option", "textarea", "text"), " "),
}
_NEVER_SHOWN = {
    *("title", "script", "style", "template", "noscript", "iframe", "noframes", "datalist"),
    *("audio", "video", "canvas", "rp", "rt", "annotation", "desc", "defs", "metadata"),
}
_NOT_ANSWERS = ("hidden", "password", "file", "image", "range", "color")
# These stand for a space and a line end that must outlast the tidying of the others.
_KEPT = {" ": "\x01", "\t": "\x02", "\n": "\x03"}


def read_web_page(data: bytes) -> Wording:
    source, guessed = _decoded(data)
    text, gaps = shown_html(source)
    if not text and re.search(r"<(script|img|i?frame)\b", source, re.IGNORECASE):
        raise Unreadable(
            "it holds only pictures, frames or scripts. Open it in a browser and print it to PDF."
        )
    return Wording(text, guessed + gaps)


def _decoded(data: bytes) -> Wording:
    declared = re.search(rb"(?i)<meta[^<>]*charset\s*=\s*[\"']?([\w-]+)", data[:4096])
    with suppress(LookupError, UnicodeError):
        wording = read_plain(data)
        if not (declared and wording.gaps):
            return wording
        # Browsers read a page that says it is Latin-1 as Windows-1252.
        return Wording(data.decode(re.sub("(?i)iso-8859-1$", "cp1252", declared[1].decode())))
    return read_plain(data)


def shown_html(source: str, typed: bool = False) -> Wording:
    """With `typed`, the source is a piece of Markdown, and keeps its spaces and line ends."""
    from lxml import etree

    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # A browser also shows what follows the end of the body.
    root = etree.fromstring(re.sub(r"(?i)</(body|html)\s*>", "", source).encode() or b" ", parser)
    if root is None:
        return Wording("")
    gaps = []
    if root.xpath("//iframe | //frame | //embed | //object[@data]"):
        gaps.append("the pages that it shows in frames were not read.")
    if parser.error_log.filter_from_fatals():
        gaps.append("it is damaged, and its end may be missing.")
    # A style sheet in another file may paint the page any colour.
    linked = root.xpath("//link[contains(@rel, 'stylesheet')] | //*[@background]")
    page = Look(ground=None) if linked else Look(keeps_spaces=typed)
    text = "".join(_pieces(root, page))
    if not typed:
        text = re.sub(r" ?\n[ \n]*", "\n\n", re.sub("  +", " ", text))
        text = re.sub(" ?\x03 ?", "\x03", text).strip()
    for character, stand_in in _KEPT.items():
        text = text.replace(stand_in, character)
    return Wording(text.strip("\n") if not text.strip() else text, tuple(gaps))


def _pieces(root: Any, page: Look) -> list[str]:
    from lxml import etree

    styles, looks, pieces = styles_of(root), [page], []
    walk = etree.iterwalk(root, events=("start", "end"))
    removed = None
    for event, element in walk:
        tag = element.tag
        separator = "" if page.keeps_spaces and tag in ("p", "html") else _SEPARATORS.get(tag, "")
        if event == "end":
            looks.pop()
            pieces += ["" if element is removed else separator, _seen(element.tail, looks[-1])]
            continue
        style = styles.get(element, {})
        looks.append(looks[-1].inside(style) if style else looks[-1])
        # Some pages hide their whole body until a script has run.
        if tag in _NEVER_SHOWN or (is_removed(style) and tag not in ("html", "body")):
            removed = element
            walk.skip_subtree()
        else:
            pieces += [_KEPT["\n"] if tag == "br" else separator, _seen(_own(element), looks[-1])]
    return pieces


def _own(element: Any) -> str | None:
    """The text that an element starts with. For a form's control, that is its answer."""
    if element.tag == "input":
        kind = element.get("type", "").lower()
        if kind in ("checkbox", "radio"):
            return tick_box(element.get("checked") is not None)
        return None if kind in _NOT_ANSWERS else element.get("value")
    if element.tag == "option" and element.get("selected") is None:
        return None
    return element.text


def _seen(text: str | None, look: Look) -> str:
    if not text:
        return ""
    if look.tiny or not look.visible or blends_in(look.ink, look.ground):
        return gap_left_by(text, look.tiny)
    if look.keeps_spaces:
        return text.translate(str.maketrans(_KEPT))
    return re.sub(r"[ \t\r\n\f]+", " ", text)
