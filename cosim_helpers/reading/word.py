"""Read a Word file: take out what its pages do not show, and hand the rest to docx2python."""

import email
import io
import posixpath
import re
import zipfile
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from cosim_helpers.reading.paths import MB, Unreadable
from cosim_helpers.reading.plain import read_plain
from cosim_helpers.reading.web_page import read_web_page
from cosim_helpers.reading.word_markup import attribute, is_on, keep_wording, paragraphs_for
from cosim_helpers.reading.word_styles import Styles
from cosim_helpers.reading.wording import Wording

MAX_UNPACKED_MB = 100
# Word keeps a locked document in the container of the old .doc format, which starts like this.
_OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
_PAGE_SIZED_AREA = 7_560_000 * 10_692_000 / 3  # A third of A4, in Word's units.
_FEW_CHARACTERS = 200
_NOT_READ = {
    "chart": "the words in its charts were not read.",
    "control": "the answers in its ActiveX controls were not read.",
}
_OTHER_FORMAT = (
    "some of its body is held in another format, and was not read. Open it in Word and save it."
)


def read_word(data: bytes, nested: bool = False) -> Wording:
    from docx2python import docx2python

    if data.startswith(_OLE_SIGNATURE):
        raise Unreadable(
            "it is locked with a password, or is an old .doc under a new name. "
            "Open it in Word and save a copy as .docx with no password."
        )
    package = _Package(data)
    body = package.parts[package.main]
    scans = sum(
        int(size.get("cx", 0)) * int(size.get("cy", 0)) > _PAGE_SIZED_AREA
        for size in body.xpath("//*[local-name()='extent'][..//*[local-name()='blip']]")
    )
    has_pictures = next(body.iter("{*}blip", "{*}imagedata"), None) is not None
    gaps = _keep_what_is_shown(package, nested)
    with docx2python(package.saved(), duplicate_merged_cells=False) as document:
        text = re.sub(r"(?m)^(foot|end)note-?\d+\)\t", "", document.text).strip()
    if gaps and not text:
        raise Unreadable(" ".join(gaps))
    if has_pictures and not text:
        raise Unreadable("it holds pictures but no text. A scan needs text recognition (OCR).")
    in_body = sum(len(piece.text or "") for piece in body.iter("{*}t"))
    if (has_pictures and not in_body) or in_body < scans * _FEW_CHARACTERS:
        gaps.append("it is mostly pictures. If they are scans, they need text recognition (OCR).")
    return Wording(text, tuple(dict.fromkeys(gaps)))


class _Package:
    """The XML parts of a Word file, to be changed in memory."""

    def __init__(self, data: bytes) -> None:
        from lxml import etree

        self.archive = zipfile.ZipFile(io.BytesIO(data))
        unpacked = sum(part.file_size for part in self.archive.infolist())
        if unpacked > MAX_UNPACKED_MB * MB:
            raise Unreadable(
                f"it unpacks to {unpacked / MB:,.1f} MB, over the limit of {MAX_UNPACKED_MB} MB. "
                "Save a smaller copy."
            )
        self._parser = etree.XMLParser(resolve_entities=False, remove_comments=True)
        self.parts: dict[str, Any] = {}
        self.main = next(iter(self._links("_rels/.rels", "", "officeDocument").values()))
        self.part(self.main)

    def part(self, name: str) -> Any:
        from lxml import etree

        if name not in self.parts:
            self.parts[name] = etree.fromstring(self.archive.read(name), self._parser)
        return self.parts[name]

    def linked(self, *kinds: str) -> dict[str, str]:
        """The names of the document's parts of these kinds, by the ids that it uses for them."""
        folder, name = posixpath.split(self.main)
        return self._links(posixpath.join(folder, "_rels", f"{name}.rels"), folder, *kinds)

    def first(self, kind: str) -> Any:
        return next((self.part(name) for name in self.linked(kind).values()), None)

    def _links(self, table: str, folder: str, *kinds: str) -> dict[str, str]:
        present = set(self.archive.namelist())
        links = {}
        for link in self.part(table) if table in present else []:
            name = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
            if link.get("Type", "").rpartition("/")[2] in kinds and name.lstrip("/") in present:
                links[link.get("Id")] = name.lstrip("/")
        return links

    def saved(self) -> io.BytesIO:
        from lxml import etree

        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as cleaned:
            for name in self.archive.namelist():
                if name in self.parts:
                    cleaned.writestr(name, etree.tostring(self.parts[name]))
                elif name.endswith((".xml", ".rels")):
                    cleaned.writestr(name, self.archive.read(name))
        return copy


