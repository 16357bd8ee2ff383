"""Switch off the text on a PDF's page that nobody can see, but keep a scan's recognised text.

Drawing a page is slow, so colours and positions first pick out the doubtful pieces. Only a page
that has some is drawn, with them and without, to see which of them leave a mark.
"""

import ctypes
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import PdfMatrix, raw

from cosim_helpers.reading.sight import FAINTEST, SMALLEST_POINTS, Colour, blends_in

Box = tuple[float, float, float, float]  # Left, bottom, right, top.

_INKLESS = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_DRAWN_PIXELS = 1200
_A4_POINTS = 842
_PIECES_OF_A_STAMP = 5
_ROWS = 40


class Drawn(NamedTuple):
    """What a page holds besides text, and whether it has recognised (OCR) text on a picture."""

    picture_share: float
    shapes: int
    recognised: bool


class _Piece(NamedTuple):
    handle: Any
    order: int
    box: Box
    colour: Colour  # Red, green, blue and opacity. A picture has none.
    layered: bool = False  # On a layer, which may be switched off.


def switch_off_unseen_text(page: Any) -> Drawn:
    left, bottom, right, top = sheet = page.get_bbox()
    # A page smaller than A4 is shown enlarged.
    smallest = SMALLEST_POINTS * min(1, max(right - left, top - bottom) / _A4_POINTS)
    texts, tiny, shapes, pictures, shape_count = _pieces(page, smallest)
    area = sum(_area_within(picture.box, sheet) for picture in pictures)
    share = min(1.0, area / max(_area_within(sheet, sheet), 1))

    covers = _Covers(shapes + pictures, sheet)
    unseen, doubtful, plain = [], [], []
    for text in texts:
        if text.box[2] < left or text.box[0] > right or text.box[3] < bottom or text.box[1] > top:
            unseen.append(text)
        elif text.layered or covers.may_hide(text):
            doubtful.append(text)
        else:
            plain.append(text)
    on_picture = _Covers(pictures, sheet).reach
    is_scan = len(plain) <= max(_PIECES_OF_A_STAMP, len(doubtful) / 10)
    recognised = False
    if is_scan and (kept := {text.order for text in doubtful if on_picture(text)}):
        recognised = any(
            not t.colour[3] or on_picture(t)[-1].order > t.order
            for t in doubtful
            if t.order in kept
        )
        doubtful = [text for text in doubtful if text.order not in kept]
    _switch(unseen + tiny, on=False)
    if doubtful:
        _switch(plain, on=False)
        marked = _Picture(page)
        _switch(doubtful, on=False)
        blank = _Picture(page)
        _switch(plain, on=True)
        for text in doubtful:
            ground = blank.under(text.box)
            on_writing = not text.colour[3] and on_picture(text) and _varies(ground)
            if on_writing or np.abs(marked.under(text.box) - ground).max(initial=0) >= FAINTEST:
                _switch([text], on=True)
    return Drawn(share, shape_count, recognised)


def _is_pale(colour: Colour) -> bool:
    return (255 - min(colour[:3])) * colour[3] / 255 < FAINTEST


def _is_rectangle(shape: _Piece) -> bool:
    return raw.FPDFPath_CountSegments(shape.handle) in (4, 5)


def _varies(pixels: NDArray[np.int16]) -> bool:
    return bool(pixels.size and np.ptp(pixels, axis=(0, 1)).max() >= FAINTEST)


def _switch(pieces: list[_Piece], on: bool) -> None:
    for piece in pieces:
        raw.FPDFPageObj_SetIsActive(piece.handle, on)


def _area_within(box: Box, sheet: Box) -> float:
    width = min(box[2], sheet[2]) - max(box[0], sheet[0])
    height = min(box[3], sheet[3]) - max(box[1], sheet[1])
    return width * height if width > 0 and height > 0 else 0


class _Covers:
    """Filled shapes and pictures, to be looked up by a piece of text's middle."""

    def __init__(self, pieces: list[_Piece], sheet: Box) -> None:
        self._rows: dict[int, list[_Piece]] = defaultdict(list)
        self._bottom, self._height = sheet[1], max(sheet[3] - sheet[1], 1)
        for piece in sorted(pieces, key=lambda piece: piece.order):
            for row in range(self._row(piece.box[1]), self._row(piece.box[3]) + 1):
                self._rows[row].append(piece)

    def _row(self, y: float) -> int:
        return int(min(max((y - self._bottom) / self._height, 0), 1) * _ROWS)

    def reach(self, text: _Piece) -> list[_Piece]:
        """Those at its middle, from the back to the front."""
        if not self._rows:
            return []
        x, y = (text.box[0] + text.box[2]) / 2, (text.box[1] + text.box[3]) / 2
        nearby = self._rows.get(self._row(y), ())
        return [p for p in nearby if p.box[0] <= x <= p.box[2] and p.box[1] <= y <= p.box[3]]

    def may_hide(self, text: _Piece) -> bool:
        if text.colour[3] < FAINTEST:
            return True
        for cover in reversed(self.reach(text)):
            if cover.order > text.order or blends_in(text.colour, cover.colour or None):
                return True
            if cover.colour[3:] == (255,) and _is_rectangle(cover):
                return False  # What lies further back does not show.
        return _is_pale(text.colour)


