"""Read a picture as a square array of pixels."""

import io
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from cosim_helpers.errors import BadInputError
from cosim_helpers.reading import jpeg
from cosim_helpers.reading.paths import Unreadable, existing_path, require_small_file

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SIZE = 4096
MAX_PIXELS = 250_000_000
MAX_PICTURE_MB = 150
_BAND_PIXELS = 2_000_000
_SAVE_AGAIN = "Open it in a photo app and save a copy as JPEG or PNG."
# What sets a picture upright, for each orientation that EXIF can give.
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_ONE_AT_A_TIME = threading.Lock()


def read_picture(path: str | os.PathLike[str], size: int = 256) -> NDArray[np.uint8]:
    """Return the middle square of a picture, upright, as `size` x `size` x 3 numbers from 0 to 255.

    The three are red, green and blue. Transparent parts become white. The file may be a JPEG, PNG,
    HEIC or another common kind, of up to 150 MB and 250 million pixels.
    """
    if not isinstance(size, Integral) or not 1 <= size <= MAX_SIZE:
        raise BadInputError(
            f"size must be a whole number from 1 to {MAX_SIZE}, but it is {size!r}."
        )
    file = existing_path(path)
    try:
        if file.is_dir():
            raise Unreadable("it is a folder. Give the path of one picture in it.")
        require_small_file(file, MAX_PICTURE_MB)
        return _read_square(file, int(size))
    except Unreadable as cause:
        raise BadInputError(f"Cannot read {file.resolve().name}: {cause}") from None


def _read_square(file: Path, size: int) -> NDArray[np.uint8]:
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with _room_for_phone_photos():
            picture, orientation = _decoded(file, size)
            picture = _shrunk(picture, size)
    except (Unreadable, ImportError):
        raise
    except Image.DecompressionBombError:
        raise Unreadable(
            f"it has too many pixels: over {MAX_PIXELS:,}. Save a smaller copy."
        ) from None
    except MemoryError:
        raise Unreadable(
            "it is too big for the memory that is free. Save a smaller copy."
        ) from None
    except PermissionError:
        raise Unreadable("you do not have permission to open it.") from None
    except UnidentifiedImageError:
        raise Unreadable(f"it is damaged, or not a known kind of picture. {_SAVE_AGAIN}") from None
    except Exception:  # Each of Pillow's decoders fails in its own way.
        raise Unreadable(f"it is damaged or cut short. {_SAVE_AGAIN}") from None
    if orientation in _TURNS:
        picture = picture.transpose(Image.Transpose[_TURNS[orientation]])
    return np.array(ImageOps.fit(picture, (size, size), Image.Resampling.LANCZOS))


@contextmanager
def _room_for_phone_photos() -> Iterator[None]:
    """Pillow has one limit for the whole process. It warns above that, and refuses at twice it."""
    from PIL import Image

    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        before, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MAX_PIXELS // 2
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = before


def _decoded(file: Path, size: int) -> tuple["Image", int]:
    """Return the file's main picture as it is stored, and its orientation."""
    from PIL import ExifTags, Image

    with file.open("rb") as stream:
        start = stream.read(12)
        if start.startswith(jpeg.START):
            return _decoded_jpeg(file.read_bytes(), size)
        if start[4:8] == b"ftyp" and start[8:11] != b"avi":
            import pi_heif

            pi_heif.register_heif_opener()  # It turns a HEIC upright by itself.
        picture = Image.open(stream)
        picture.load()
        with suppress(Exception):  # Faulty metadata is no reason to refuse a picture.
            return picture, int(picture.getexif().get(ExifTags.Base.Orientation, 1))
    return picture, 1


def _decoded_jpeg(data: bytes, size: int) -> tuple["Image", int]:
    from PIL import Image

    data, orientation = jpeg.bare_jpeg(data)
    # Some cameras leave out the end mark. Given one, the decoder paints what is missing mid-grey.
    unended = data.rfind(jpeg.END) < data.rfind(b"\xff\xda")
    picture = Image.open(io.BytesIO(data + jpeg.END if unended else data))
    picture.draft(None, (2 * size, 2 * size))  # A big JPEG is decoded already shrunk.
    picture.load()
    if unended and set(np.ravel(picture.getpixel((-1, -1)) or 0)) <= {127, 128}:
        raise EOFError
    return picture, orientation


def _shrunk(picture: "Image", size: int) -> "Image":
    """Convert to RGB. A big picture is cropped and shrunk too, a band at a time, to save memory."""
    from PIL import Image

    side = min(picture.size)
    if picture.width * picture.height <= 4 * _BAND_PIXELS:
        return _rgb_on_white(picture)
    factor = max(1, side // (3 * size))  # The better filter is left a factor of three to do.
    side -= side % factor
    left, top = (picture.width - side) // 2, (picture.height - side) // 2
    rows = factor * max(1, _BAND_PIXELS // (side * factor))
    square = Image.new("RGB", (side // factor, side // factor))
    for row in range(0, side, rows):
        band = picture.crop((left, top + row, left + side, top + min(row + rows, side)))
        square.paste(_rgb_on_white(band).reduce(factor), (0, row // factor))
    return square


def _rgb_on_white(picture: "Image") -> "Image":
    from PIL import Image

    if picture.mode in ("I", "F"):
        raise Unreadable(f"its pixels are measurements with no set value for white. {_SAVE_AGAIN}")
    if picture.mode.startswith("I;16"):
        # Pillow's own conversion clips 16-bit grey at 255 instead of scaling it.
        grey = np.array(picture)
        grey[grey == picture.info.get("transparency", -1)] = 65535
        picture = Image.fromarray((grey >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture.convert("RGBA"))
    return picture.convert("RGB")
