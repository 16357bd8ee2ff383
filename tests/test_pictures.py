import io
import os
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from cosim_helpers import pictures
from cosim_helpers.pictures import read_picture

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
CORNERS = np.array([[RED, GREEN], [BLUE, WHITE]], dtype=np.uint8)
QUARTERS = CORNERS.repeat(32, axis=0).repeat(32, axis=1)


def read_back(picture, file, size=64, **options):
    picture.save(file, **options)
    return read_picture(file, size)


def assert_quarters(pixels):
    np.testing.assert_allclose(pixels[16::32, 16::32].astype(int), CORNERS, atol=8)


@pytest.mark.parametrize(
    ("mode", "name"),
    [("RGB", "a.JPG"), ("CMYK", "a.jpg"), ("P", "a.png"), ("P", "a.gif"), ("RGBA", "a.webp")],
)
def test_colours_survive_each_way_of_saving(tmp_path, mode, name):
    assert_quarters(read_back(Image.fromarray(QUARTERS).convert(mode), tmp_path / name))


@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (2, np.fliplr(QUARTERS)),
        (4, np.flipud(QUARTERS)),
        (5, QUARTERS.swapaxes(0, 1)),
        (7, np.rot90(QUARTERS, 2).swapaxes(0, 1)),
        *[(tag, np.rot90(QUARTERS, n)) for tag, n in [(6, 1), (3, 2), (8, 3)]],
    ],
)
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tiff"])
def test_a_phone_photo_is_turned_upright(tmp_path, name, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    picture = Image.fromarray(stored).resize((900, 600), Image.Resampling.NEAREST)
    assert_quarters(read_back(picture, tmp_path / name, exif=exif))


@pytest.mark.parametrize(
    ("mode", "colour", "options", "grey"),
    [
        ("1", 1, {}, 255),
        ("L", 100, {}, 100),
        ("I;16", 100 * 257, {}, 100),
        ("RGBA", (0, 0, 0, 0), {}, 255),
        ("RGBA", (0, 0, 0, 155), {}, 100),
        ("LA", (0, 155), {}, 100),
        ("P", 0, {"transparency": 0}, 255),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, 255),
        ("I;16", 300, {"transparency": 300}, 255),
    ],
)
def test_grey_and_transparent_pictures_become_rgb_on_white(tmp_path, mode, colour, options, grey):
    pixels = read_back(Image.new(mode, (9, 9), colour), tmp_path / "a.png", **options)
    np.testing.assert_array_equal(pixels, np.full((64, 64, 3), grey, np.uint8), strict=True)


@pytest.mark.parametrize("shape", [(1, 1), (3000, 1), (2, 700), (1201, 899)])
def test_any_size_becomes_256_square(tmp_path, shape):
    Image.new("RGB", shape, BLUE).save(tmp_path / "a.png")
    np.testing.assert_array_equal(read_picture(tmp_path / "a.png"), np.full((256, 256, 3), BLUE))


@pytest.mark.parametrize("margins", [[(20, 20), (0, 0)], [(0, 0), (20, 20)]])
def test_the_middle_square_is_kept_unsqueezed(tmp_path, margins):
    picture = Image.fromarray(np.pad(QUARTERS, [*margins, (0, 0)]))
    np.testing.assert_array_equal(read_back(picture, tmp_path / "a.png"), QUARTERS)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "damaged.* JPEG"),
        ("notes.png", b"hello", "not a known kind of picture"),
        ("empty.jpg", b"", "damaged"),
    ],
)
def test_other_files_are_named_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=f"{name}: .*{cause}"):
        read_picture(tmp_path / name)


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
@pytest.mark.parametrize(("length", "cause"), [(2000, "damaged"), (151_000_000, "limit of 150 MB")])
def test_cut_off_and_oversized_files_are_refused(tmp_path, name, length, cause):
    noise = np.random.default_rng(0).integers(256, size=(99, 99, 3), dtype=np.uint8)
    Image.fromarray(noise).save(tmp_path / name)
    os.truncate(tmp_path / name, length)
    with pytest.raises(ValueError, match=f"{name}: .*{cause}"):
        read_picture(tmp_path / name)


