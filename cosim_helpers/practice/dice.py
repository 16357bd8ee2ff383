"""Random inputs that seek out edges: zeros, negatives, ties, repeats, right angles, odd words."""

import math
from random import Random
from typing import Any

# Some of these lie inside others, so that `word in text` is not taken for a test of words.
_WORDS = ("cat", "a", "the", "cats", "at", "he", "dog", "catalogue", "tea", "team", "i", "zoo")
_ODD_WORDS = ("don't", "well-known", "42", "café")
_GAPS = (" ", " ", " ", " ", ", ", ". ", "! ", "  ", "\n", ",", " - ")
# Two squared lengths can then be multiplied in 32 bits, which is all that NumPy has in a browser.
_LARGEST_WHOLE = 50


class Dice(Random):
    """A `random.Random` that also makes vectors, tables, scores and texts, all as plain Python.

    About half of all inputs hold only whole numbers, as the lessons' own vectors do.
    """

    whole = True

    def start_input(self) -> None:
        self.whole = self.chance(0.5)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def count(self, least: int = 1, most: int = 12) -> int:
        """How many of something: mostly few, sometimes the least or the most."""
        if self.chance(0.15):
            return self.choice((least, self.randint(least, most), most))
        return min(most, least + self.choice((0, 1, 1, 1, 2, 2, 3, 3, 4)))

    def number(self, low: float = -9, high: float = 9, whole: bool | None = None) -> Any:
        """From `low` to `high`, both included, and often one of those, 0, 1 or -1."""
        if whole:
            low, high = math.ceil(low), math.floor(high)
        if self.chance(0.2):
            return self.choice([x for x in (low, high, 0, 0, 1, -1) if low <= x <= high])
        x = low + (high - low) * self.random()
        is_whole = whole or (whole is None and self.whole and high - low > 2)
        places = self.choice((1, 1, 2)) if high - low > 2 else self.choice((1, 2, 2, 3))
        return min(high, max(low, round(x) if is_whole else round(x, places) + 0.0))

    def vector(
        self,
        size: int | None = None,
        low: float | None = None,
        high: float | None = None,
        *,
        zero: bool = False,
        whole: bool | None = None,
    ) -> list[Any]:
        """Never all zeros, unless `zero`. With no `high`, some are very long or very short."""
        size = self.count() if size is None else size
        if size == 0 or (zero and self.chance(0.06)):
            return [0] * size
        top = high if high is not None else self.choice((3, 9, 9, 9, _LARGEST_WHOLE))
        bottom = low if low is not None else self.choice((-top, -top, -top, 0))
        v = [self.number(bottom, top, whole) for _ in range(size)]
        if size > 1 and self.chance(0.1):
            v[self.randrange(size)] = self.choice(v)
        if low is None and high is None and size > 1 and self.chance(0.08):
            v = [*v[1:], round(-sum(v[1:]), 3)] if abs(sum(v[1:])) <= _LARGEST_WHOLE else v
        if high is None and not low and not (whole or self.whole) and self.chance(0.2):
            scale = self.choice((0.01, 0.1, 100.0, 1000.0))
            v = [round(x * scale, 6) for x in v]
        return v if zero or any(v) else self.vector(size, low, high, whole=whole)

    def pair(
        self, size: int | None = None, *, zero: bool = False, parallel: bool = True
    ) -> tuple[list[Any], list[Any]]:
        """Two vectors of one size: often at right angles and, if `parallel`, along one line."""
        size = self.count(1 if parallel else 2) if size is None else size
        a, b = self.vector(size, zero=zero), self.vector(size, zero=zero)
        if size > 1 and self.chance(0.15):
            i, j = self.sample(range(size), 2)
            b = [0] * size
            b[i], b[j] = 0 - a[j], a[i]
        elif self.chance(0.15):
            stretch = self.choice((1, -1, 2, -2, 3) if max(map(abs, a)) < 10 else (1, -1))
            b = [round(stretch * x, 6) + 0 for x in a]
        if not (zero or any(b)) or (not parallel and _along_one_line(a, b)):
            return self.pair(size, zero=zero, parallel=parallel)
        return (a, b) if self.chance(0.5) else (b, a)

    def table(self, rows: int | None = None, size: int | None = None, **entries: Any) -> list[Any]:
        """Rows of one size, and sometimes one twice. `entries` are the options of `vector`."""
        size = self.count(1, 6) if size is None else size
        count = self.count(1, 8) if rows is None else rows
        table = [self.vector(size, **entries) for _ in range(count)]
        if table and self.chance(0.15):
            table[self.randrange(count)] = list(self.choice(table))
        return table

    def scores(
        self, count: int | None = None, low: float = 0, high: float = 1, *, ties: bool = True
    ) -> list[float]:
        """Scores in any order, with the ends of the range, 0 and, if `ties`, repeats."""
        count = self.count() if count is None else count
        scores: list[float] = []
        while len(scores) < count:
            score = float(self.number(low, high, whole=False))
            if ties and scores and self.chance(0.15):
                score = self.choice(scores)
            if ties or score not in scores:
                scores.append(score)
        self.shuffle(scores)
        return scores

    def flags(self, count: int) -> list[bool]:
        """Sometimes all true, and sometimes all false."""
        share = self.choice((0, 0.3, 0.5, 0.5, 0.7, 1))
        return [self.chance(share) for _ in range(count)]

    def word(self) -> str:
        return self.choice(_WORDS)

    def words(self, count: int | None = None) -> list[str]:
        """Words in lower case, with repeats, and some that lie inside others."""
        known = _WORDS[: self.choice((3, 6, len(_WORDS)))]
        return self.choices(known, k=self.count() if count is None else count)

    def text(self, words: list[str] | None = None) -> str:
        """The words as people type them, with capitals, punctuation and uneven spaces.

        Left to choose the words, it sometimes adds one such as "don't" or "well-known".
        """
        if words is None:
            words = self.words()
            if self.chance(0.2):
                words.insert(self.randint(0, len(words)), self.choice(_ODD_WORDS))
        if self.chance(0.3):
            return " ".join(words)
        shown = [self.choice((word, word, word.capitalize(), word.upper())) for word in words]
        text = "".join(self.choice(_GAPS) * (i > 0) + word for i, word in enumerate(shown))
        return text + self.choice(("", ".", "?", "!"))


def _along_one_line(a: list[float], b: list[float]) -> bool:
    """Or within about a degree of it, where an angle is at the mercy of rounding."""
    dot = sum(x * y for x, y in zip(a, b, strict=True))
    return dot**2 >= 0.9997 * sum(x * x for x in a) * sum(y * y for y in b)
