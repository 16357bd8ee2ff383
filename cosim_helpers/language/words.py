"""Split a text into words, or into overlapping passages."""

import unicodedata
from functools import cache
from numbers import Integral
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

_APOSTROPHE = "['’‘ʼ´＇]"
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_CHINESE = r"\p{Script=Han}"
_ATTACHED = rf"[\p{{Mark}}{_INVISIBLE}]"
_LETTER = rf"[[\p{{Alphabetic}}\p{{Number}}]--[{_ATTACHED}{_CHINESE}{_APOSTROPHE}]]"
_LETTERS = rf"{_LETTER}[{_LETTER}{_ATTACHED}]*+"
_WORD = rf"{_CHINESE}{_ATTACHED}*+|{_LETTERS}(?:{_APOSTROPHE}{_INVISIBLE}*+{_LETTERS})*+"


def words(text: str) -> list[str]:
    """Return the words of a text, in order and in lower case.

    A word is a run of letters and digits, or one Chinese character. An apostrophe inside a word
    belongs to it; any other punctuation, the hyphen and the underscore too, ends it.

    >>> words("We CAN’T take vitamin A!")
    ['we', "can't", 'take', 'vitamin', 'a']
    """
    require_text(text)
    return [word for written in compiled(_WORD).findall(text) for word in _fold(written)]


def word_spans(text: str) -> list[tuple[str, int, int]]:
    """Return `(word, start, end)` for each of `words(text)`; `text[start:end]` is how it was typed.

    A sign that stands for several words, as ½ does for 1 and 2, gives them all the same span.

    >>> word_spans("Hello, World")
    [('hello', 0, 5), ('world', 7, 12)]
    """
    require_text(text)
    return [
        (word, match.start(), match.end())
        for match in compiled(_WORD).finditer(text)
        for word in _fold(match[0])
    ]


def passages(text: str, size: int = 100, step: int | None = None) -> list[str]:
    """Cut a text into passages of `size` words, one every `step` words (half of `size` by default).

    Passages keep their case and punctuation. The last is moved back so that it is as long as the
    others. A text of `size` words or fewer is one passage, and a text with no words gives none.

    >>> passages("One, two, three. Four, five!", size=3, step=3)
    ['One, two, three.', 'three. Four, five!']
    """
    require_count("size", size)
    step = max(size // 2, 1) if step is None else step
    require_count("step", step)
    if step > size:
        raise ValueError(
            f"A step of {step} would skip words between passages of {size} words. "
            f"Choose a step of {size} or less."
        )
    spans = word_spans(text)
    if len(spans) <= size:
        return [text.strip()] if spans else []

    def cut_before(index: int) -> int:
        if index in (0, len(spans)):
            return len(text) if index else 0
        # Cut at the last space between two words, so that each keeps its own punctuation.
        previous_end, start = spans[index - 1][2], spans[index][1]
        return next((at for at in range(start, previous_end, -1) if text[at - 1].isspace()), start)

    last = len(spans) - size
    firsts = [*range(0, last, step), last]
    return [text[cut_before(first) : cut_before(first + size)].strip() for first in firsts]


def _fold(written: str) -> list[str]:
    """Give every way of typing a word one spelling."""
    if written.isascii():
        return [written.lower()]
    visible = compiled(_INVISIBLE).sub("", written)
    # Case folding can undo a normal form, so normalise on both sides of it.
    folded = unicodedata.normalize("NFKD", compiled(_APOSTROPHE).sub("'", visible)).casefold()
    # Folding leaves the dot of the Turkish İ behind as a second dot on the i.
    folded = unicodedata.normalize("NFKC", folded.replace("i\N{COMBINING DOT ABOVE}", "i"))
    return compiled(_WORD).findall(folded)


@cache
def compiled(pattern: str) -> "Pattern[str]":
    import regex

    return regex.compile(pattern, regex.VERSION1)


def require_text(text: object) -> None:
    if not isinstance(text, str):
        raise TypeError(
            f'Expected one text, such as "hello goodbye", but got a value of type '
            f"{type(text).__name__}. If you have several texts, take them one at a time in a loop."
        )


def require_count(name: str, value: object) -> None:
    if not isinstance(value, Integral) or value < 1:
        raise ValueError(f"{name} must be a whole number of words, 1 or more, but it is {value!r}.")
