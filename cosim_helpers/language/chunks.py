"""Cut a text into chunks that can be quoted: whole sentences, in their own wording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cosim_helpers.language.sentences import Part, ends_with_stop, parts, starts_list
from cosim_helpers.language.words import compiled, require_count, require_text, words

_LONGEST_SENTENCE = 400
_LONGEST_TITLE = 12
_DEEPEST_LIST = 6
_COLONS = (":", "：", ":**", ":*", ":-", "—")
_ANNOUNCES_LIST = re.compile(r"\b(?:following|follows|below|these)\b", re.IGNORECASE)
# Where to cut what is too long to be a sentence, best first. Chinese has only the last.
_LAST_RESORTS = (
    r"\n[^\S\n]*\n",
    r"\p{Sentence_Terminal}\s",
    r"[\r\n]",
    r";\s",
    r"\s",
    r"\p{Punctuation}|\p{Han}",
)


@dataclass(slots=True)
class _Quote:
    """A stretch of the text that stays together, and the lead-ins that govern it."""

    start: int
    end: int
    count: int
    lead_ins: tuple["_Quote", ...] = ()


def chunks(text: str, size: int = 100) -> list[str]:
    """Cut a text into chunks of whole sentences, each of up to `size` words.

    A heading stays with what follows it, and a block of code with the sentence that leads in to
    it. When a list runs over several chunks, each starts with the list's lead-in, such as "The
    tenant must not:". Otherwise chunks do not overlap, and each is a slice of the text.

    A sentence or a block of code that is longer than `size` stays whole, in a longer chunk. Only
    past 400 words, as in a transcript with no full stops, is it cut, at a line's end if it has
    one. An ellipsis (…) then marks both sides of the cut. A text with no words gives no chunks.

    >>> chunks("Dr. Lee came at 9 a.m. on foot. It rained. We left.", size=9)
    ['Dr. Lee came at 9 a.m. on foot.', 'It rained. We left.']
    >>> chunks("You must not:\\n- keep a dog\\n- light a fire", size=6)
    ['You must not:\\n- keep a dog', 'You must not:\\n- light a fire']
    """
    require_text(text)
    require_count("size", size)
    found = []
    for chunk in _packed(_quotes(text), size):
        lead_ins = "".join(f"{text[each.start : each.end]}\n" for each in chunk.lead_ins)
        # A first line keeps its indentation, which code needs.
        margin = text[max(chunk.start - 80, 0) : chunk.start].rpartition("\n")[2]
        wording = margin * margin.isspace() + text[chunk.start : chunk.end]
        if chunk.count > max(size, _LONGEST_SENTENCE):
            found += [lead_ins + piece for piece in _marked(list(_forced(wording, size)))]
        elif chunk.count:
            found.append(lead_ins + wording)
    return found


def _packed(quotes: Iterator[_Quote], size: int) -> Iterator[_Quote]:
    """Join neighbours for as long as they fit."""
    chunk, room = None, 0
    for quote in quotes:
        if chunk and (chunk.count + quote.count <= room or not chunk.count or not quote.count):
            chunk.end, chunk.count = quote.end, chunk.count + quote.count
            continue
        if chunk:
            yield chunk
        chunk, repeated = quote, sum(each.count for each in quote.lead_ins)
        # Repeating a very long lead-in for every item would swamp the items.
        room = max(size - repeated, repeated)
    if chunk:
        yield chunk


def _quotes(text: str) -> Iterator[_Quote]:
    """The shortest stretches that can be quoted alone."""
    quote, previous, item, before = None, None, None, ""
    lists: list[tuple[str, _Quote]] = []  # The open lists, outermost first: style and lead-in.
    for part in parts(text):
        wording = text[part.start : part.end]
        count = len(words(wording))
        is_tied = False
        if quote and previous:
            style = _style(part, item)
            styles = [each for each, _ in lists]
            leads_in = _leads_in(previous, before, part)
            if part.marker and style in styles:
                del lists[styles.index(style) + 1 :]
            elif leads_in:
                if not previous.marker and not previous.indent and previous.opens_block:
                    lists.clear()
                lead_in = _Quote(previous.start, previous.end, len(words(before)))
                if len(lists) < _DEEPEST_LIST and lead_in.count <= _LONGEST_SENTENCE:
                    lists.append((style, lead_in))
                is_tied = True
            elif part.marker:
                is_tied = bool(lists) and bool(item and part.indent > item.indent + 1)
                if not is_tied:
                    lists.clear()
            else:
                in_bare_list = styles[-1:] == [""]
                in_item = bool(lists) and not in_bare_list and _goes_on(part, item)
                is_item = in_bare_list and _is_bare_item(before, part, wording)
                is_tied = in_item or (not is_item and _runs_on(previous, before, part, wording))
                if not (is_tied or is_item):
                    lists.clear()
            is_title = previous.kind == "heading" or (
                previous.start == quote.start and not lists and _is_title(previous, before)
            )
            is_tied = is_tied or is_title
        if quote and is_tied:
            quote.end, quote.count = part.end, quote.count + count
        else:
            if quote:
                yield quote
            quote = _Quote(part.start, part.end, count, tuple(lead_in for _, lead_in in lists))
        previous, before = part, wording
        item = part if part.marker else item
    if quote:
        yield quote


def _style(part: Part, last_item: Part | None) -> str:
    """What the items of one list share: (a) and (b) have one style, (i) and (ii) another."""
    if not part.marker:
        return ""
    shape = re.sub(r"\d+", "1", part.marker)
    # After (h), (i) is a letter.
    if not (last_item and re.search("[huw]", last_item.marker)):
        shape = re.sub(r"\b[ivx]+\b", "0", shape)
    return " " * (part.indent // 2) + re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]", "a", shape))


def _leads_in(previous: Part, before: str, part: Part) -> bool:
    if previous.kind == "code" or part.kind != "prose":
        return False
    if before.endswith(_COLONS):
        return True
    if not part.marker:
        return False
    if ends_with_stop(before):
        return bool(_ANNOUNCES_LIST.search(before))
    return not previous.marker or part.indent > previous.indent or starts_list(part.marker)


def _runs_on(previous: Part, before: str, part: Part, wording: str) -> bool:
    """Whether a sentence goes on across a blank line: into code, out of it, or over a page."""
    if part.kind == "heading" or (previous.kind == "prose" and ends_with_stop(before)):
        return False
    if part.kind == "code":
        return previous.kind == "prose"
    return wording[0].islower() or (previous.kind == "prose" and before[-1] in ",-")


def _goes_on(part: Part, item: Part | None) -> bool:
    """Whether this is more of the last item, which would mislead if it followed the lead-in."""
    return not part.opens_block or bool(item and part.indent > item.indent)


def _is_bare_item(before: str, part: Part, wording: str) -> bool:
    """Whether this is the next item of a list that has no bullets."""
    if part.kind != "prose" or not part.fills_lines or wording.endswith(_COLONS):
        return False
    if not ends_with_stop(before):
        return True
    return ends_with_stop(wording) and wording[0].islower() == before[0].islower()


def _is_title(part: Part, wording: str) -> bool:
    is_short = len(wording.split()) <= _LONGEST_TITLE
    return is_short and part.kind == "prose" and not part.marker and not ends_with_stop(wording)


def _forced(wording: str, size: int) -> Iterator[str]:
    for chunk in _packed(_fragments(wording, 0, len(wording), size, _LAST_RESORTS), size):
        yield wording[chunk.start : chunk.end].strip()


def _fragments(
    text: str, start: int, end: int, size: int, places: tuple[str, ...]
) -> Iterator[_Quote]:
    count = len(words(text[start:end]))
    if count <= size or not places:
        yield _Quote(start, end, count)
        return
    for cut in [*(match.end() for match in compiled(places[0]).finditer(text, start, end)), end]:
        yield from _fragments(text, start, cut, size, places[1:])
        start = cut


def _marked(pieces: list[str]) -> list[str]:
    is_cut = [False, *(not ends_with_stop(piece) for piece in pieces[:-1]), False]
    return ["… " * is_cut[at] + piece + " …" * is_cut[at + 1] for at, piece in enumerate(pieces)]
