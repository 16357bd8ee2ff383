import io
import json
import os
import unicodedata
import zipfile
from pathlib import Path

import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfWriter

from cosim_helpers.language.words import words
from cosim_helpers.reading import folder
from cosim_helpers.reading.folder import read_texts

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SAMPLES = [
    "hello goodbye",
    "hello hello goodbye",
    "we can’t swim",
    "The café’s “best” crème brûlée costs €5 — too much.\nSo <script> offers $5 & $10.",
]
OFFICE = "http://schemas.openxmlformats.org"
LINKS = f"{OFFICE}/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{LINKS}" '
    f'xmlns:a="{OFFICE}/drawingml/2006/main" xmlns:mc="{OFFICE}/markup-compatibility/2006" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math"'
)
PICTURE = '<w:r><w:drawing><wp:docPr descr="A chart"/><a:blip r:embed="image"/></w:drawing></w:r>'


def run(text):
    return f"<w:r><w:t>{text.replace('&', '&amp;').replace('<', '&lt;')}</w:t></w:r>"


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def relationships(**targets):
    rows = "".join(
        f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{rows}</Relationships>'


def docx(body, footnote="", picture=None):
    parts = {
        "_rels/.rels": relationships(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": relationships(
            hyperlink="https://example.org", image="media/image1.png", footnotes="footnotes.xml"
        ),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/footnotes.xml": f"<w:footnotes {NAMESPACES}>{footnote}</w:footnotes>",
    }
    if picture:
        parts["word/media/image1.png"] = picture
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def word_paragraphs(text):
    return docx("".join(paragraph(run(line)) for line in text.splitlines()))


def word_table(text):
    merged = '<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>'
    cells = "".join(f"<w:tc>{merged}{paragraph(run(piece))}</w:tc>" for piece in text.split())
    return docx(f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>")


def pdf(text):
    buffer, figure = io.BytesIO(), Figure()
    with rc_context({"pdf.fonttype": 42, "text.parse_math": False}):
        figure.text(0, 0.5, text)
        figure.savefig(buffer, format="pdf")
    return buffer.getvalue()


def scan():
    buffer = io.BytesIO()
    Image.new("L", (20, 20)).save(buffer, "PDF")
    return buffer.getvalue()


def joined_pdf(*documents, password=None):
    buffer, writer = io.BytesIO(), PdfWriter()
    for document in documents:
        writer.append(io.BytesIO(document))
    if password is not None:
        writer.encrypt(password, "owner")
    writer.write(buffer)
    return buffer.getvalue()


def notebook(text):
    first, _, rest = text.partition(" ")
    output = {"output_type": "stream", "name": "stdout", "text": "printed"}
    cells = [
        {"cell_type": "code", "source": first, "outputs": [output]},
        {"cell_type": "markdown", "source": rest.splitlines(keepends=True)},
    ]
    return json.dumps({"cells": cells, "nbformat": 4}, ensure_ascii=False).encode()


def save(folder, name, content=b"hello"):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file


def read_back(folder, name, content):
    return read_texts(save(folder, name, content))[name]


WAYS = {
    "utf-8.txt": str.encode,
    "with mark.TXT": lambda text: text.encode("utf-8-sig"),
    "utf-16.txt": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16 big endian.txt": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "ansi.txt": lambda text: text.encode("cp1252"),
    "decomposed.txt": lambda text: unicodedata.normalize("NFD", text).encode(),
    "capitals.Md": lambda text: text.upper().encode(),
    "заметки 笔记.md": str.encode,
    "essay.DOCX": word_paragraphs,
    "table.docx": word_table,
    "essay.PDF": pdf,
    "no editing.pdf": lambda text: joined_pdf(pdf(text), password=""),
    "work.ipynb": notebook,
}


@pytest.mark.parametrize("name", WAYS)
@pytest.mark.parametrize("text", SAMPLES)
def test_every_way_of_saving_gives_the_same_words(tmp_path, name, text):
    assert words(read_back(tmp_path, name, WAYS[name](text))) == words(text)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SAMPLES[-1], "utf-8-sig"),
        (SAMPLES[-1], "utf-16"),
        ("Привет!\nКак у тебя сегодня дела?", "cp1251"),
        ("Zażółć gęślą jaźń,\nproszę pana.", "cp1250"),
        ("今日は\nいい天気ですね。", "cp932"),
    ],
)
def test_plain_text_comes_back_as_typed(tmp_path, text, encoding, ending):
    assert read_back(tmp_path, "a.txt", text.replace("\n", ending).encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    text = "Nothing but plain words here. " * 20_000 + "The café’s shut."
    assert read_back(tmp_path, "a.txt", text.encode(encoding)).endswith("The café’s shut.")


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        (run("co") + "<w:r><w:rPr><w:b/></w:rPr><w:t>sine</w:t></w:r>", "cosine"),
        (f'<w:hyperlink r:id="hyperlink">{run("this page")}</w:hyperlink>', "this page"),
        (PICTURE, ""),
        ('<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>', ""),
        ("<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", "x"),
        (run("well") + "<w:r><w:noBreakHyphen/><w:t>known</w:t></w:r>", "well known"),
        (run("a") + "<w:r><w:cr/><w:t>b</w:t><w:ptab/><w:t>c</w:t></w:r>", "a b c"),
        (f"<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>{run('new')}</w:ins>", "new"),
        (f"<w:moveFrom>{run('moved ')}</w:moveFrom><w:moveTo>{run('moved')}</w:moveTo>", "moved"),
        (
            f"<mc:AlternateContent><mc:Choice>{run('box ')}</mc:Choice>"
            f"<mc:Fallback>{run('box')}</mc:Fallback></mc:AlternateContent>",
            "box",
        ),
    ],
)
def test_word_markup_adds_and_joins_no_words(tmp_path, middle, expected):
    content = docx(paragraph(run("start "), middle, run(" end")))
    assert words(read_back(tmp_path, "a.docx", content)) == ["start", *expected.split(), "end"]


