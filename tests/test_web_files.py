"""What a web page, a Markdown file or a notebook shows is what is read."""

import json

import pytest
from sample_files import read_back, save

from cosim_helpers.language.words import words
from cosim_helpers.reading import markdown
from cosim_helpers.reading.folder import read_folder

DATA = "data:image/png;base64," + "iVBOR+w0/K" * 30 + "=="
UNSEEN_HTML = [
    "<!-- x -->",
    "<script>if (a < b) x()</script>",
    "<style>p { color: red }</style>",
    "<div hidden><div>x</div>x</div>",
    '<span style="DISPLAY: none !important">x</span>',
    '<span style="visibility:hidden">x</span>',
    '<span style="opacity:0">x</span>',
    '<span style="font-size:0">x</span>',
    '<span style="color:#fff">x</span>',
    '<span style="color:rgba(0, 0, 0, 0)">x</span>',
    '<span style="position:absolute; left:-9999px">x</span>',
    '<font color="white">x</font>',
    f'<img alt="x" src="{DATA}">',
]


@pytest.mark.parametrize(
    "middle",
    [
        *UNSEEN_HTML,
        "<template>x</template><input type=hidden value=x>",
        "<style>@media screen { p > .a, #b { display: none } }</style><p><i class=a>x</i></p>",
    ],
)
def test_a_page_is_read_without_what_it_hides(tmp_path, middle):
    page = f"<title>x</title><body>start {middle} end".encode()
    assert words(read_back(tmp_path, "a.html", page)) == ["start", "end"]


@pytest.mark.parametrize(
    "middle",
    [
        '<div style="background:navy"><p style="color:white">x</div>',
        '<link rel=stylesheet href=a.css><p style="color:white">x</p>',
        '<p style="font-size:0"><b style="font-size:14px">x</b></p>',
        "<style>.a.b { display: block } .a { display: none }</style><p class='a b'>x</p>",
        "<style>@media print { p { display: none } } p::after { display: none }</style><p>x</p>",
        "<input value=x><input type=password value=y>",
        "<select><option>y<option selected>x</select>",
        "<table><tr><td>x<td></table>",
        "<div>" * 400 + "x" + "</div>" * 400,
        "</body></html><p>x</p>",
    ],
    ids=lambda middle: middle[:40],
)
def test_a_page_is_read_with_all_that_it_shows(tmp_path, middle):
    page = f"<body>start{middle} end".encode()
    assert words(read_back(tmp_path, "a.html", page)) == ["start", "x", "end"]


def test_a_page_keeps_its_words_paragraphs_and_code(tmp_path):
    page = b"<h1>Co<b>sine</b></h1>\n<p>a &lt;\n  b<br>\nc<pre>if a:\n    b</pre>"
    assert read_back(tmp_path, "a.htm", page) == "Cosine\n\na < b\nc\n\nif a:\n    b"


@pytest.mark.parametrize("declared", ["ISO-8859-1", "windows-1252", "utf-8"])
def test_a_pages_declared_encoding_is_no_guess(tmp_path, declared):
    page = f'<meta charset="{declared}">naïve’s'.encode("utf-8" if "utf" in declared else "cp1252")
    assert read_back(tmp_path, "a.html", page) == "naïve’s"


def test_a_frame_is_named(tmp_path):
    assert "frames" in read_folder(save(tmp_path, "a.html", b"a<iframe src=b></iframe>")).summary


def as_notebook(source):
    cell = {"cell_type": "markdown", "source": source, "attachments": {"a.png": {"image/png": "x"}}}
    return json.dumps({"cells": [cell]}).encode()


@pytest.mark.parametrize(("name", "saved"), [("a.md", str.encode), ("a.ipynb", as_notebook)])
@pytest.mark.parametrize(
    "middle",
    [
        *UNSEEN_HTML,
        f"![a chart]({DATA})",
        f"![][image1]\n\n[image1]: <{DATA}>\n",
        f"![]({DATA[:98]}\n{DATA[22:98]}\nAA==)",
        "![image.png](attachment:a.png)",
        "[![badge](a.svg)](https://example.org/a_(b))",
        "\n\n[//]: # (x)\n\n",
        "\r\n<!-- x\r\n\r\n```\r\nx -->",
        "\n\n- \n\n    <!-- x -->\n",
    ],
    ids=lambda middle: middle[:40],
)
def test_markdown_is_read_without_what_it_hides(tmp_path, name, saved, middle):
    assert words(read_back(tmp_path, name, saved(f"start {middle} end"))) == ["start", "end"]


@pytest.mark.parametrize(
    "text",
    [
        "# Title\n\n- one\n- *two*\n\n> vector<int> if a<b and c>d",
        "```html\n<!-- shown -->\n<p hidden>a[0](x)</p>\n```\n",
        "Write `<!-- this -->` or ``![a](`b`)``.",
        "Code:\n\n    <b>f[0](x)</b>\n",
        "$f[a](x)$ and $$a <b> c$$",
        "[^1]: a.footnote\n[Note]: remember",
    ],
)
def test_markdown_keeps_its_marks_code_and_formulas(tmp_path, text):
    assert read_back(tmp_path, "a.md", text.encode()) == text


def test_markdown_gives_a_links_text_and_not_its_address(tmp_path):
    text = b'See [this](https://example.org) &amp; <b style="color:red">that</b>.'
    assert read_back(tmp_path, "a.md", text) == "See this & that."


def test_a_tick_box_shows_whether_it_is_ticked(tmp_path):
    page = "<input type=checkbox value=x checked>oats <input type=RADIO value=y>rye"
    assert read_back(tmp_path, "a.html", page.encode()) == "☒ oats ☐ rye"


def test_tags_that_never_close_are_searched_for_once(monkeypatch):
    searched, search = [], markdown._element_ends
    monkeypatch.setattr(markdown, "_element_ends", lambda *a: searched.append(a) or search(*a))
    source = "<div hidden>oats " * 50 + "<div hidden>x</div>"
    assert words(markdown.shown_markdown(source)) == ["oats"] * 50
    assert len(searched) == 1
