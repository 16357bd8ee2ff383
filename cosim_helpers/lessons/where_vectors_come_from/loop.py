"""Her rule, applied again and again to words picked at random."""

import random
from collections.abc import Callable, Mapping, Sequence

from cosim_helpers import Vector

_RATE = 0.1

_Rule = Callable[[Vector, Vector, Vector, float], Vector]


def train(
    rule: _Rule,
    groups: Sequence[Sequence[str]],
    start: Mapping[str, Vector],
    steps: int,
    seed: int = 1,
) -> list[dict[str, Vector]]:
    """Every word's vector at the start, and after each step. A group is one sentence's words."""
    dice, vectors = random.Random(seed), dict(start)
    history = [dict(start)]
    for _ in range(steps):
        word, neighbour = dice.sample(dice.choice(groups), 2)
        stranger = dice.choice(list(vectors))
        vectors[word] = rule(vectors[word], vectors[neighbour], vectors[stranger], _RATE)
        history.append(dict(vectors))
    return history
