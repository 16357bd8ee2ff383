"""Read a PDF's pages and its form's answers, and name the pages that hold no text to read."""

import re
import threading
from contextlib import closing
from typing import Any

from cosim_helpers.reading.paths import Unreadable
from cosim_helpers.reading.summary import listed
from cosim_helpers.reading.wording import PROGRESS_DELAY_SECONDS, Wording

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe for threads.
_NEEDS_OCR = "needs text recognition (OCR)."
# A page is taken for a scan if pictures cover this much of it, with no more text than a stamp.
_SCANNED_SHARE = 1 / 3
_STAMP_CHARACTERS = 400
_SHAPES_OF_A_SENTENCE = 30  # Some programs draw each letter as a shape.
_NOT_LETTERS = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


def read_pdf(data: bytes) -> Wording:
    import pypdfium2
    from tqdm import tqdm

    with _ONE_AT_A_TIME, closing(_opened(data)) as document:
        if document.get_formtype() == pypdfium2.raw.FORMTYPE_XFA_FULL:
            raise Unreadable("it is a form that only Adobe Reader shows. Print it to PDF there.")
        if document.get_formtype() == pypdfium2.raw.FORMTYPE_ACRO_FORM:
            document.init_forms()
        numbers = range(len(document))
        pages = [
            _read_page(document, number)
            for number in tqdm(numbers, leave=False, unit="page", delay=PROGRESS_DELAY_SECONDS)
        ]
        attached = document.count_attachments()
    text = "\n\n".join(text for text, _ in pages)
    if not text.strip():
        raise Unreadable(f"it holds no text. If it is a scan, it {_NEEDS_OCR}")
    gaps = []
    if missed := [str(number) for number, (_, whole) in enumerate(pages, start=1) if not whole]:
        which = f"page {missed[0]} has" if len(missed) == 1 else f"pages {listed(missed)} have"
        gaps.append(f"{which} next to no text that can be read. A scan {_NEEDS_OCR}")
    if attached:
        gaps.append("the files attached to it were not read.")
    return Wording(text, tuple(gaps))


def _opened(data: bytes) -> Any:
    import pypdfium2

    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise Unreadable("it is locked. Open it and save a copy with no password.") from None
        raise


def _read_page(document: Any, number: int) -> tuple[str, bool]:
    """Return a page's text, and whether that seems to be all that the page says."""
    import pypdfium2

    from cosim_helpers.reading.pdf_forms import with_answers
    from cosim_helpers.reading.pdf_sight import switch_off_unseen_text

    try:
        page = document[number]
    except pypdfium2.PdfiumError:
        return "", False
    with closing(page):
        drawn = switch_off_unseen_text(page)
        with closing(page.get_textpage()) as letters:
            text = with_answers(letters.get_text_range(), letters, page, document.formenv)
    # PDFium puts this mark for a hyphen that ends a line. In "Cauchy-Schwarz" it is a real one.
    text = re.sub("(?<=[a-z])\ufffe(?=[A-Z0-9])", "-", text) if "\ufffe" in text else text
    text = text.replace("\ufffe", "")
    length = len(text.strip())
    if len(_NOT_LETTERS.findall(text)) > length / 3:  # Its font does not say which letter is which.
        return "", False
    if not length:
        return "", not drawn.picture_share and drawn.shapes < _SHAPES_OF_A_SENTENCE
    scanned = drawn.picture_share > _SCANNED_SHARE and not drawn.recognised
    return text, not (scanned and length < drawn.picture_share * _STAMP_CHARACTERS)
