"""The questions and exercises of lesson 17."""

from typing import Any

import numpy as np

from cosim_helpers import Vector, unit
from cosim_helpers.lessons._unit_dice import unit_rows
from cosim_helpers.practice import Dice, Question, Review, exercise, is_best, right, wrong

predict_no_push = Question(
    "We drop the push, keep the pull, and train for a long time. What becomes of the arrows?",
    wrong(
        "The same three bunches form, only tighter",
        "The mouse ate the cheese, so those topics pull on each other, and nothing pushes back.",
    ),
    wrong(
        "They stay scattered",
        "The pull alone is enough to gather them. The trouble is that nothing tells it to stop.",
    ),
    right(
        "They all point one way",
        "A few sentences link the topics, and nothing is left to hold them apart.",
    ),
)

predict_king = Question(
    "We score every one of our words against `king - man + woman`. Which comes first?",
    wrong(
        "`queen`",
        "That is how the story is told, but `queen` comes third. It wins only if you leave out "
        "both `king` and `woman`.",
    ),
    right(
        "One of the three words in the sum",
        "`king` comes first, with `woman` a very close second. A sum leans towards the vectors "
        "that were added to make it.",
    ),
    wrong(
        "Some unrelated word",
        "The sum does not stray so far. Its closest words are `king`, `woman` and then `queen`.",
    ),
)

predict_little_words = Question(
    "We give `the` and `a` arrows too, and train as before. What happens to the three topics?",
    right(
        "They blur together",
        "Those words are in every topic's sentences, so they tie the topics to each other, "
        "and they use up most of the steps.",
    ),
    wrong(
        "Nothing, since those words have no topic",
        "The rule cannot know that. To it, `the` is every noun's most faithful neighbour.",
    ),
    wrong(
        "They get sharper, with more to learn from",
        "There are more pairs, but a pair with `the` in it says nothing about a topic.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "The word is [0, 1], its neighbour is [1, 0] and the stranger is [-1, 0]. "
        "The rate is 0.5. Where does one step leave the word?",
        wrong("At [1, 1]", "That is the sum. It must still be scaled back to length 1."),
        right(
            "At about [0.71, 0.71]",
            "The bracket is [2, 0]. Adding half of that to the word makes [1, 1]. Then divide by "
            "its length, √2.",
        ),
        wrong(
            "Still at [0, 1], as pull and push cancel",
            "The stranger is subtracted. Away from [-1, 0] is the same way as towards [1, 0].",
        ),
    ),
    new_setting=Question(
        "A music service trains vectors for songs with your rule, using playlists in place of "
        "sentences. Two songs end with a high cosine. What does that tell you?",
        wrong("They sound alike", "They may, but the rule never hears a note."),
        wrong(
            "Some playlist must have both of them in it",
            "Not always. `soup` and `egg` share no sentence, and their neighbours brought them "
            "together.",
        ),
        right(
            "They keep similar company in playlists",
            "That is all that the rule sees, whatever made people list them so.",
        ),
    ),
    earlier=Question(
        "In lesson 13, “The soup is hot” and “The soup is cold” scored close to 1. "
        "How does training explain that?",
        right(
            "The two turn up in the same company",
            "Both belong with texts on soup, meals and temperature, so both are pulled that way.",
        ),
        wrong(
            "The model was stopped before it had finished learning",
            "More of the same training would pull both towards the same neighbours again.",
        ),
        wrong(
            "A cosine cannot be negative for texts",
            "That holds for counts. Trained vectors can score below 0, as your topics did.",
        ),
    ),
)


def _one_step(dice: Dice) -> tuple[Any, ...] | None:
    word, neighbour, stranger = unit_rows(dice, 3)
    rate = dice.choice([0.1, 0.25, 0.5, 0, 1, round(dice.random(), 2)])
    moved = np.array(word) + rate * (np.array(neighbour) - stranger)
    return (word, neighbour, stranger, rate) if np.linalg.norm(moved) > 1e-3 else None


@exercise(
    worked=[
        ([1, 0], [0, 1], [0, -1], 0.375, [0.8, 0.6]),
        ([0, 1], [1, 0], [-1, 0], 0.5, [0.5**0.5, 0.5**0.5]),
        ([1, 0], [0, 1], [0.6, -0.8], 0.5, [0.7 / 1.3**0.5, 0.9 / 1.3**0.5]),
        ([0.6, 0.8], [1, 0], [1, 0], 0.1, [0.6, 0.8]),
    ],
    inputs=_one_step,
    takes="arrays",
    hints=[
        "The nudge is `rate * (neighbour - stranger)`. The brackets matter.",
        "Add the nudge to `word`, and return `unit` of the sum.",
    ],
)
def nudge(word: Vector, neighbour: Vector, stranger: Vector, rate: float) -> Vector:
    """Adding some of the neighbour pulls the word towards it, and subtracting some of the stranger
    pushes it away. `unit` keeps the length at 1, so that only the direction changes."""
    return unit(word + rate * (neighbour - stranger))


@nudge.mistake("That points the right way. Now scale it back to length 1, with `unit`.")
def _(word: Vector, neighbour: Vector, stranger: Vector, rate: float) -> Vector:
    return word + rate * (neighbour - stranger)


