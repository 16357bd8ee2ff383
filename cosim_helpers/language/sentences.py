"""Find the parts of a text that must not be cut: sentences, list items and blocks of code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cosim_helpers.language.words import compiled

_ABBREVIATIONS = (
    "mr|mrs|ms|mx|dr|prof|rev|hon|st|mt|sr|sra|jr|mme|mlle|hr|fr|gen|gov|sen|rep|col|capt|lt|sgt"
    "|messrs|vs|cf|eg|ie|viz|al|approx|ca|incl|excl|esp|resp|inc|ltd|co|corp|bros|dept|univ|ave|rd"
    "|fig|figs|eq|vol|ch|chap|sect|para|pp|ed|eds|sept|bzw|vgl|nr"
)
_CLOSERS = r"""[\p{Close_Punctuation}\p{Quotation_Mark}*_]"""
_STOP = rf"\p{{Sentence_Terminal}}{_CLOSERS}{{0,4}}+(?:\[\d{{1,3}}\])*+"
# In doubt a stop ends nothing: two sentences taken as one are still whole.
_SENTENCE_END = rf"""(?x)
    `[^`\n]{{1,200}}`(*SKIP)(*FAIL)
  | [。！？]++[\p{{Close_Punctuation}}\p{{Final_Punctuation}}]*+
  | (?=\p{{Sentence_Terminal}})
    (?! \. (?<= (?<![\w'’]) (?: \p{{Cased_Letter}} | (?i:{_ABBREVIATIONS}) | [IVXivx]{{2,4}} ) \.
              | (?<!\S) \d{{1,2}} (?:\.\d{{1,2}})? \.
              | [.\s]\. )
      | \. (?<= \b\p{{Letter}}{{1,4}} \. ) \s++ [\d(]
      | [!?] {_CLOSERS} )
    {_STOP} (?= \s++ [\p{{Open_Punctuation}}\p{{Quotation_Mark}}]?+ \P{{Lowercase}} )
"""
_LINE = re.compile(r"([^\S\r\n]*+)([^\r\n]*+)(?:\r\n?|\n|\Z)")
_LINE_END = re.compile(r"[^\S\r\n]*+[\r\n]")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_HEADING = re.compile(r"#{1,6} ")
_MARKER = re.compile(
    r"[•◦▪▫‣●○■□☐➢·・\uf0a7\uf0b7]|(?:[-*+–—]|--|\d{1,3}(?:\.\d{1,3})+\.?"
    r"|\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)])(?=\s)"
)
_CODE_SIGN = re.compile(r"""^\s?(?:>>>|[#$]|//)|[={}]|\"\"\"|\w\(|\.\.\.$""", re.MULTILINE)


@dataclass(slots=True)
class Part:
    start: int
    end: int
    kind: Literal["prose", "code", "heading"]
    indent: int
    marker: str = ""
    """The bullet or number that it starts with, if it starts an item of a list."""
    opens_block: bool = True
    fills_lines: bool = True


def parts(text: str) -> Iterator[Part]:
    """The headings, blocks of code and sentences of a text, in order."""
    for block in _with_code_joined(text):
        if block.kind != "prose":
            yield block
            continue
        wording = text[block.start : block.end]
        stops = compiled(_SENTENCE_END).finditer(wording, len(block.marker))
        # A colon at the end of a line may lead in to a list that has no bullets.
        colons = re.finditer(rf"[:：](?={_LINE_END.pattern})", wording)
        start = 0
        for end in sorted({len(wording), *(match.end() for match in (*stops, *colons))}):
            first = end - len(wording[start:end].lstrip())
            starts_line = not start or "\n" in wording[start:first]
            ends_line = end == len(wording) or bool(_LINE_END.match(wording, end))
            yield Part(
                block.start + first,
                block.start + end,
                "prose",
                block.indent,
                marker="" if start else block.marker,
                opens_block=not start,
                fills_lines=starts_line and ends_line,
            )
            start = end


def ends_with_stop(wording: str) -> bool:
    leads_on = wording.endswith(("e.g.", "i.e.", "viz."))
    return not leads_on and bool(compiled(rf"{_STOP}\Z").search(wording[-20:]))


def starts_list(marker: str) -> bool:
    """Whether a marker can be the first of its list, as a bullet, 1. and (a) can."""
    return re.findall(r"\w+", marker.lower())[-1:] in ([], ["1"], ["a"], ["i"])


def _with_code_joined(text: str) -> Iterator[Part]:
    """The blocks, with code marked as such and joined across its blank lines."""
    code, in_docstring = None, False
    for block in _blocks(text):
        wording = text[block.start : block.end]
        is_code = block.kind == "prose" and not block.marker and _is_code(wording, block.indent)
        if code and block.indent and (is_code or in_docstring or block.indent > code.indent):
            code.end = block.end
        else:
            if code:
                yield code
            code, in_docstring = None, False
            if is_code:
                code = Part(block.start, block.end, "code", block.indent)
            else:
                yield block
        in_docstring ^= bool(code and wording.count('"""') % 2)
    if code:
        yield code


def _is_code(wording: str, indent: int) -> bool:
    """Prose is indented too, but it ends with a stop and has none of the signs of code."""
    if indent < 2 and not wording.startswith(">>>") and not re.search(r"\n(?:  |\t)", wording):
        return False
    if _CODE_SIGN.search(wording):
        return True
    leads_in = wording.endswith(":") and len(wording.split()) > 3
    return not leads_in and not ends_with_stop(wording)


def _blocks(text: str) -> Iterator[Part]:
    """Paragraphs, list items, headings and fenced code, each without the space around it."""
    block, fence = None, ""
    for line in _LINE.finditer(text):
        wording, start = line[2].rstrip(), line.start(2)
        end, indent = start + len(wording), len(line[1].expandtabs(4))
        if block and fence:
            block.end = end if wording else block.end
            if wording.startswith(fence) and not wording.strip(fence[0]):
                yield block
                block, fence = None, ""
            continue
        # Under a line of text, tildes underline a title.
        opening = None if block and not wording.strip("~") else _FENCE.match(wording)
        marker = _MARKER.match(wording)
        is_heading = not indent and _HEADING.match(wording)
        if block and wording and not (opening or is_heading):
            above = text[max(block.start, block.end - 20) : block.end]
            if _continues(block, above, wording, indent, marker[0] if marker else ""):
                block.end = end
                continue
        if block:
            yield block
        block = Part(start, end, "prose", indent, marker[0] if marker else "") if wording else None
        if block and opening:
            block.kind, fence = "code", opening[0]
        elif is_heading:
            yield Part(start, end, "heading", indent)
            block = None
    if block:
        yield block


def _continues(block: Part, above: str, line: str, indent: int, marker: str) -> bool:
    """Whether a line belongs to the block whose last line ends as `above` does."""
    if block.marker:
        is_fresh = line[0].isupper() and (ends_with_stop(above) or line.endswith(":"))
        return not marker and not (is_fresh and indent <= block.indent)
    if not marker or block.indent >= 4:  # In code, it is a minus sign or a number.
        return True
    # Wrapping can put any number at the start of a line.
    is_fresh = ends_with_stop(above) and not line[len(marker) :].lstrip()[:1].islower()
    return not (is_fresh or above.endswith(":") or starts_list(marker))
