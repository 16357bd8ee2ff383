"""Find the wording that essays in a pile share."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from numbers import Real

from cosim_helpers.errors import BadInputError
from cosim_helpers.language.essays import FEWEST_RUNS, Essay, Run, SetAside, runs_of, stretches
from cosim_helpers.language.look_alikes import plain_word_spans
from cosim_helpers.language.sharing import Shared, shared_wording

# Edits by a group's members can leave gaps this long in the wording that three of them share.
_GAP = 30


@dataclass(frozen=True)
class Finding:
    """Essays that share wording. `places[name]` lists each `(start, end)` of it in that text."""

    names: tuple[str, ...]
    score: float
    wording: str
    places: dict[str, list[tuple[int, int]]] = field(repr=False, hash=False)


class Findings(list[Finding]):
    """A list of findings. `set_aside[name]` lists the parts of that essay that earned nothing."""

    set_aside: dict[str, list[SetAside]]


def find_copies(
    texts: Mapping[str, str], assignment: str = "", threshold: float = 0.15
) -> Findings:
    """Find shared wording in `{name: text}`: first the pairs, best first, and then the groups.

    A score is the cosine of two sets of three-word runs, in the two windows of 200 words that are
    most alike. Wording that exactly two essays share makes a pair. Wording that three or more
    share makes one finding, since only a reader can tell a cover sheet from a ring of copiers.
    The assignment and a closing list of references earn nothing. A score is no verdict.
    """
    _require_pile(texts, assignment, threshold)
    names = list(texts)
    expected = set(runs_of([word for word, _, _ in plain_word_spans(assignment)]))
    essays = [Essay(texts[name], expected) for name in names]
    fewest = min(FEWEST_RUNS, max(1, round(100 * threshold)))
    # For each essay, the size of the group in whose wording each position lies.
    explained: list[dict[int, int]] = [{} for _ in essays]

    findings = Findings()
    for shared in shared_wording(essays):
        # Where one of a small group changes a word, the rest are not a finding of their own.
        unexplained = {
            number: [
                at for at in positions if explained[number].get(at, math.inf) > 2 * len(shared)
            ]
            for number, positions in shared.items()
            if 2 * len(positions) >= fewest
        }
        score, members = _best_match(essays, unexplained, threshold, fewest)
        if not members:
            continue
        if len(members) > 2:
            for number, positions in members.items():
                for stretch in stretches(positions, _GAP):
                    span = range(stretch[0], stretch[-1])
                    explained[number].update(dict.fromkeys(span, len(members)))
        fullest = next(iter(members))
        places = {
            names[number]: essays[number].places(members[number]) for number in sorted(members)
        }
        findings.append(
            Finding(tuple(places), score, essays[fullest].quote(members[fullest]), places)
        )

    findings.sort(key=lambda finding: (len(finding.names) > 2, -finding.score))
    findings.set_aside = {name: essay.set_aside for name, essay in zip(names, essays, strict=True)}
    return findings


def _best_match(
    essays: list[Essay], shared: Shared, threshold: float, fewest: int
) -> tuple[float, Shared]:
    """The best score against the essay with most of this wording, and its sharers, that first.

    Once two essays reach the threshold, any that gets half way is named with them.
    """
    if len(shared) < 2 or max(map(len, shared.values())) < fewest:
        return 0, {}
    windows = {number: essays[number].windows_by_run(shared[number]) for number in sorted(shared)}
    fullest = max(windows, key=lambda number: len(windows[number]))
    best, members = 0.0, {fullest: shared[fullest]}
    for number in windows:
        if number == fullest:
            continue
        overlaps = _overlaps(windows[fullest], windows[number])
        for (i, j), count in overlaps.items():
            score = count / math.sqrt(
                essays[fullest].window_sizes[i] * essays[number].window_sizes[j]
            )
            if 2 * score >= threshold and 2 * count >= fewest:
                members[number] = shared[number]
            if count >= fewest:
                best = max(best, score)
    return (best, members) if best and best >= threshold else (0, {})


def _overlaps(a: dict[Run, set[int]], b: dict[Run, set[int]]) -> Counter[tuple[int, int]]:
    """How many runs each window of one essay shares with each window of the other."""
    return Counter(pair for run in b if run in a for pair in product(a[run], b[run]))


def _require_pile(texts: object, assignment: object, threshold: object) -> None:
    if not isinstance(texts, Mapping):
        raise BadInputError(
            f"texts must give each essay a name, but its type is {type(texts).__name__}. "
            'Use read_texts("my_folder"), or a dictionary such as {"Ada": "...", "Ben": "..."}.'
        )
    for name, text in texts.items():
        if not isinstance(text, str):
            raise BadInputError(
                f"The essay {name!r} must be one text, but its type is {type(text).__name__}."
            )
    if not isinstance(assignment, str):
        raise BadInputError(
            f"assignment must be one text, but its type is {type(assignment).__name__}. Paste its "
            "wording in quotes, or leave it out. To give a threshold, write threshold=0.2."
        )
    if (
        isinstance(threshold, bool)
        or not isinstance(threshold, Real)
        or not 0 <= float(threshold) <= 1
    ):
        raise BadInputError(
            f"threshold must be a number from 0 to 1, such as 0.15, but it is {threshold!r}."
        )
