"""Split a text into words."""

import unicodedata
from collections.abc import Iterator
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
    return list(each_word_span(text))


def each_word_span(text: str) -> Iterator[tuple[str, int, int]]:
    """`word_spans`, one at a time, for a text that is too long to hold them all."""
    for match in compiled(_WORD).finditer(text):
        start, end = match.span()
        for word in _fold(match[0]):
            yield word, start, end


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
