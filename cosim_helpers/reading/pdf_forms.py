"""Find what was typed into a PDF's form, or onto its page, which the page's own text leaves out."""

import ctypes
import re
from collections.abc import Callable, Iterator
from typing import Any

from pypdfium2 import raw

from cosim_helpers.reading.wording import tick_box

_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_CHOICES = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)


def with_answers(text: str, letters: Any, page: Any, form: Any) -> str:
    """Put each answer after the nearest line that is beside or above it: its question."""
    answers = sorted(_answers(page, form), key=lambda answer: (-round(answer[0]), answer[1]))
    if not answers:
        return text
    lines, tops = [], []
    for line in re.finditer(r".+\n?|\n", text):
        index = raw.FPDFText_GetCharIndexFromTextIndex(letters, line.start())
        lines.append(line[0])
        tops.append(letters.get_charbox(index, loose=True)[3] if index >= 0 else 0)
    lines, tops = ["", *lines], [float("inf"), *tops]
    for height, _, answer in answers:
        _, nearest = min((top, -place) for place, top in enumerate(tops) if top >= height)
        if answer in (tick_box(True), tick_box(False)):  # It stays on the line of its label.
            label, _, typed = lines[-nearest].partition("\n")
            lines[-nearest] = f"{label.rstrip()} {answer}\n{typed}"
        else:
            lines[-nearest] = f"{lines[-nearest].rstrip()}\n{answer}\n"
    return "".join(lines)


def _answers(page: Any, form: Any) -> Iterator[tuple[float, float, str]]:
    """Yield the height of each answer's first line on the page, its left edge, and its text."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if not (note := raw.FPDFPage_GetAnnot(page, index)):
            continue
        try:
            if not raw.FPDFAnnot_GetFlags(note) & _NOT_SHOWN and (text := _typed(note, form)):
                box = raw.FS_RECTF()
                raw.FPDFAnnot_GetRect(note, box)
                if box.top != box.bottom and box.left != box.right:
                    yield max((box.top + box.bottom) / 2, box.top - 10), box.left, text
        finally:
            raw.FPDFPage_CloseAnnot(note)


def _typed(note: Any, form: Any) -> str:
    subtype = raw.FPDFAnnot_GetSubtype(note)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, note, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET:
        return ""
    kind = raw.FPDFAnnot_GetFormFieldType(form, note) if form else -1
    if kind == -1:  # Merging PDFs can lose the list of fields, and leave the fields themselves.
        is_button = _string(raw.FPDFAnnot_GetStringValue, note, b"FT") == "Btn"
        return "" if is_button else _string(raw.FPDFAnnot_GetStringValue, note, b"V")
    if kind in _TICKED:
        # FPDFAnnot_IsChecked misses a tick whose picture has another name, as LibreOffice's can.
        state, value = (_string(raw.FPDFAnnot_GetStringValue, note, key) for key in (b"AS", b"V"))
        return tick_box((state or value) not in ("", "Off"))
    if kind in _CHOICES:
        labels = [
            _string(raw.FPDFAnnot_GetOptionLabel, form, note, option)
            for option in range(raw.FPDFAnnot_GetOptionCount(form, note))
            if raw.FPDFAnnot_IsOptionSelected(form, note, option)
        ]
        return ", ".join(labels) or _string(raw.FPDFAnnot_GetFormFieldValue, form, note)
    secret = raw.FPDFAnnot_GetFormFieldFlags(form, note) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    if kind == raw.FPDF_FORMFIELD_TEXTFIELD and not secret:
        return _string(raw.FPDFAnnot_GetFormFieldValue, form, note)
    return ""


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    """PDFium's getters are called twice: for the size, and then for the text."""
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", errors="replace").strip()
