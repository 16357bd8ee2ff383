"""Cut one XML part of a Word file down to the wording that its pages show."""

import re
from typing import TYPE_CHECKING, Any

from cosim_helpers.reading.sight import gap_left_by

if TYPE_CHECKING:
    from cosim_helpers.reading.word_styles import Styles

# Earlier versions, spare copies of text boxes, and guides to pronunciation.
_NOT_SHOWN = ["moveFrom", "rPrChange", "pPrChange", "tcPrChange", "sectPrChange", "Fallback", "rt"]
# docx2python writes a label for the first four, and is slowed or tripped by the rest.
_NOT_WORDING = ["blip", "imagedata", "docPr", "sym", "rPr", "tabs", "proofErr"]
_NOT_WORDING += ["commentRangeStart", "commentRangeEnd", "gridSpan"]
# docx2python drops these, which joins two words.
_SEPARATORS = {"noBreakHyphen": "-", "cr": "\n", "ptab": "\t"}


def attribute(element: Any, name: str) -> str:
    """An attribute in whichever namespace, as Word has two, or "" if it is not there."""
    for key, value in element.items() if element is not None else ():
        if key.rpartition("}")[2] == name:
            return value
    return ""


def is_on(switch: Any) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")


def paragraphs_for(text: str, root: Any) -> list[Any]:
    from lxml import etree

    w = root.tag.partition("}")[0] + "}"
    paragraphs = []
    for line in filter(str.strip, text.splitlines()):
        paragraphs.append(root.makeelement(f"{w}p", nsmap=root.nsmap))
        piece = etree.SubElement(etree.SubElement(paragraphs[-1], f"{w}r"), f"{w}t")
        piece.text = re.sub(r"[\x00-\x08\x0b-\x1f]", " ", line)
    return paragraphs


def keep_wording(root: Any, styles: "Styles") -> None:
    from lxml import etree

    etree.strip_elements(root, *(f"{{*}}{tag}" for tag in _NOT_SHOWN))
    _accept_deletions(root)
    _drop_field_codes(root)
    for prompt in list(root.iter("{*}showingPlcHdr")):  # "Click or tap here to enter text."
        if is_on(prompt):
            _remove(prompt.getparent().getparent())
    for shape in list(root.iter("{*}docPr")):
        if shape.get("hidden") in ("1", "true"):
            _remove(shape.getparent())
    for choices in list(root.iter("{*}ddList")):
        if choices.find("{*}listEntry") is None:
            _remove(choices)
    _drop_unseen_runs(root, styles)
    etree.strip_elements(root, *(f"{{*}}{tag}" for tag in _NOT_WORDING))
    etree.strip_tags(root, "{*}hyperlink", "{*}oMath")  # Their text stays.
    for tag, character in _SEPARATORS.items():
        for element in root.iter(f"{{*}}{tag}"):
            element.tag, element.text = element.tag.removesuffix(tag) + "t", character


def _remove(element: Any) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _accept_deletions(root: Any) -> None:
    for mark in list(root.iter("{*}del", "{*}cellDel")):
        owner = mark.getparent()
        _remove(mark)
        if owner.tag.endswith(("}trPr", "}tcPr")):
            _remove(owner.getparent())
        elif owner.tag.endswith("}rPr") and owner.getparent().tag.endswith("}pPr"):
            # The paragraph's end is deleted, so what is left of it starts the next one.
            paragraph = owner.getparent().getparent()
            following = paragraph.getnext()
            if following is not None and following.tag == paragraph.tag:
                start = int(following.find("{*}pPr") is not None)
                following[start:start] = paragraph[1:]
                _remove(paragraph)


def _drop_field_codes(root: Any) -> None:
    """A field is a code and then its result. Results of fields inside a code are not shown."""
    if next(root.iter("{*}fldChar"), None) is None:
        return
    codes: list[list[Any] | None] = []
    for element in list(root.iter("{*}fldChar", "{*}t")):
        step = attribute(element, "fldCharType")
        if step == "begin":
            codes.append([])
        elif step and codes:
            for piece in codes.pop() or []:
                piece.text = ""
            if step == "separate":
                codes.append(None)
        elif open_codes := [code for code in codes if code is not None]:
            open_codes[-1].append(element)


def _drop_unseen_runs(root: Any, styles: "Styles") -> None:
    for paragraph, run, look in list(styles.unseen_runs(root)):
        if look == "hidden":
            _remove(run)
            if not any(piece.text for piece in paragraph.iter("{*}t")):
                for number in paragraph.findall("{*}pPr/{*}numPr"):
                    _remove(number)
            continue
        for piece in run.iterchildren("{*}t"):
            piece.text = gap_left_by(piece.text or "", tiny=look == "tiny")