class _Picture:
    """The page as it is drawn now."""

    def __init__(self, page: Any) -> None:
        scale = _DRAWN_PIXELS / max(page.get_size())
        bitmap = page.render(scale, draw_annots=False, may_draw_forms=False)
        self._pixels, self._place = bitmap.to_numpy().copy(), bitmap.get_posconv(page)
        bitmap.close()

    def under(self, box: Box) -> NDArray[np.int16]:
        corners = np.maximum([self._place.to_bitmap(*box[:2]), self._place.to_bitmap(*box[2:])], 0)
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
        return self._pixels[top : bottom + 1, left : right + 1].astype(np.int16)


def _pieces(
    page: Any, smallest: float
) -> tuple[list[_Piece], list[_Piece], list[_Piece], list[_Piece], int]:
    """Return the texts, the tiny texts, the filled shapes, the pictures and the count of shapes."""
    texts, tiny, shapes, pictures, shape_count = [], [], [], [], 0
    edges, channels = [ctypes.c_float() for _ in range(4)], [ctypes.c_uint() for _ in range(4)]
    size, own, filled, stroked = ctypes.c_float(), raw.FS_MATRIX(), ctypes.c_int(), ctypes.c_int()
    for order, (handle, kind, matrix, layered) in enumerate(_objects(page)):
        if kind == raw.FPDF_PAGEOBJ_PATH:
            shape_count += 1
            raw.FPDFPath_GetDrawMode(handle, filled, stroked)
            if not filled.value:
                continue
        raw.FPDFPageObj_GetBounds(handle, *edges)
        box = edges[0].value, edges[1].value, edges[2].value, edges[3].value
        box = matrix.on_rect(*box) if matrix else box
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            pictures.append(_Piece(handle, order, box, ()))
            continue
        colour: Colour = (0, 0, 0, 255)
        if raw.FPDFPageObj_GetFillColor(handle, *channels):
            colour = channels[0].value, channels[1].value, channels[2].value, channels[3].value
        if kind != raw.FPDF_PAGEOBJ_TEXT:
            shapes.append(_Piece(handle, order, box, colour))
            continue
        if raw.FPDFTextObj_GetTextRenderMode(handle) in _INKLESS:
            colour = (0, 0, 0, 0)
        piece = _Piece(handle, order, box, colour, layered or _is_layered(handle))
        if min(box[2] - box[0], box[3] - box[1]) < smallest:
            if box[3] == box[1] or box[2] == box[0]:  # Spaces only.
                continue
            raw.FPDFTextObj_GetFontSize(handle, size)
            raw.FPDFPageObj_GetMatrix(handle, own)
            placed = PdfMatrix.from_raw(own).multiply(matrix) if matrix else own
            points = abs(size.value) * math.hypot(placed.c, placed.d)
            if colour[3] and points < smallest and not _has_own_scale(box, points):
                tiny.append(piece)
                continue
        texts.append(piece)
    return texts, tiny, shapes, pictures, shape_count


def _has_own_scale(box: Box, points: float) -> bool:
    """Old TeX files set letters of full size in a font whose stated size is under a point."""
    return min(box[2] - box[0], box[3] - box[1]) > 2 * points


def _is_layered(handle: Any) -> bool:
    for index in range(raw.FPDFPageObj_CountMarks(handle)):
        name, length = (raw.FPDF_WCHAR * 3)(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(handle, index), name, 6, length)
        if bytes(name) == "OC\0".encode("utf-16-le"):
            return True
    return False


def _objects(
    holder: Any, matrix: PdfMatrix | None = None, layered: bool = False
) -> Iterator[tuple[Any, int, PdfMatrix | None, bool]]:
    """Yield what is drawn, from the back to the front, going into groups."""
    count, get = (
        (raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        if matrix
        else (raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    )
    holder = holder if matrix else holder.raw
    for index in range(count(holder)):
        handle = get(holder, index)
        if (kind := raw.FPDFPageObj_GetType(handle)) != raw.FPDF_PAGEOBJ_FORM:
            yield handle, kind, matrix, layered
            continue
        raw.FPDFPageObj_GetMatrix(handle, own := raw.FS_MATRIX())
        inner = PdfMatrix.from_raw(own).multiply(matrix or PdfMatrix())
        yield from _objects(handle, inner, layered or _is_layered(handle))
