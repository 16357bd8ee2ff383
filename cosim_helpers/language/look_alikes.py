"""One spelling for words that look the same, whichever alphabet their letters come from."""

import unicodedata
from functools import lru_cache

from cosim_helpers.language.words import compiled, word_spans, words

# No two letters of one alphabet become the same, so Russian and Greek words stay distinct.
_SMALL = str.maketrans(
    "авеѕһіјкӏмнорԛстуԝхԁ" "αβεζηικνορτυχϳ" "ɑɡıօսոհ",
    "abeshijklmhopqctywxd" "abeznikvoptuxj" "agiounh",
)  # fmt: skip
# These pass for another letter than their lower case does, so they change only among Latin ones.
_AMONG_LATIN = str.maketrans("ΗΜΝΥϹϲγωӀҮүпгь", "HMNYCcywIYynrb")


def plain_word_spans(text: str) -> list[tuple[str, int, int]]:
    """`word_spans(text)`, without accents and with look-alike letters made Latin."""
    return [
        (word if word.isascii() else _plain(word, text[start:end]), start, end)
        for word, start, end in word_spans(text)
    ]


@lru_cache(maxsize=10_000)
def _plain(word: str, written: str) -> str:
    if compiled(r"\p{Latin}").search(written):
        word = "".join(words(written.translate(_AMONG_LATIN)))
    bare = compiled(r"[\u0300-\u036f]").sub("", unicodedata.normalize("NFD", word))
    return bare.translate(_SMALL)