def test_word_footnotes_are_read_without_labels(tmp_path):
    body = paragraph(run("claim"), '<w:r><w:footnoteReference w:id="2"/></w:r>')
    content = docx(body, footnote=f'<w:footnote w:id="2">{paragraph(run("source"))}</w:footnote>')
    assert words(read_back(tmp_path, "a.docx", content)) == ["claim", "source"]


def test_a_folder_is_read_quietly_in_name_order_and_left_unchanged(tmp_path, capsys):
    names = ["<b> $5.txt" if os.name == "posix" else "$5.txt", "a.md", "b.txt/c d.txt", "é.txt"]
    saved = [save(tmp_path, name, name.encode()) for name in reversed(names)]
    for name in [".DS_Store", "._a.md", ".ipynb_checkpoints/a.ipynb", "b.txt/~$essay.docx"]:
        save(tmp_path, name)
    before = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*")}
    assert list(read_texts(tmp_path).items()) == [(name, name) for name in names]
    assert {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*")} == before
    assert read_texts(saved[1]) == {"c d.txt": "b.txt/c d.txt"}
    assert capsys.readouterr() == ("", "")


def test_a_long_read_shows_progress(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(folder, "PROGRESS_DELAY_SECONDS", 0)
    read_texts(save(tmp_path, "a.txt"))
    assert "1/1" in capsys.readouterr().err


def test_one_warning_names_everything_left_out(tmp_path):
    for name in ["a.txt", "old.doc", "sub/photo.jpg"]:
        save(tmp_path, name)
    (tmp_path / "loop").symlink_to(tmp_path)
    with pytest.warns(UserWarning, match="Left out loop, old.doc, sub/photo.jpg") as caught:
        assert list(read_texts(tmp_path)) == ["a.txt"]
    assert [warning.filename for warning in caught] == [__file__]


def test_scanned_pages_among_typed_ones_are_named(tmp_path):
    content = joined_pdf(pdf("cover"), scan(), pdf(""), pdf("end"))
    with pytest.warns(UserWarning, match=r"a\.pdf: .*scans: 2\.") as caught:
        assert words(read_back(tmp_path, "a.pdf", content)) == ["cover", "end"]
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", b""), ("a.txt", b"\xef\xbb\xbf"), ("a.docx", b""), ("a.docx", docx("<w:p/>"))],
    ids=["text", "only a mark", "new document", "blank document"],
)
def test_an_empty_file_is_an_empty_text(tmp_path, name, content):
    assert read_back(tmp_path, name, content) == ""


def test_one_error_names_every_bad_file_and_its_cause(tmp_path):
    bad = {
        "scan.pdf": (scan(), "scan"),
        "scan.docx": (docx(paragraph(PICTURE), picture=b"pixels"), "scan"),
        "a.pdf": (joined_pdf(pdf("secret"), password="key"), "locked"),
        "a.docx": (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "locked"),
        "cut.pdf": (pdf("hello")[:400], "damaged"),
        "cut.docx": (word_paragraphs("hello")[:400], "damaged"),
        "cut.ipynb": (notebook("hello you")[:30], "damaged"),
        "list.ipynb": (b"[]", "damaged"),
        "renamed.txt": (word_paragraphs("hello"), "plain text"),
        "big.txt": (b"", "51.0 MB, over the limit of 50 MB"),
        "swollen.docx": (docx("", picture=bytes(101_000_000)), "unpacks to 101.0 MB"),
    }
    for name, (content, _) in bad.items():
        save(tmp_path, name, content)
    os.truncate(tmp_path / "big.txt", 51_000_000)
    (tmp_path / "link.txt").symlink_to(tmp_path / "gone")
    save(tmp_path, "good.txt")
    with pytest.raises(ValueError) as error:
        read_texts(tmp_path)
    lines = str(error.value).replace(f"Cannot read {tmp_path}{os.sep}", "").splitlines()
    causes = dict(line.split(": ", 1) for line in lines[:-1])
    assert set(causes) == {*bad, "link.txt"}
    assert [name for name, (_, cause) in bad.items() if cause not in causes[name]] == []


@pytest.mark.parametrize("method", ["read_bytes", "iterdir"])
def test_a_lack_of_permission_is_explained(tmp_path, monkeypatch, method):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    save(tmp_path, "mine/a.txt")
    monkeypatch.setattr(Path, method, refuse)
    with pytest.raises(ValueError, match=r"mine.*you lack permission"):
        read_texts(tmp_path / "mine")


def test_nothing_readable_is_an_error(tmp_path):
    with pytest.raises(ValueError, match=r"Nothing to read in .*no files"):
        read_texts(tmp_path)
    for path in [save(tmp_path, "essay.pages"), tmp_path]:
        with pytest.raises(ValueError, match=r"found only essay\.pages.*\.docx"):
            read_texts(path)


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MAX_FILES", 2)
    for name in "abc":
        save(tmp_path, f"{name}.txt")
    with pytest.raises(ValueError, match="over 2 files"):
        read_texts(tmp_path)


def test_home_and_relative_paths_work(tmp_path, monkeypatch):
    save(tmp_path, ".notes/a.txt")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.chdir(tmp_path / ".notes")
    for path in ["~/.notes", Path("~/.notes"), ".", "../.notes/"]:
        assert read_texts(path) == {"a.txt": "hello"}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("esays", "Cannot find esays. Check its spelling.*looked for in"),
        ("~no such user/essays", "Check its spelling"),
        ("", "empty"),
        ("C:\texts\new", r"C:\\texts\\new.*Put an r before"),
        ("C:\0essays", "Put an r before"),
        ('"my essays"', "quotation marks"),
        ("‘my essays’", "quotation marks"),
        (" my essays", "space"),
        (r"my\essays", "forward slashes" if os.sep == "/" else "spelling"),
    ],
)
def test_a_mistyped_path_gets_advice(typed, advice):
    with pytest.raises(FileNotFoundError, match=advice):
        read_texts(typed)


def test_a_list_of_paths_is_refused():
    with pytest.raises(TypeError, match=r"one path.*list"):
        read_texts(["a.txt", "b.txt"])


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("A vector is a vec-\ntor with direc-\ntion", "A vector is a vector with direction"),
        ("A well-\nknown fact", "A well-known fact"),
        ("A vec-\ntor, a vector, a well-\nknown or well-known fact", None),
        ("A vec-\ntor, a vector, Cauchy-\nSchwarz in 1821-\n1888", None),
        ("A vec-\ntor, a vector, an out-of-\ndate or up-\nto-date fact", None),
    ],
)
def test_words_that_a_pdf_breaks_across_lines_are_whole(tmp_path, printed, meant):
    (tmp_path / "paper.pdf").write_bytes(pdf(printed))
    meant = meant or printed.replace("vec-\ntor", "vector")
    assert words(read_texts(tmp_path)["paper.pdf"]) == words(meant)
