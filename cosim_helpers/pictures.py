"""Read a picture as a square array of pixels."""

import os
import warnings
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from cosim_helpers.errors import BadInputError
from cosim_helpers.reading.paths import Unreadable, existing_path, require_small_file

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SIZE = 4096
_SAVE_AGAIN = "Open it in a photo app and save a copy as JPEG or PNG."


def read_picture(path: str | os.PathLike[str], size: int = 256) -> NDArray[np.uint8]:
    """Return the middle square of a picture, upright, as `size` x `size` x 3 numbers from 0 to 255.

    The three are red, green and blue. Transparent parts become white. The file may hold up to
    50 MB and as many pixels as Pillow allows, which is about 179 million.
    """
    if not isinstance(size, Integral) or not 1 <= size <= MAX_SIZE:
        raise BadInputError(
            f"size must be a whole number from 1 to {MAX_SIZE}, but it is {size!r}."
        )
    file = existing_path(path)
    try:
        if file.is_dir():
            raise Unreadable("it is a folder. Give the path of one picture in it.")
        require_small_file(file)
        return _read_square(file, int(size))
    except Unreadable as cause:
        raise BadInputError(f"Cannot read {file}: {cause}") from None


def _read_square(file: Path, size: int) -> NDArray[np.uint8]:
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        # Pillow warns from 89 million pixels, which phone cameras exceed.
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(file) as picture,
        ):
            picture.draft(None, (2 * size, 2 * size))  # A big JPEG is decoded already shrunk.
            upright = ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError:
        raise Unreadable("it has too many pixels. Save a smaller copy.") from None
    except PermissionError:
        raise Unreadable("you do not have permission to open it.") from None
    except UnidentifiedImageError:
        if file.suffix.lower() in (".heic", ".heif"):
            raise Unreadable(f"HEIC pictures are not supported. {_SAVE_AGAIN}") from None
        raise Unreadable(f"it is damaged, or not a known kind of picture. {_SAVE_AGAIN}") from None
    except Exception as error:  # Each of Pillow's decoders fails in its own way.
        raise Unreadable(f"it is damaged ({error}). {_SAVE_AGAIN}") from None
    return np.array(ImageOps.fit(_rgb_on_white(upright), (size, size), Image.Resampling.LANCZOS))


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
