"""Files that LibreOffice really writes are read as it shows them."""

import shutil
import subprocess

import pytest

from cosim_helpers.language.words import words
from cosim_helpers.reading.folder import read_folder

pytestmark = [pytest.mark.thorough, pytest.mark.libreoffice, pytest.mark.xdist_group("libreoffice")]

SPACES = {
    "office": "office:1.0",
    "style": "style:1.0",
    "text": "text:1.0",
    "table": "table:1.0",
    "fo": "xsl-fo-compatible:1.0",
}
NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}"'
    for prefix, name in SPACES.items()
)
PROSE = "The café’s finest crème brûlée left the office staff flustered. " * 12
DELETION = """
<text:tracked-changes><text:changed-region text:id="cut"><text:deletion>
<office:change-info><dc:creator>A</dc:creator><dc:date>2020-01-01T00:00:00</dc:date>
</office:change-info><text:p>deleted</text:p></text:deletion></text:changed-region>
</text:tracked-changes>"""
PAGE = """
<text:p>The mill <text:span text:style-name="Hidden">hidden </text:span>opens
<text:span text:style-name="White">white </text:span>at
<text:span text:style-name="Tiny">tiny </text:span>nine.</text:p>
<text:p text:style-name="Banner">Banner</text:p>"""
TABLE = """<table:table><table:table-column table:number-columns-repeated="2"/><table:table-row>
<table:table-cell><text:p>oats</text:p></table:table-cell>
<table:table-cell><text:p>rye</text:p></table:table-cell></table:table-row></table:table>"""
NOTE = """<text:p>Claim<text:change text:change-id="cut"/><text:note text:note-class="footnote">
<text:note-citation>1</text:note-citation><text:note-body><text:p>source</text:p></text:note-body>
</text:note><office:annotation><text:p>comment</text:p></office:annotation></text:p>"""
SOURCES = {"prose": f"<text:p>{PROSE}</text:p>{TABLE}", "unseen": PAGE, "tracked": DELETION + NOTE}
FORMATS = {"docx": "docx", "pdf": "pdf", "html": "html", "txt": "txt:Text (encoded):UTF8"}


def document(body):
    looks = {"Hidden": 'text:display="none"', "White": 'fo:color="#ffffff"'}
    styles = "".join(
        f'<style:style style:name="{name}" style:family="text">'
        f"<style:text-properties {look}/></style:style>"
        for name, look in {**looks, "Tiny": 'fo:font-size="2pt"'}.items()
    )
    return f"""<?xml version="1.0" encoding="UTF-8"?>
    <office:document {NAMESPACES} xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3"
      office:mimetype="application/vnd.oasis.opendocument.text">
    <office:styles>{styles}<style:style style:name="Banner" style:family="paragraph">
      <style:paragraph-properties fo:background-color="#000080"/>
      <style:text-properties {looks["White"]}/></style:style></office:styles>
    <office:body><office:text>{body}</office:text></office:body></office:document>"""


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    place = tmp_path_factory.mktemp("libreoffice")
    sources = [place / f"{name}.fodt" for name in SOURCES]
    for source in sources:
        source.write_text(document(SOURCES[source.stem]), encoding="utf-8")
    profile = f"-env:UserInstallation={(place / 'profile').as_uri()}"
    for way in FORMATS.values():
        command = [shutil.which("soffice"), profile, "--headless", "--convert-to", way]
        subprocess.run([*command, "--outdir", place / "out", *sources], check=True, timeout=300)
    return read_folder(place / "out")


def test_nothing_is_left_out_or_guessed(written):
    assert (len(written.texts), written.summary) == (len(SOURCES) * len(FORMATS), "")


@pytest.mark.parametrize("kind", FORMATS)
def test_prose_and_tables_give_their_words(written, kind):
    assert words(written.texts[f"prose.{kind}"]) == words(f"{PROSE} oats rye")


@pytest.mark.parametrize("kind", ["docx", "pdf", "html"])
def test_unseen_text_is_not_read(written, kind):
    assert words(written.texts[f"unseen.{kind}"]) == words("The mill opens at nine. Banner")


def test_deletions_and_comments_are_not_read_and_footnotes_are(written):
    assert words(written.texts["tracked.docx"]) == ["claim", "source"]
