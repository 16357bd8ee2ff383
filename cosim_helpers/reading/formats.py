"""Take the text out of one file. A reader that knows why it cannot raises Unreadable."""

import io
import json
import re
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path

from cosim_helpers.reading.paths import MB, Unreadable

MAX_UNPACKED_MB = 100
PROGRESS_DELAY_SECONDS = 2
# Word keeps a locked document in the container of the old .doc format, which starts like this.
_OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
# docx2python writes a label for each mark, reads repeats (the spare copy of a text box, the old
# place of moved text) as text, and drops the separators, which joins two words.
_WORD_MARKS = ["blip", "imagedata", "docPr", "footnoteReference", "endnoteReference", "sym"]
_WORD_REPEATS = ["Fallback", "moveFrom"]
_WORD_SEPARATORS = {"noBreakHyphen": "-", "cr": "\n", "ptab": "\t"}
_BROKEN_WORD = re.compile(r"(?<![\w-])([^\W\d]{2,}) ?[-\xad] ?\n([^\W\d]{2,})(?![\w-])")


def read_plain(file: Path) -> str:
    import chardet

    data = file.read_bytes()
    # Left to its defaults, chardet can take Notepad's curly apostrophe for an old Mac letter.
    encoding = chardet.detect(
        data, max_bytes=len(data), encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )["encoding"]
    if encoding is None:
        raise Unreadable("it does not hold plain text. Open it and save a copy as UTF-8 text.")
    return data.decode(encoding)


def read_word(file: Path) -> str:
    from docx2python import docx2python

    with file.open("rb") as stream:
        if stream.read(len(_OLE_SIGNATURE)) == _OLE_SIGNATURE:
            raise Unreadable(
                "it is locked with a password, or is an old .doc under a new name. "
                "Open it in Word and save a copy as .docx with no password."
            )
    with zipfile.ZipFile(file) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MAX_UNPACKED_MB * MB:
            raise Unreadable(
                f"it unpacks to {unpacked / MB:,.1f} MB, over the limit of {MAX_UNPACKED_MB} MB. "
                "Save a smaller copy."
            )
        has_pictures = any("media/" in name for name in archive.namelist())
        with docx2python(_only_wording(archive), duplicate_merged_cells=False) as document:
            text = re.sub(r"(?m)^(foot|end)note\d+\)\t", "", document.text).strip()
    if has_pictures and not text:
        raise Unreadable("it holds pictures but no text. A scan needs text recognition (OCR).")
    return text


def _only_wording(archive: zipfile.ZipFile) -> io.BytesIO:
    """Copy a Word file into memory without what docx2python would turn into words nobody typed."""
    from lxml import etree

    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as cleaned:
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                root = etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))
                etree.strip_elements(root, *(f"{{*}}{tag}" for tag in _WORD_MARKS + _WORD_REPEATS))
                etree.strip_tags(root, "{*}hyperlink", "{*}oMath")  # Their text stays.
                for tag, character in _WORD_SEPARATORS.items():
                    for element in root.iter(f"{{*}}{tag}"):
                        element.tag, element.text = element.tag.removesuffix(tag) + "t", character
                cleaned.writestr(name, etree.tostring(root))
    return copy


def read_pdf(file: Path) -> str:
    from pypdf import PdfReader, errors
    from tqdm import tqdm

    try:
        pages = PdfReader(file).pages
        progress = tqdm(pages, file.name, leave=False, unit="page", delay=PROGRESS_DELAY_SECONDS)
        texts = [page.extract_text() for page in progress]
    except (errors.FileNotDecryptedError, errors.DependencyError):
        raise Unreadable("it is locked. Open it and save a copy with no password.") from None
    blank = [number for number, text in enumerate(texts, start=1) if not text.strip()]
    if len(blank) == len(texts):
        raise Unreadable("it holds no text. If it is a scan, it needs text recognition (OCR).")
    if scanned := [str(number) for number in blank if pages[number - 1].images]:
        message = f"{file}: left out pages that hold only pictures or scans: {', '.join(scanned)}."
        warnings.warn(message, stacklevel=4)
    return _rejoined("\n\n".join(texts))


def _rejoined(text: str) -> str:
    """Mend words that were hyphenated to fit a line, and leave "well-known" as two.

    Both look alike at the end of a line, so the rest of the document decides: whether it has the
    word elsewhere with its hyphen, and whether it is typeset with broken words at all.
    """
    whole = set(re.findall(r"\w+(?:-\w+)*", text.casefold()))
    if not any((start + end).casefold() in whole for start, end in _BROKEN_WORD.findall(text)):
        return text

    def mend(broken: re.Match[str]) -> str:
        start, end = broken.groups()
        return broken[0] if f"{start}-{end}".casefold() in whole or end.istitle() else start + end

    return _BROKEN_WORD.sub(mend, text)


def read_notebook(file: Path) -> str:
    return "\n\n".join("".join(cell["source"]) for cell in json.loads(file.read_bytes())["cells"])


READERS: dict[str, Callable[[Path], str]] = {
    ".txt": read_plain,
    ".md": read_plain,
    ".docx": read_word,
    ".pdf": read_pdf,
    ".ipynb": read_notebook,
}
