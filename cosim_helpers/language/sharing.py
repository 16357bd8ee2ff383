"""Sort the runs of a pile by which essays share them."""

from collections import Counter, defaultdict, deque
from itertools import groupby
from typing import TypeAlias

from cosim_helpers.language.essays import FEWEST_RUNS, RUN, WINDOW, Essay, Run, runs_of, stretches

Holders: TypeAlias = frozenset[int]
# For each essay's number, the positions of some runs in it.
Shared: TypeAlias = dict[int, list[int]]

# Any essay may have a given three words by chance. Five show whose wording a run is part of.
_PHRASE = 5
_NEAR = 20
_ALIKE = 2 / 3
_PASSAGE = 25
# Essays whose shared wording stops within this many words of each other stop at one place.
_SAME_PLACE = 8


def shared_wording(essays: list[Essay]) -> list[Shared]:
    """The wording of each group of three or more essays, most first, and then of each pair."""
    of_run, of_phrase = _holders(essays, RUN), _holders(essays, _PHRASE)
    shared: dict[Holders, Shared] = defaultdict(lambda: defaultdict(list))
    trails = []
    for number, essay in enumerate(essays):
        phrases = [of_phrase.get(phrase, frozenset()) for phrase in runs_of(essay.words, _PHRASE)]
        held: dict[int, Holders] = {}
        for at, run in enumerate(runs_of(essay.words)):
            if run in of_run and at not in essay.expected:
                around = phrases[max(at + RUN - _PHRASE, 0) : at + 1]
                if holders := max(around, key=len, default=None):
                    held[at] = holders
                else:
                    shared[of_run[run]][number].append(at)
        for stretch in stretches(held, _PHRASE):
            held |= _tail_of_group(essay, stretch, held)
        for at, holders in held.items():
            shared[holders][number].append(at)
        trails.append([(at, holders) for at, holders in held.items() if len(holders) > 2])
    for holders, group in _variants(trails).items():
        for number, positions in shared.pop(holders).items():
            shared[group][number] += positions
    sizes = {holders: sum(map(len, found.values())) for holders, found in shared.items()}
    order = sorted(shared, key=lambda holders: (len(holders) == 2, -sizes[holders]))
    return [shared[holders] for holders in order]


def _holders(essays: list[Essay], size: int) -> dict[Run, Holders]:
    """The essays that hold each `size` words in a row, where two or more do."""
    counts = Counter(run for essay in essays for run in set(runs_of(essay.words, size)))
    found = defaultdict(list)
    for number, essay in enumerate(essays):
        for run in runs_of(essay.words, size):
            if counts[run] > 1:
                found[run].append(number)
    # Equal sets become one object, which a dictionary finds without comparing their members.
    one: dict[Holders, Holders] = {}
    return {run: one.setdefault(each := frozenset(held), each) for run, held in found.items()}


def _tail_of_group(
    essay: Essay, stretch: list[int], held: dict[int, Holders]
) -> dict[int, Holders]:
    """Give a group the end of a paragraph of which its members pasted different lengths.

    The two who pasted most are no pair. But where the others all stop at one place, as after a
    worksheet's question, or where a new paragraph starts, what follows is the pair's own.
    """
    cut = next((n for n, at in enumerate(stretch) if len(held[at]) == 2), 0)
    if cut < FEWEST_RUNS:
        return {}
    pair, lead = held[stretch[cut]], [held[at] for at in stretch[:cut]]
    # A stock phrase adds holders, but only for a few words.
    lasting = (holders for holders, count in Counter(lead).items() if count >= _SAME_PLACE)
    group = max(lasting, key=len, default=pair)
    stopped_earlier = len(group) - max(map(len, lead[-_SAME_PLACE:]))
    if not pair < group or 5 * stopped_earlier <= len(group) - 2:
        return {}
    end = essay.paragraph_end(stretch[cut] - _SAME_PLACE // 2, stretch[-1] + RUN)
    tail = [at for at in stretch[cut:] if at + RUN <= end and held[at] == pair]
    return dict.fromkeys(tail, group) if len(tail) <= min(3 * cut, WINDOW) else {}


def _variants(trails: list[list[tuple[int, Holders]]]) -> dict[Holders, Holders]:
    """Map each set of holders that is only a variant of another to that other.

    When each of a ring changes a few words, the holders differ a little from one run to the next.
    But two sets that each have an unbroken passage, as a ring and a cover sheet do, stay apart.
    """
    neighbours: dict[tuple[Holders, Holders], None] = {}
    has_passage = set()
    for trail in trails:
        recent: deque[tuple[int, Holders]] = deque(maxlen=_NEAR)
        for holders, steps in groupby(trail, key=lambda step: step[1]):
            positions = [at for at, _ in steps]
            if len(positions) >= _PASSAGE:
                has_passage.add(holders)
            for at, other in recent:
                if positions[0] - at <= _NEAR:
                    neighbours[other, holders] = None
            recent.append((positions[-1], holders))

    parent: dict[Holders, Holders] = {}

    def root(holders: Holders) -> Holders:
        while holders in parent:
            parent[holders] = parent.get(parent[holders], parent[holders])
            holders = parent[holders]
        return holders

    likeness = {(a, b): len(a & b) / max(len(a), len(b)) for a, b in neighbours}
    for pair in sorted(likeness, key=lambda pair: -likeness[pair]):
        if likeness[pair] < _ALIKE:
            break
        variant, group = sorted(map(root, pair), key=lambda holders: holders in has_passage)
        if variant is not group and variant not in has_passage:
            parent[variant] = group
    return {holders: root(holders) for holders in parent}
