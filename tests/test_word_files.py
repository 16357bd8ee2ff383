"""What Word shows on the page is what is read."""

import pytest
from sample_files import PICTURE, docx, paragraph, read_back, run, save, xml

from cosim_helpers.language.words import words
from cosim_helpers.reading.folder import read_folder

WHITE = '<w:color w:val="FFFFFF"/>'
NAVY = '<w:shd w:val="clear" w:fill="000080"/>'
STYLES = xml(
    "styles",
    f"""<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Child"><w:basedOn w:val="Secret"/></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
    <w:style w:styleId="Pale"><w:rPr>{WHITE}</w:rPr></w:style>
    <w:style w:styleId="Banner"><w:pPr>{NAVY}</w:pPr><w:rPr>{WHITE}</w:rPr></w:style>
    <w:style w:styleId="Grid"><w:tblStylePr><w:tcPr>{NAVY}</w:tcPr></w:tblStylePr></w:style>""",
)


def seen(tmp_path, body, **parts):
    content = docx(body, styles=("styles.xml", STYLES), **parts)
    return " ".join(words(read_back(tmp_path, "a.docx", content)))


def styled(name, *runs):
    return paragraph(f'<w:pPr><w:pStyle w:val="{name}"/></w:pPr>', *runs)


def cell(content, table="", row="", own=""):
    return (
        f"<w:tbl><w:tblPr>{table}</w:tblPr><w:tr><w:trPr>{row}</w:trPr>"
        f"<w:tc><w:tcPr>{own}</w:tcPr>{content}</w:tc></w:tr></w:tbl>"
    )


def field(code, result="", data=""):
    begin, middle, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}">{inner}</w:fldChar></w:r>'
        for step, inner in [("begin", data), ("separate", ""), ("end", "")]
    )
    return f"{begin}<w:r><w:instrText>IF</w:instrText></w:r>{code}{middle}{result}{end}"


def control(text, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


def text_box(fill, text):
    inside = f"<a:txbx><w:txbxContent>{paragraph(text)}</w:txbxContent></a:txbx>"
    return f"<w:r><w:drawing><a:wsp><a:spPr><a:{fill}/></a:spPr>{inside}</a:wsp></w:drawing></w:r>"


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
        (field(field("", run("inner")), run("result")), "result"),
        (field("", run("answer"), "<w:ffData><w:textInput/></w:ffData>"), "answer"),
        (
            field(
                "",
                data='<w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="tea"/>'
                '<w:listEntry w:val="milk"/></w:ddList></w:ffData>',
            ),
            "milk",
        ),
        (field("", data="<w:ffData><w:ddList/></w:ffData>"), ""),
        (control("answer"), "answer"),
        (control("Click here", "<w:showingPlcHdr/>"), ""),
        (run("mi") + run("x", "<w:vanish/>") + run("ll"), "mill"),
        (run("mi") + run("x", '<w:sz w:val="2"/>') + run("ll"), "mill"),
        (run("the") + run("x", WHITE) + run("mill"), "the mill"),
    ],
)
def test_word_markup_adds_and_joins_no_words(tmp_path, middle, expected):
    content = docx(paragraph(run("start "), middle, run(" end")))
    assert words(read_back(tmp_path, "a.docx", content)) == ["start", *expected.split(), "end"]


@pytest.mark.parametrize(
    "body",
    [
        paragraph(run("x", "<w:vanish/>")),
        paragraph(run("x", '<w:rStyle w:val="Child"/>')),
        styled("Child", run("x")),
        styled("Pale", run("x")),
        paragraph(run("x", '<w:color w:val="FDFDFD"/>')),
        paragraph(run("x", '<w:color w:val="auto" w:themeColor="background1"/>')),
        paragraph(run("x", '<w:color w:val="000000"/><w:highlight w:val="black"/>')),
        paragraph(run("x", '<w:sz w:val="4"/>')),
        paragraph(run("x", '<w:w w:val="1"/>')),
        paragraph(run("x", "<a:textFill><a:noFill/></a:textFill>")),
        paragraph(text_box("noFill", run("x", WHITE))),
        cell(paragraph(run("x", WHITE))),
        cell(paragraph(run("x")), row="<w:del/>"),
        cell(control("x", "<w:showingPlcHdr/>"), own='<w:gridSpan w:val="2"/>'),
    ],
)
def test_text_that_cannot_be_seen_is_not_read(tmp_path, body):
    assert seen(tmp_path, paragraph(run("start")) + body + paragraph(run("end"))) == "start end"


