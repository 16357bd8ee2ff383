"""What a PDF shows is what is read, and a page that cannot be read is named."""

import pytest
from sample_files import SCAN, line, pdf, read_back, save

from cosim_helpers.language.words import words
from cosim_helpers.reading.folder import read_folder

WHITE, INKLESS = "1 g", "3 Tr"
BOX = "60 590 300 30 re f "
PROSE = "".join(
    line("the river leaves its banks each spring and so on", 500 - 14 * n) for n in range(20)
)


def seen(tmp_path, *pages, **more):
    return " ".join(words(read_back(tmp_path, "a.pdf", pdf(*pages, **more))))


@pytest.mark.parametrize(
    "middle",
    [
        line("x", 600, WHITE),
        line("x", 600, "0 0 0 0.02 k"),
        line("x", 600, INKLESS),
        line("x", 600, "/Clear gs"),
        line("x", 600, "/F 1 Tf"),
        line("x", 900),
        line("x", 600, x=-300),
        line("secret", 700, WHITE),
        f"{BOX} {line('x', 600)}",
        f"{BOX} q 1 g {BOX} Q {line('x', 600, WHITE)}",
        f"60 590 300 30 re 62 592 296 26 re f* {line('x', 600, WHITE)}",
        f"{line('x', 600)} q 1 g {BOX} Q ",
        f"/OC /Off BDC {line('x', 600)} EMC ",
        "q 0.1 0 0 0.1 0 0 cm /Group Do Q ",
        "q 1 0 0 1 0 400 cm /Group Do Q ",
        "q 20 0 0 20 500 20 cm /Stripes Do Q " + line("x", 600, INKLESS),
    ],
)
def test_text_that_cannot_be_seen_is_not_read(tmp_path, middle):
    page = line("start") + middle + line("end", 500)
    assert seen(tmp_path, page, group=line("x", 600)) == "start end"


@pytest.mark.parametrize(
    "middle",
    [
        f"{BOX} {line('x', 600, WHITE)}",
        f"q 1 1 0 rg {BOX} Q {line('x', 600)}",
        f"{line('x', 600)} q /Clear gs {BOX} Q ",
        line("x", 600, "0.7 g"),
        line("x", 600, "1 g 1 Tr"),
        line("x", 600, "/F 5 Tf"),
        "BT /F 1 Tf 11 0 0 11 72 600 Tm (x) Tj ET ",
        "q 1 0 0 1 0 -400 cm /Group Do Q ",
        "q 300 0 0 30 60 590 cm /Stripes Do Q " + line("x", 600, WHITE),
    ],
)
def test_text_that_only_seems_hidden_is_read(tmp_path, middle):
    page = line("start") + middle + line("end", 500)
    assert seen(tmp_path, page, group=line("x", 1000)) == "start x end"


def test_white_letters_in_place_of_spaces_part_the_words(tmp_path):
    page = "BT /F 11 Tf 72 700 Td (the) Tj 1 g (x) Tj 0 g (mill) Tj ET"
    assert seen(tmp_path, page) == "the mill"


@pytest.mark.parametrize(
    "page",
    [
        SCAN + line("barley", look=INKLESS),
        SCAN + line("barley", look="/Clear gs"),
        line("barley") + SCAN,
        "q 300 0 0 30 60 690 cm /Stripes Do Q " + line("barley", look=INKLESS) + PROSE,
    ],
    ids=["inkless", "clear", "under the picture", "a clipping among typed text"],
)
def test_a_scans_recognised_text_is_read(tmp_path, page):
    assert seen(tmp_path, page).startswith("barley")


def test_pages_that_cannot_be_read_are_named(tmp_path):
    strips = "".join(f"q 612 0 0 99 0 {99 * n} cm /Stripes Do Q " for n in range(8))
    stamp, outlines = line("Scanned on a phone", 20), "72 700 5 9 re f " * 40
    pages = [line("cover"), SCAN, "", SCAN + stamp, SCAN + PROSE, strips + stamp, outlines]
    found = read_folder(save(tmp_path, "a.pdf", pdf(*pages)))
    assert found.texts["a.pdf"].startswith("cover")
    assert found.partly_read["a.pdf"].startswith("pages 2, 4, 6, 7 have")


@pytest.mark.parametrize(
    ("note", "answer"),
    [
        ("/Subtype/Widget /T (a) /FT/Tx /V (barley)", "barley"),
        ("/Subtype/Widget /T (a) /FT/Tx /V <FEFF00E9007400E9>", "été"),
        ("/Subtype/Widget /T (a) /FT/Ch /Ff 131072 /Opt [[(1)(oats)] [(2)(rye)]] /V (2)", "rye"),
        ("/Subtype/FreeText /Contents (barley)", "barley"),
        ("/Subtype/Widget /T (a) /FT/Tx /V (hidden) /F 2", ""),
        ("/Subtype/Widget /T (a) /FT/Tx /V (password) /Ff 8192", ""),
        ("/Subtype/Widget /T (a) /FT/Btn /V/Off", ""),
        ("/Subtype/Text /Contents (a comment)", ""),
    ],
)
def test_a_forms_answer_follows_its_question(tmp_path, note, answer):
    found = seen(
        tmp_path, line("crop") + line("end", 500), notes=[f"{note} /Rect [150 695 400 712]"]
    )
    assert found.split() == ["crop", *answer.split(), "end"]


def test_tick_boxes_follow_their_line_from_left_to_right(tmp_path):
    boxes = [
        f"/Subtype/Widget /T ({x}) /FT/Btn {state} /Rect [{x} 698 {x + 10} 708]"
        for x, state in [
            (300, "/V/Off"),
            (200, "/V/Yes /AP<</N<</on<<>>>>>>"),
            (400, "/V/a /AS/Off"),
            (500, "/AS/a"),
        ]
    ]
    text = read_back(tmp_path, "a.pdf", pdf(line("oats rye") + line("end", 500), notes=boxes))
    assert text.splitlines() == ["oats rye ☒ ☐ ☐ ☒", "end"]


@pytest.mark.parametrize(
    ("first", "second", "meant"),
    [("a vec-", "tor here", "a vector here"), ("Cauchy-", "Schwarz", "cauchy schwarz")],
)
def test_a_word_broken_across_lines_is_whole(tmp_path, first, second, meant):
    assert seen(tmp_path, line(first) + line(second, 686)) == meant