@pytest.mark.filterwarnings("error")
def test_many_pixels_are_read_quietly_and_too_many_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PIXELS", 6000)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    assert_quarters(read_back(Image.fromarray(QUARTERS), tmp_path / "a.png"))
    with pytest.raises(ValueError, match=r"b\.png: it has too many pixels"):
        read_back(Image.new("L", (80, 80)), tmp_path / "b.png")
    assert Image.MAX_IMAGE_PIXELS == 1000


def test_pixels_on_an_unknown_scale_are_refused(tmp_path):
    with pytest.raises(ValueError, match="no set value for white"):
        read_back(Image.new("F", (9, 9), 0.5), tmp_path / "a.tiff")


def test_a_folder_or_a_missing_file_is_explained(tmp_path):
    with pytest.raises(ValueError, match="it is a folder"):
        read_picture(tmp_path)
    with pytest.raises(FileNotFoundError, match=r"Cannot find .*cat\.jpg"):
        read_picture(tmp_path / "cat.jpg")


@pytest.mark.parametrize("size", [0, 2.5, (64, 64), 100_000])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(ValueError, match="size must be a whole number"):
        read_picture("cat.jpg", size)


def test_a_heic_is_turned_upright_once():
    # QUARTERS on its side, saved by pillow-heif with both a rotation and an EXIF orientation.
    assert_quarters(read_picture(Path(__file__).with_name("turned.heic"), 64))


def jpeg_with(pixels, marker, content):
    Image.fromarray(pixels).save(buffer := io.BytesIO(), "JPEG")
    segment = struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content
    return buffer.getvalue()[:2] + segment + buffer.getvalue()[2:]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "entry",
    [
        (0x010F, 2, 500, 60_000),
        (0x0110, 5, 1, 8),
        (0x011A, 2, 1, 0),
        (0x8769, 4, 1, 8),
        (1, 99, 1, 1),
    ],
    ids=["past the end", "wrong type", "text for a number", "loop", "unknown type"],
)
def test_a_faulty_exif_entry_does_not_hide_the_orientation(tmp_path, entry):
    table = struct.pack("<IH" + "HHII" * 2 + "I", 8, 2, *entry, 0x0112, 3, 1, 6, 0)
    (tmp_path / "a.jpg").write_bytes(jpeg_with(np.rot90(QUARTERS), 0xE1, b"Exif\0\0II*\0" + table))
    assert_quarters(read_picture(tmp_path / "a.jpg", 64))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("marker", "content"),
    [
        (0xE1, b"Exif\0\0"),
        (0xE1, b"Exif\0\0MM\0*\xff\xff\xff\xff"),
        (0xE2, b"ICC_PROFILE\0"),
        (0xE2, b"MPF\0junk"),
        (0xED, b"Photoshop 3.0\08BIM\x03"),
    ],
)
@pytest.mark.parametrize("ending", [b"\xff\xd9", b"", b"\xff\xd9 a motion photo \xff\xda film"])
def test_a_jpeg_opens_whatever_comes_with_it(tmp_path, marker, content, ending):
    (tmp_path / "a.jpg").write_bytes(jpeg_with(QUARTERS, marker, content)[:-2] + ending)
    assert_quarters(read_picture(tmp_path / "a.jpg", 64))


def test_the_first_of_several_pictures_is_read(tmp_path):
    more = {"save_all": True, "append_images": [Image.new("RGB", (9, 9))], "format": "MPO"}
    assert_quarters(read_back(Image.fromarray(QUARTERS), tmp_path / "a.jpg", **more))


@pytest.mark.parametrize("mode", ["RGBA", "P", "L"])
def test_shrinking_by_bands_gives_the_same_picture(tmp_path, monkeypatch, mode):
    noise = np.random.default_rng(0).integers(256, size=(9, 12, 4), dtype=np.uint8)
    whole = read_back(Image.fromarray(noise).resize((1200, 900)).convert(mode), tmp_path / "a.png")
    monkeypatch.setattr(pictures, "_BAND_PIXELS", 50_000)
    banded = read_picture(tmp_path / "a.png", 64).astype(int)
    # At the sides, the filter for a whole picture also takes in pixels beyond the square.
    np.testing.assert_allclose(banded[:, 2:-2], whole[:, 2:-2], atol=3)


def test_a_200_megapixel_jpeg_opens(tmp_path):
    assert read_back(Image.new("L", (16320, 12240), 99), tmp_path / "a.jpg").mean() == 99
