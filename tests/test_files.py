import html
import io
import json
import os
import unicodedata
import warnings
from pathlib import Path

import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure
from sample_files import PICTURE, SCAN, docx, line, paragraph, pdf, read_back, run, save

from cosim_helpers.language.words import words
from cosim_helpers.reading import folder, remembered
from cosim_helpers.reading.folder import read_folder, read_texts

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SAMPLES = [
    "hello goodbye",
    "hello hello goodbye",
    "we can’t swim",
    "The café’s “best” crème brûlée costs €5 — too much.\nSo <script> offers $5 & $10.",
]


def word_paragraphs(text):
    return docx("".join(paragraph(run(line)) for line in text.splitlines()))


def word_table(text):
    merged = '<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>'
    cells = "".join(f"<w:tc>{merged}{paragraph(run(piece))}</w:tc>" for piece in text.split())
    return docx(f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>")


def plotted_pdf(text):
    buffer, figure = io.BytesIO(), Figure()
    with rc_context({"pdf.fonttype": 42, "text.parse_math": False}):
        figure.text(0, 0.5, text)
        figure.savefig(buffer, format="pdf")
    return buffer.getvalue()


def notebook(text):
    first, _, rest = text.partition(" ")
    output = {"output_type": "stream", "name": "stdout", "text": "printed"}
    cells = [
        {"cell_type": "code", "source": first, "outputs": [output]},
        {"cell_type": "markdown", "source": rest.splitlines(keepends=True)},
    ]
    return json.dumps({"cells": cells, "nbformat": 4}, ensure_ascii=False).encode()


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
    "essay.PDF": plotted_pdf,
    "page.html": lambda text: f"<p>{html.escape(text)}".encode(),
    "terminal.txt": lambda text: f"\x1b[32m{text}\x1b[0m".encode(),
    "script.py": str.encode,
    "guide.rst": str.encode,
    "work.ipynb": notebook,
}


@pytest.mark.parametrize("name", WAYS)
@pytest.mark.parametrize("text", SAMPLES)
def test_every_way_of_saving_gives_the_same_words(tmp_path, name, text):
    found = read_folder(save(tmp_path, name, WAYS[name](text)))
    assert words(found.texts[name]) == words(text)
    assert bool(found.summary) == (name == "ansi.txt" and not text.isascii())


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
    found = read_folder(save(tmp_path, "a.txt", text.replace("\n", ending).encode(encoding)))
    assert found.texts == {"a.txt": text}
    assert ("guessed" in found.summary) == encoding.startswith("cp")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    text = "Nothing but plain words here. " * 20_000 + "The café’s shut."
    assert read_folder(save(tmp_path, "a.txt", text.encode(encoding))).texts["a.txt"] == text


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
    monkeypatch.setattr("cosim_helpers.reading.pdf.PROGRESS_DELAY_SECONDS", 0)
    read_texts(save(tmp_path, "diary.pdf", pdf(line("secret"))))
    shown = capsys.readouterr().err
    assert "1/1" in shown and "page" in shown
    assert "diary" not in shown and tmp_path.name not in shown


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", b""), ("a.txt", b"\xef\xbb\xbf"), ("a.docx", b""), ("a.docx", docx("<w:p/>"))],
    ids=["text", "only a mark", "new document", "blank document"],
)
def test_an_empty_file_is_an_empty_text(tmp_path, name, content):
    assert read_back(tmp_path, name, content) == ""


@pytest.mark.parametrize("method", ["read_bytes", "iterdir"])
def test_a_lack_of_permission_is_explained(tmp_path, monkeypatch, method):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    save(tmp_path, "mine/a.txt")
    monkeypatch.setattr(Path, method, refuse)
    with pytest.raises(ValueError, match=r"(?s)mine.*you lack permission"):
        read_texts(tmp_path / "mine")


def test_nothing_readable_is_an_error(tmp_path):
    with pytest.raises(ValueError, match=r"(?s)Nothing to read in .*no files"):
        read_texts(tmp_path)
    for path in [save(tmp_path, "essay.pages"), tmp_path]:
        with pytest.raises(ValueError, match=r"Left out essay\.pages.*\.docx"):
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


def test_a_name_with_a_hidden_ending_is_pointed_out(tmp_path):
    save(tmp_path, "notes [1].md.txt")
    with pytest.raises(FileNotFoundError, match=r"one named notes \[1\]\.md\.txt"):
        read_texts(tmp_path / "notes [1].md")


def test_a_list_of_paths_is_refused():
    with pytest.raises(TypeError, match=r"one path.*list"):
        read_texts(["a.txt", "b.txt"])