@pytest.mark.parametrize(
    "body",
    [
        paragraph(run("x", '<w:vanish w:val="0"/><w:webHidden/>')),
        styled("Secret", run("x", '<w:vanish w:val="false"/>')),
        styled("Secret", run("x", '<w:rStyle w:val="Secret"/>')),
        styled("Loop", run("x")),
        styled("Banner", run("x")),
        styled("Pale", run("x", '<w:color w:val="auto"/>')),
        paragraph("<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>", run("x")),
        paragraph(run("x", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>")),
        paragraph(run("x", WHITE + '<w:highlight w:val="darkBlue"/>')),
        paragraph(run("x", '<w:color w:val="BFBFBF"/><w:sz w:val="10"/>')),
        paragraph(text_box("solidFill", run("x", WHITE))),
        paragraph('<w:r><wp:anchor behindDoc="1"><a:blip/></wp:anchor></w:r>')
        + paragraph(run("x", WHITE)),
        cell(paragraph(run("x", WHITE)), own=NAVY),
        cell(paragraph(run("x", WHITE)), table='<w:tblStyle w:val="Grid"/>'),
    ],
)
def test_text_that_only_seems_hidden_is_read(tmp_path, body):
    assert seen(tmp_path, paragraph(run("start")) + body + paragraph(run("end"))) == "start x end"


def test_a_deleted_paragraph_end_joins_the_paragraphs(tmp_path):
    first = paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("co"))
    assert seen(tmp_path, first + paragraph(run("sine"))) == "cosine"


def test_only_cited_footnotes_are_read_and_without_labels(tmp_path):
    kept, deleted = (f'<w:r><w:footnoteReference w:id="{key}"/></w:r>' for key in "23")
    notes = "".join(
        f'<w:footnote w:id="{key}">{paragraph(run(text))}</w:footnote>'
        for key, text in [(2, "source"), (3, "gone")]
    )
    body = paragraph(run("claim"), kept, f"<w:del>{deleted}</w:del>")
    assert seen(tmp_path, body, footnotes=("notes.xml", xml("footnotes", notes))) == "claim source"


@pytest.mark.parametrize(
    ("pages", "section", "settings", "expected"),
    [
        ("default", "", "", "top body"),
        ("first", "", "", "body"),
        ("first", '<w:titlePg w:val="0"/>', "", "body"),
        ("first", "<w:titlePg/>", "", "top body"),
        ("even", "", "", "body"),
        ("even", "", "<w:evenAndOddHeaders/>", "top body"),
    ],
)
def test_only_headers_in_use_are_read(tmp_path, pages, section, settings, expected):
    link = f'<w:headerReference w:type="{pages}" r:id="header"/>'
    parts = {
        "header": ("header1.xml", xml("hdr", paragraph(run("top")))),
        "footer": ("footer1.xml", xml("ftr", paragraph(run("orphan")))),
        "settings": ("settings.xml", xml("settings", settings)),
    }
    body = f"{paragraph(run('body'))}<w:sectPr>{link}{section}</w:sectPr>"
    assert seen(tmp_path, body, **parts) == expected


INSERTED = paragraph(run("start")) + '<w:altChunk r:id="aFChunk"/>' + paragraph(run("end"))
WEB_ARCHIVE = (
    "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=B\n\n--B\n"
    "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>bar=\nley\n--B--\n"
)


@pytest.mark.parametrize(
    "part",
    [
        ("a.html", "<p>barley<p hidden>oats"),
        ("a.mht", WEB_ARCHIVE),
        ("a.txt", "barley"),
        ("a.docx", docx(paragraph(run("barley")))),
    ],
    ids=lambda part: part[0],
)
def test_a_body_held_in_another_format_is_read_in_its_place(tmp_path, part):
    assert seen(tmp_path, INSERTED, aFChunk=part) == "start barley end"


def test_a_list_is_numbered_as_on_the_page(tmp_path):
    level = '<w:lvl w:ilvl="0"><w:start w:val="4"/><w:numFmt w:val="decimal"/></w:lvl>'
    numbering = xml(
        "numbering",
        f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    )
    item = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>'
    body = paragraph(item, run("oats")) + paragraph(item, run("rye"))
    assert seen(tmp_path, body, numbering=("numbering.xml", numbering)) == "4 oats 5 rye"


def test_a_diagram_is_read(tmp_path):
    body = paragraph(run("see"), '<w:r><w:drawing><a:relIds r:dm="diagramData"/></w:drawing></w:r>')
    labels = xml("data", "<a:p><a:r><a:t>rain</a:t></a:r></a:p><a:p><a:t>river</a:t></a:p>")
    found = seen(tmp_path, body, diagramData=("data1.xml", labels))
    assert sorted(found.split()) == ["rain", "river", "see"]


@pytest.mark.parametrize(
    ("body", "gap"),
    [
        (INSERTED, "another format"),
        (paragraph(run("start"), '<w:r><a:OLEObject ProgID="Excel.Sheet"/></w:r>'), "embedded"),
        (paragraph(run("start"), '<w:r><w:drawing><a:chart r:id="c"/></w:drawing></w:r>'), "chart"),
        (
            paragraph(run("start"), '<w:r><w:object><w:control r:id="c"/></w:object></w:r>'),
            "answers",
        ),
        (paragraph(run("start"), PICTURE.replace('="900"', '="7000000"')), "scans"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, body, gap):
    found = read_folder(save(tmp_path, "a.docx", docx(body, aFChunk=("a.rtf", r"{\rtf1 oats}"))))
    assert found.texts["a.docx"].startswith("start")
    assert gap in found.partly_read["a.docx"]
