"""The review of the whole course."""

from types import SimpleNamespace

from cosim_helpers.practice import Question, right, wrong

_QUESTIONS = {
    "By hand, from lessons 01 to 05": Question(
        "What is the cosine similarity of [2, 3, 6] and [4, 0, 3]?",
        wrong("26", "That is the dot product. Divide it by both lengths."),
        right("26/35", "The dot product is 8 + 0 + 18, and the lengths are 7 and 5."),
        wrong("26/12", "That divides by the sum of the lengths. No cosine is above 1."),
    ),
    "Lessons 02 and 04": Question(
        "The dot product of two vectors is negative. What do you know for certain?",
        wrong("They point in exactly opposite directions", "That takes a cosine of exactly −1."),
        wrong("One is shorter than 1", "Lengths are never negative, so they cannot set the sign."),
        right(
            "The angle is more than 90°",
            "The dot product is the two lengths times the cosine, so the cosine is negative.",
        ),
    ),
    "Lessons 05, 06 and 18": Question(
        "One recipe is another with every quantity tripled. A vector database compares the two, "
        "and reports 0. Which measure is it using?",
        right(
            "The cosine distance",
            "They have one direction, so the cosine is 1, and 1 minus that is 0. It does not mean "
            "that they are identical.",
        ),
        wrong("Euclidean distance", "The longer arrow's tip is further out, so that is above 0."),
        wrong("Cosine similarity", "Tripling does not turn an arrow, so that would be 1."),
    ),
    "Lessons 07 to 09": Question(
        "Every pair of texts in your collection scores high on word counts, whatever they are "
        "about. What should you try first?",
        wrong("Making the texts the same length", "The cosine has already divided lengths out."),
        right(
            "Giving common words less weight",
            "Words such as `the` pull every arrow the same way. That is what tf-idf is for.",
        ),
        wrong("Using the dot product instead", "The same words would rule, and long texts too."),
    ),
    "Lessons 10 and 14": Question(
        "You raise the threshold at which two essays are flagged as copies. What can happen?",
        wrong("Fewer mistakes of both kinds", "A pair that scored too low before still does."),
        wrong("More false alarms, and fewer misses", "That is what lowering it does."),
        right(
            "Fewer false alarms, and more misses",
            "A threshold trades one mistake for the other. To cut both, you need better vectors.",
        ),
    ),
    "Lessons 11 and 12": Question(
        "One friend rates three films [5, 4, 3], and another [3, 4, 5]. Their cosine is 0.92. "
        "What is it once you subtract each friend's own average?",
        right("−1", "[1, 0, −1] and [−1, 0, 1] are opposite. The 4s had hidden their tastes."),
        wrong("Still 0.92", "Multiplying leaves an arrow's direction alone. Subtracting turns it."),
        wrong("0", "Each average is 4. Subtract it, and take the dot product of what is left."),
    ),
    "Lessons 13 and 17": Question(
        "How will a model score `the shop is open` against `the shop is closed`?",
        wrong("Near −1", "They are opposite in one respect, and alike in all the others."),
        right(
            "Well above 0",
            "Opposites such as `open` and `closed` are used in the same places, so training gives "
            "them similar vectors.",
        ),
        wrong("Near 0", "That is for texts which have nothing to do with each other."),
    ),
    "Lesson 15": Question(
        "Two vectors have a cosine of 0.3. Could that be mere chance?",
        wrong("No: it means that they are 30% the same", "A cosine is not a percentage."),
        wrong("Yes: any score under a half could be", "No one threshold suits all vectors."),
        right(
            "It depends on what unrelated pairs score",
            "Random arrows often reach it in 3 dimensions, and practically never in 1,000.",
        ),
    ),
    "Lesson 16": Question(
        "An empty text gives the zero vector. What is its cosine with another text?",
        right("It has none", "With no direction there is no angle, and the formula is 0 ÷ 0."),
        wrong(
            "0",
            "Some libraries return 0 for convenience. But 0 means an angle of 90°, and the zero "
            "vector makes no angle at all.",
        ),
        wrong("−1", "That would take an arrow that points the opposite way."),
    ),
    "Lessons 11 and 14, and this one": Question(
        "You try fifty settings on twenty test questions, and the best gets 90% right. "
        "What should you expect on new questions?",
        wrong("90%, since you measured it", "The same questions chose the setting and marked it."),
        right(
            "Probably less",
            "The best of fifty is partly the luckiest of fifty. Only held-out questions can tell.",
        ),
        wrong("More, since it is now well tuned", "It is tuned to those twenty, quirks and all."),
    ),
}


def _ask() -> None:
    for heading, question in _QUESTIONS.items():
        question.ask(heading)


check_yourself = SimpleNamespace(ask=_ask)
