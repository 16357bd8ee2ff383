"""Read plain text, in whichever encoding it was saved."""

import re

from cosim_helpers.reading.paths import Unreadable
from cosim_helpers.reading.wording import Wording

_TERMINAL_COLOURS = re.compile(rb"\x1b\[[\d;]*[mK]")


def read_plain(data: bytes) -> Wording:
    import chardet

    data = _TERMINAL_COLOURS.sub(b"", data)
    # Left to its defaults, chardet can take Notepad's curly apostrophe for an old Mac letter.
    encoding = chardet.detect(
        data, max_bytes=len(data), encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )["encoding"]
    if encoding is None or data.startswith((b"{\\rtf", b"%PDF-")):
        raise Unreadable("it does not hold plain text. Open it and save a copy as UTF-8 text.")
    text = data.decode(encoding)
    if encoding.lower().startswith("utf") or text.isascii():
        return Wording(text)
    guess = (
        f"it is not UTF-8, so its code page was guessed to be {encoding}. "
        "If letters look wrong, save it again as UTF-8."
    )
    return Wording(text, (guess,))