def test_bad_files_are_named_with_their_causes_and_the_rest_is_read(tmp_path):
    lock = f"/Encrypt <</Filter/Standard /V 1 /R 2 /P -4 /O ({'o' * 32}) /U ({'u' * 32})>>"
    bad = {
        "scan.pdf": (pdf(SCAN), "scan"),
        "scan.docx": (docx(paragraph(PICTURE)), "scan"),
        "a.pdf": (pdf(line("secret"), trailer=lock), "locked"),
        "a.docx": (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "locked"),
        "cut.pdf": (plotted_pdf("secret")[:400], "damaged"),
        "cut.docx": (word_paragraphs("secret")[:400], "damaged"),
        "cut.ipynb": (notebook("secret you")[:30], "damaged"),
        "list.ipynb": (b"[]", "damaged"),
        "app.html": (b"<script>draw()</script>", "scripts"),
        "renamed.txt": (word_paragraphs("secret"), "plain text"),
        "rich.txt": (rb"{\rtf1\ansi secret}", "plain text"),
        "big.txt": (b"", "51.0 MB, over the limit of 50 MB"),
        "swollen.docx": (docx("", image=("a.png", bytes(101_000_000))), "unpacks to 101.0 MB"),
    }
    for name, (content, _) in bad.items():
        save(tmp_path, name, content)
    os.truncate(tmp_path / "big.txt", 51_000_000)
    (tmp_path / "link.txt").symlink_to(tmp_path / "gone")
    save(tmp_path, "good.txt")
    found = read_folder(tmp_path)
    assert found.texts == {"good.txt": "hello"}
    assert set(found.unread) == {*bad, "link.txt"}
    assert [name for name in found.unread if name not in found.summary] == []
    assert [word for word in ["good", "secret", tmp_path.name] if word in found.summary] == []
    for name, (_, cause) in bad.items():
        assert cause in found.unread[name]
    with pytest.raises(ValueError, match=r"^Cannot read a\.pdf: it is locked"):
        read_texts(tmp_path / "a.pdf")


def test_the_one_warning_shows_no_path_or_code_and_comes_on_every_run(tmp_path):
    for name in ["a.txt", "old.doc", "sub/photo.jpg"]:
        save(tmp_path, name)
    (tmp_path / "loop").symlink_to(tmp_path)
    with warnings.catch_warnings(record=True, action="default") as caught:
        for _ in range(2):
            assert list(read_texts(tmp_path)) == ["a.txt"]
    first, second = (
        warnings.formatwarning(w.message, w.category, w.filename, w.lineno) for w in caught
    )
    assert first == second == f"read_texts:1: Note: {read_folder(tmp_path).summary}\n"
    assert "Left out loop, old.doc, sub/photo.jpg" in first


def test_the_summary_stays_short_and_names_the_rare_files(tmp_path):
    for number in range(500):
        save(tmp_path, f"IMG_{number}.jpg")
        save(tmp_path, f"cut {number}.pdf")
    save(tmp_path, "thesis.doc")
    save(tmp_path, "a.txt")
    found = read_folder(tmp_path)
    assert len(found.unread) == 1001
    assert len(found.summary) < 500
    assert all(part in found.summary for part in ["thesis.doc", "500 .jpg files", "488 more"])


@pytest.fixture
def reads(monkeypatch):
    """The contents of the text files that were really read."""
    seen, read = [], folder.READERS[".txt"]
    monkeypatch.setitem(folder.READERS, ".txt", lambda data: seen.append(data) or read(data))
    return seen


def save_earlier(place, name, content, seconds=1000):
    os.utime(save(place, name, content), (seconds, seconds))


def test_only_a_changed_file_is_read_again_and_problems_are_told_again(tmp_path, reads):
    for name, content in [("a.txt", b"one"), ("b.txt", b"caf\xe9 noir"), ("c.txt", b"{\\rtf1}")]:
        save_earlier(tmp_path, name, content)
    first = read_folder(tmp_path)
    reads.clear()
    save_earlier(tmp_path, "a.txt", b"two", seconds=1001)
    second = read_folder(tmp_path)
    assert reads == [b"two"]
    assert second.texts == {**first.texts, "a.txt": "two"}
    assert (list(second.partly_read), list(second.unread)) == (["b.txt"], ["c.txt"])


def test_quick_saves_of_the_same_size_are_all_seen(tmp_path):
    for digit in "0123456789":
        assert read_back(tmp_path, "a.txt", digit.encode()) == digit


def test_the_longest_unused_text_is_forgotten(tmp_path, reads, monkeypatch):
    monkeypatch.setattr(remembered, "MAX_CHARACTERS", 25_000)
    for name in "abc":
        save_earlier(tmp_path, f"{name}.txt", name.encode() * 10_000)
    for name in "abacab":
        read_texts(tmp_path / f"{name}.txt")
    assert [data[:1] for data in reads] == [b"a", b"b", b"c", b"b"]