def _keep_what_is_shown(package: _Package, nested: bool) -> list[str]:
    """Change the parts in place, and return what cannot be read."""
    body, gaps = package.parts[package.main], []
    styles = Styles(package.first("styles"), body)
    if any("Equation" not in item.get("ProgID", "") for item in body.iter("{*}OLEObject")):
        gaps.append("a file from another program that is embedded in it was not read.")
    keep_wording(body, styles)
    gaps += [_NOT_READ[each.tag.rpartition("}")[2]] for each in body.iter("{*}chart", "{*}control")]

    for chunk in list(body.iter("{*}altChunk")):
        text, missed = _inserted(package, attribute(chunk, "id"), nested)
        chunk[:] = paragraphs_for(text, body)
        gaps += missed
    diagrams = package.linked("diagramData")
    for diagram in list(body.iter("{*}relIds")):
        if name := diagrams.get(attribute(diagram, "dm")):
            labels = ("".join(label.itertext()) for label in package.part(name).iter("{*}p"))
            diagram.extend(paragraphs_for("\n".join(labels), body))

    shown = _margins_in_use(body, package.first("settings"))
    for key, name in package.linked("header", "footer").items():
        if key not in shown:
            del package.part(name)[:]
        keep_wording(package.part(name), styles)
    for kind in ("footnote", "endnote"):
        cited = {attribute(mark, "id") for mark in body.iter(f"{{*}}{kind}Reference")}
        if (notes := package.first(f"{kind}s")) is not None:
            notes[:] = [note for note in notes if attribute(note, "id") in cited]
            keep_wording(notes, styles)
    for mark in list(body.iter("{*}footnoteReference", "{*}endnoteReference")):
        mark.getparent().remove(mark)  # docx2python would write a label for it.
    return gaps


def _margins_in_use(body: Any, settings: Any) -> set[str]:
    """The ids of the headers and footers that are switched on. A section inherits the last's."""
    even = settings is not None and is_on(settings.find("{*}evenAndOddHeaders"))
    current, shown = {}, set()
    for section in body.iter("{*}sectPr"):
        for link in section.iter("{*}headerReference", "{*}footerReference"):
            current[link.tag, attribute(link, "type")] = attribute(link, "id")
        switches = {"first": is_on(section.find("{*}titlePg")), "even": even}
        shown |= {key for (_, pages), key in current.items() if switches.get(pages, True)}
    return shown


def _inserted(package: _Package, key: str, nested: bool) -> Wording:
    """Read a file that Word shows as part of the body, as in the exports of many websites."""
    with suppress(KeyError, Unreadable, StopIteration, zipfile.BadZipFile):
        name = package.linked("aFChunk", "afChunk")[key]
        data = package.archive.read(name)
        if data.startswith(b"PK") and not nested:
            return read_word(data, nested=True)
        if re.match(rb"(?i)\s*(MIME-Version|From|Content-Type):", data):
            parts: Any = email.message_from_bytes(data).walk()
            page = next(part for part in parts if part.get_content_type() == "text/html")
            return read_web_page(page.get_payload(decode=True))
        if name.endswith(".txt"):
            return read_plain(data)
        if not data.startswith(b"PK") and b"<pkg:package" not in data[:2000]:
            return read_web_page(data)
    return Wording("", (_OTHER_FORMAT,))