@nudge.mistake("That moves towards the stranger and away from the neighbour. Swap the two.")
def _(word: Vector, neighbour: Vector, stranger: Vector, rate: float) -> Vector:
    return unit(word + rate * (stranger - neighbour))


@nudge.mistake("`rate` must shrink the stranger too. Put brackets round `neighbour - stranger`.")
def _(word: Vector, neighbour: Vector, stranger: Vector, rate: float) -> Vector:
    return unit(word + rate * neighbour - stranger)


@nudge.mistake("That is the pull alone. Subtract the stranger, for the push.")
def _(word: Vector, neighbour: Vector, stranger: Vector, rate: float) -> Vector:
    return unit(word + rate * neighbour)


_Table = dict[str, Vector]
_PETS = {"cat": np.array([1, 0]), "dog": np.array([0.6, 0.8]), "bus": np.array([-1, 0])}


def _a_search(dice: Dice) -> tuple[Vector, _Table, list[str]]:
    names = list(dict.fromkeys(dice.words(dice.count(1, 8))))
    target, *rows = map(np.array, unit_rows(dice, len(names) + 1))
    leave_out = dice.sample(names, dice.randint(0, min(3, len(names) - 1)))
    return target * dice.choice([1, 2, 5, 0.5]), dict(zip(names, rows, strict=True)), leave_out


def _is_closest(answer: Any, target: Vector, vectors: _Table, leave_out: list[str]) -> bool:
    allowed = [word for word in vectors if word not in leave_out]
    return is_best(allowed.index(answer), [float(vectors[word] @ target) for word in allowed])


@exercise(
    worked=[
        (np.array([2, 0]), _PETS, ["cat"], "dog"),
        (np.array([2, 0]), _PETS, [], "cat"),
        (np.array([2, 0]), _PETS, ["cat", "dog"], "bus"),
        (np.array([0, 1]), _PETS, [], "dog"),
    ],
    inputs=_a_search,
    takes="lists",
    accept=_is_closest,
    hints=[
        "`for word in vectors:` goes through the words, and `if word not in leave_out:` skips "
        "the unwanted ones.",
        "Make a list of the words that are allowed, and a list of their scores, "
        "`vectors[word] @ target`. `np.argmax` gives the position of the highest.",
    ],
)
def closest(target: Vector, vectors: _Table, leave_out: list[str]) -> str:
    """The words' vectors have length 1. Dividing by the target's length would change every score
    alike, so the highest dot product is also the highest cosine."""
    allowed = [word for word in vectors if word not in leave_out]
    scores = [vectors[word] @ target for word in allowed]
    return allowed[np.argmax(scores)]


@closest.mistake("That looks at every word. Skip those that are in `leave_out`.")
def _(target: Vector, vectors: _Table, leave_out: list[str]) -> str:
    return max(vectors, key=lambda word: vectors[word] @ target)


@closest.mistake("That is the word with the lowest score. The closest has the highest.")
def _(target: Vector, vectors: _Table, leave_out: list[str]) -> str:
    return min((w for w in vectors if w not in leave_out), key=lambda w: vectors[w] @ target)


@closest.mistake("That is the best word's position among those allowed. Return the word itself.")
def _(target: Vector, vectors: _Table, leave_out: list[str]) -> int:
    return int(np.argmax([vectors[word] @ target for word in vectors if word not in leave_out]))


@closest.mistake(
    "That finds no word when no score is above 0. If you keep the best score so far, start it "
    "at `-np.inf`, which any score beats."
)
def _(target: Vector, vectors: _Table, leave_out: list[str]) -> str | None:
    word = closest(target, vectors, leave_out)
    return word if vectors[word] @ target > 0 else None


def _are_the_pairs(answer: Any, line: list[str]) -> bool:
    expected = [[line[i], line[j]] for j in range(len(line)) for i in range(max(0, j - 2), j)]
    return isinstance(answer, list) and sorted(answer) == sorted(expected)


@exercise(
    worked=[
        (["a", "b", "c", "d"], [["a", "b"], ["a", "c"], ["b", "c"], ["b", "d"], ["c", "d"]]),
        (["ho", "ho", "ho"], [["ho", "ho"], ["ho", "ho"], ["ho", "ho"]]),
        (["amen"], []),
        ([], []),
    ],
    inputs=lambda dice: (dice.words(dice.count(1, 9)),),
    takes="lists",
    accept=_are_the_pairs,
    hints=[
        "Loop over the positions, with `for i in range(len(line))`.",
        "The slice `line[i + 1 : i + 3]` holds the next two words, or fewer near the end.",
    ],
)
def near_pairs(line: list[str]) -> list[list[str]]:
    """Each word is paired with the two after it. Its pairs with the two before it have been made
    already, when it was their turn."""
    pairs = []
    for i in range(len(line)):
        for later in line[i + 1 : i + 3]:
            pairs.append([line[i], later])
    return pairs


@near_pairs.mistake("Those are only the words that stand side by side. Go one place further.")
def _(line: list[str]) -> list[list[str]]:
    return [[line[i], line[i + 1]] for i in range(len(line) - 1)]


@near_pairs.mistake("That pairs each word with every later one. Stop after the next two.")
def _(line: list[str]) -> list[list[str]]:
    return [[line[i], later] for i in range(len(line)) for later in line[i + 1 :]]
