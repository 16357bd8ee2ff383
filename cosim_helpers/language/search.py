"""The words that a search goes by: those of `words`, made forgiving."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from cosim_helpers.language.words import compiled, word_spans, words

# Marks that people leave out when they type. Those of other scripts make different letters, as
# the breve of the Cyrillic й does.
_ACCENTS = (
    r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}\p{Syriac}\d])[\p{Mark}\N{ARABIC TATWEEL}]+"
    r"|(?<=\p{Cyrillic}\p{Mark}?)[\p{Mark}--\N{COMBINING BREVE}]"
)
# Letters that Unicode does not take apart, and signs that pass for an apostrophe.
_PLAIN = str.maketrans(
    dict(zip("øłđðħŧıŋəɛɔɓɗƙٱیکʻʹʾʿ", "olddhtineeobdkايك''''", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_ENDINGS = {"s", "t", "d", "m", "ll", "re", "ve"}
# Scripts that put no space between words or, as Korean does, before a particle.
_UNSPACED = r"[\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_PART = rf"({_UNSPACED}+)|\d+|[^'\d{_UNSPACED}]+"


def search_words(text: str) -> list[str]:
    """Return the words to index a text by, or to look a query up by.

    They are `words(text)` without accents. A word with an apostrophe, or with both letters and
    digits, gives its parts and then itself in one piece. Japanese kana, Korean, Thai and other
    writing without spaces gives each pair of neighbouring characters.

    >>> search_words("Darwin's crème")
    ['darwin', 'darwins', 'creme']
    """
    return [found for word in words(text) for found, _, _ in _forms(word)]


def search_word_spans(text: str) -> list[tuple[str, int, int]]:
    """Return `(word, start, end)` for each of `search_words(text)`, in order of `start`.

    The forms of one word all have its span. Pairs of characters have their own, which overlap.

    >>> search_word_spans("De l'eau")
    [('de', 0, 2), ('l', 3, 8), ('eau', 3, 8), ('leau', 3, 8)]
    """
    spans = []
    for word, start, end in word_spans(text):
        if word.isascii() or not compiled(_UNSPACED).search(word):
            spans += [(found, start, end) for found, _, _ in _forms(word)]
            continue
        places = _places(text[start:end], len(_plain(word)))
        spans += [
            (found, start + places[first][0], start + places[stop - 1][1])
            for found, first, stop in _forms(word)
        ]
    return spans


@lru_cache(maxsize=10_000)
def _forms(word: str) -> tuple[tuple[str, int, int], ...]:
    """What one of `words` is searched as, each with where it lies in the word's plain spelling."""
    plain = _plain(word)
    parts = list(compiled(_PART).finditer(plain))
    forms: list[tuple[str, int, int]] = []
    for part in parts:
        if part[1]:
            forms += _pairs(part[0], part.start())
        elif part[0] not in _ENDINGS or not plain.endswith("'", 1, part.start()):
            forms.append((part[0], *part.span()))
    if len(parts) > 1 and not any(part[1] for part in parts):
        forms.append((plain.replace("'", ""), 0, len(plain)))
    return tuple(forms)


def _plain(word: str) -> str:
    bare = compiled(_ACCENTS).sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def _pairs(run: str, start: int) -> Iterator[tuple[str, int, int]]:
    for at, character in enumerate(run):
        # One Korean character is a whole syllable, and often a whole word.
        if len(run) == 1 or "가" <= character <= "힣":
            yield character, start + at, start + at + 1
        if at + 1 < len(run):
            yield run[at : at + 2], start + at, start + at + 2


def _places(written: str, count: int) -> list[tuple[int, int]]:
    """Where each of the `count` characters of a word's plain spelling was typed."""
    places = [
        letter.span()
        for letter in compiled(r"\X").finditer(written)
        for _ in _plain("".join(words(letter[0])))
    ]
    return places if len(places) == count else [(0, len(written))] * count
