"""Lesson 12's own cells, run on pictures made here."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cosim_helpers import datasets
from tools.notebook_cells import code_cells, run_all, value_of

CELLS = code_cells("12_photos")
PICTURE_CELL = next(source for source in CELLS if "match_your_picture" in source)

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def notebook():
    return run_all(CELLS)


@pytest.fixture
def open_picture(notebook):
    """Run the own-picture cell with another path typed in, and give its explorer."""

    def opened(path):
        source, count = re.subn('"sample_picture.jpg"', lambda _: repr(str(path)), PICTURE_CELL)
        assert count == 1
        explorer = value_of(source, notebook)
        assert not explorer.failed, explorer.readout.text
        return explorer

    return opened


def saved(path, pixels):
    Image.fromarray(pixels).save(path)
    return path


def test_only_one_cell_takes_a_path_and_no_other_uses_her_picture():
    assert [source for source in CELLS if re.search(r"read_picture\(|\bmine\b", source)] == [
        PICTURE_CELL
    ]


def test_her_picture_is_matched_and_nothing_of_it_is_saved(open_picture, tmp_path, capsys):
    explorer = open_picture(saved(tmp_path / "pet.jpg", datasets.photos()["cat"] // 3 + 100))
    assert "cat, with a centred cosine of 1.00" in explorer.readout.text
    kept = repr(explorer._repr_mimebundle_()) + repr(explorer.picture.get_state())
    kept += repr(capsys.readouterr())
    assert [trace for trace in ("data:image", "cat,", "pet.jpg") if trace in kept] == []


def test_in_the_library_it_survives_the_worst_light_but_not_a_shift(open_picture, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (256, 256, 3), dtype=np.uint8)
    explorer = open_picture(saved(tmp_path / "noise.png", noise))
    assert "your picture" not in explorer.readout.text
    spoilt = explorer.render(in_library=True, brightness=0.05, haze=0.95).text
    assert "your picture, with a centred cosine of 1.00" in spoilt
    assert "cosine of 0.0" in explorer.render(in_library=True, shift=2).text


def test_a_phones_picture_opens(open_picture):
    assert open_picture(Path(__file__).parents[1] / "turned.heic").private


@pytest.mark.parametrize("other_half", [(255, 0, 0), (0, 0, 255), (0, 1, 255)])
def test_a_picture_that_is_flat_in_grey_matches_nothing(open_picture, tmp_path, other_half):
    pixels = np.array([[(255, 0, 0)] * 128 + [other_half] * 128] * 256, dtype=np.uint8)
    assert "one flat shade" in open_picture(saved(tmp_path / "flag.png", pixels)).readout.text


def test_both_explorers_show_what_her_matcher_picks(notebook):
    lesson, photos, spoil = notebook["lesson"], notebook["photos"], notebook["lesson"].spoil
    gallery = lesson.spoil_and_match(photos, spoil, {"centred": lambda query, rows: 11})
    assert "centred picks rocket: wrong" in gallery.readout.text
    own = lesson.match_your_picture(lesson.sample_picture(), photos, spoil, lambda query, rows: 11)
    assert "rocket" in own.readout.text


def test_a_matcher_that_always_picks_the_same_photo_finds_only_that_one(notebook, capsys):
    notebook["lesson"].try_matchers(lambda query, rows: 11)
    assert capsys.readouterr().out.endswith("cosine finds 12 of 12\ncentred finds 1 of 12\n")


def test_the_answers_under_the_gallery(notebook):
    lesson = notebook["lesson"]
    gallery = lesson.spoil_and_match(
        notebook["photos"], lesson.spoil, lesson.matchers(notebook["match"])
    )

    def mistakes(**state):
        return re.findall(r"(\w+) picks (\w+): wrong", gallery.render(**state).text)

    dimmer = [each for step in range(20, 0, -1) for each in mistakes(brightness=step / 20)]
    assert list(dict.fromkeys(dimmer)) == [("distance", "cell"), ("distance", "galaxies")]
    assert "cosine" not in dict(mistakes(haze=0.35))
    assert ("cosine", "clock") in mistakes(haze=0.4)
