"""The questions and exercises of lesson 00."""

from cosim_helpers.practice import Question, exercise, right, wrong
from cosim_helpers.practice.questions import unsure

predict_milder = Question(
    "Your friend feels the same way as you about both kinds of film, but only half as strongly: "
    "[2, 1] against your [4, 2]. What is the score?",
    wrong("One half", "A natural guess. Press Reset above, and put your friend at [2, 1]."),
    right(
        "1, the highest there is",
        "The two arrows point the same way, and the score looks at nothing else. "
        "To see it, press Reset above, and put your friend at [2, 1].",
    ),
    wrong("0", "The angle is 0, but the score is not the angle. Try it above."),
)

_FIRST = "If you have not used NumPy, do lesson 01 first."
_PLACING = {
    "Arrows": Question(
        "What is the arrow [6, 8], divided by its own length?",
        wrong("[3, 4]", "Its length is 10, by Pythagoras. Start at lesson 01, which shows why."),
        right("[0.6, 0.8]", "Go on to the next question."),
        unsure("Start at lesson 01. It was written for you."),
    ),
    "Angles": Question(
        "What is the cosine of π radians?",
        right("-1", "Go on to the last question."),
        wrong("0", f"It is -1. Start at lesson 02. {_FIRST}"),
        unsure(f"Start at lesson 02. {_FIRST}"),
    ),
    "Dot products": Question(
        "What is the dot product of [1, 2] and [3, 4]?",
        wrong("[3, 8]", f"It is one number, 3 + 8. Start at lesson 04. {_FIRST}"),
        right("11", f"If you got all three, you can start at lesson 05. {_FIRST}"),
        unsure(f"Start at lesson 04. {_FIRST}"),
    ),
}


def where_to_start() -> None:
    for heading, question in _PLACING.items():
        question.ask(heading)


@exercise(
    worked=[(3, 6), (10, 20), (-4, -8), (0.25, 0.5), (0, 0)],
    inputs=lambda dice: (dice.number(-1000, 1000),),
    hints=[
        "Python multiplies with `*`.",
        "Replace the three dots with a calculation that uses `x`.",
    ],
)
def double(x: float) -> float:
    """`return` hands the answer back to whoever called the function. `x + x` is just as right."""
    return 2 * x


@double.mistake("That adds 2. Multiply by 2 instead.")
def _(x: float) -> float:
    return x + 2


@double.mistake("That multiplies `x` by itself. Two stars make a power, and one star multiplies.")
def _(x: float) -> float:
    return x**2
