"""Take a JPEG's picture apart from its metadata, which a browser forgives and Pillow may not."""

import struct
from contextlib import suppress

START, END = b"\xff\xd8", b"\xff\xd9"
_START_OF_SCAN, _EXIF, _COMMENT = 0xDA, 0xE1, 0xFE
# Of the application segments, only the first and the fifteenth say how to read the colours.
_METADATA = {*range(0xE1, 0xEE), 0xEF, _COMMENT}
_ORIENTATION_TAG = 0x0112


def bare_jpeg(data: bytes) -> tuple[bytes, int]:
    """Return the JPEG without metadata, and the orientation (1 to 8) that its EXIF gave."""
    kept, orientation, at = [START], 0, len(START)
    while 0 <= (at := data.find(b"\xff", at)) < len(data) - 4 and data[at + 1] != _START_OF_SCAN:
        if (marker := data[at + 1]) in (0x00, 0xFF):  # Padding.
            at += 1
            continue
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if marker not in _METADATA:
            kept.append(data[at:end])
        elif marker == _EXIF and data.startswith(b"Exif\0", at + 4):
            orientation = orientation or _orientation(data[at + 10 : end])
        at = end
    return b"".join([*kept, memoryview(data)[at:]]), orientation or 1


def _orientation(exif: bytes) -> int:
    """Look at this one entry alone, as Pillow gives up at the first that is faulty."""
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (table,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, table)
        for entry in range(table + 2, table + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", exif, entry)
            if tag == _ORIENTATION_TAG and kind in (3, 4):
                return struct.unpack_from(order + ("H" if kind == 3 else "I"), exif, entry + 8)[0]
    return 0
