"""Find where an essay's list of references starts."""

import re

from cosim_helpers.language.words import words

# Matched against a line's words, so that #, ** and the like do not matter.
_HEADING = re.compile(
    r"((section|part|chapter|appendix) )?((\d+|[ivx]+|[a-z]) ){0,3}"
    r"((list of|annotated|select|selected|my) )?"
    r"(references|reference list|bibliography|works? cited"
    r"|(?P<vague>sources|source list|citations|works consulted|literature|further reading))"
    r"( (used|cited|consulted|list)"
    r"| (and )?(references|bibliography|sources|notes|further reading))?"
)
_YEAR_OR_LINK = re.compile(r"\b(?:1[5-9]|20)\d\d|https?://|www\.")
_MOST_WORDS_PER_CITATION = 40
_LONGEST_TITLE = 8


def references_start(text: str) -> int:
    """Where the last heading of References, Bibliography or the like is, or `len(text)`."""
    start = len(text)
    for at, among_titles, is_vague in reversed(_headings(text)):
        length = len(words(text[at:start]))
        cites = len(_YEAR_OR_LINK.findall(text, at, start)) * _MOST_WORDS_PER_CITATION >= length
        if is_vague and not (cites and length <= len(words(text[:at]))):
            continue  # "Sources" may head a part of the essay itself.
        if start < len(text):
            # Some essays end with two lists, such as References and then Bibliography.
            is_list = cites and not among_titles
        else:
            # With most of the essay still to come, it may be a line of the table of contents.
            is_list = length <= len(words(text[:at])) or (cites and not among_titles)
        if not is_list:
            break
        start = at
    return start


def _headings(text: str) -> list[tuple[int, bool, bool]]:
    """Each such heading's start, whether the two lines above it are titles, and if it is vague."""
    found, at, titles = [], 0, 2
    for line in text.splitlines(keepends=True):
        label = re.sub(r"(?<=\w) \([^()]*\)\W*$", "", line.partition(":")[0])
        # A sentence can wrap so that its last word, "references.", has a line to itself.
        ends_sentence = line.rstrip().endswith((".", "?", "!"))
        heading = _HEADING.fullmatch(" ".join(words(label))) if len(label) < 200 else None
        if heading and not (ends_sentence and label.islower()):
            found.append((at, titles >= 2, bool(heading["vague"])))
        if line.strip():
            is_title = len(line.split()) <= _LONGEST_TITLE and not ends_sentence
            titles = titles + 1 if is_title else 0
        at += len(line)
    return found
