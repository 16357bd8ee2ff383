"""The questions and exercises of lesson 12."""

from collections.abc import Sequence

import numpy as np

from cosim_helpers.maths.two_vectors import (
    Vector,
    cosine_similarity,
    euclidean_distance,
    unit,
)
from cosim_helpers.practice import Question, exercise, right, wrong

predict_dimming = Question(
    "We turn each query down to a quarter of its brightness, and leave the library as it is. "
    "To your eye the shapes are the same. Which matcher can still read them?",
    wrong(
        "Both: the shapes have not changed",
        "The shape is the arrow's direction. Its tip has moved three quarters of the way to "
        "the origin, and distance is measured between tips.",
    ),
    right(
        "Only cosine similarity",
        "Multiplying every pixel by the same number shortens the arrow without turning it.",
    ),
    wrong(
        "Neither: every lit pixel has a new value",
        "They have all changed by the same factor. Which measure cancels a factor?",
    ),
)

predict_haze = Question(
    "Haze makes the pixels lighter. Will cosine similarity see through that too?",
    wrong(
        "Yes: it ignores any change of brightness",
        "It ignores multiplying. Haze also adds, and adding turns the arrow.",
    ),
    wrong(
        "Yes: every pixel gets the same treatment",
        "Adding 10 to both entries of [1, 0] treats them the same, and gives [11, 10]. "
        "Does that point the same way?",
    ),
    right(
        "No: haze turns the arrow",
        "Adding the same amount to every entry swings the arrow towards the diagonal, "
        "where all entries are equal.",
    ),
)

predict_shift = Question(
    "Slide the photo of grass sideways by just 2 of its 64 pixels. You would hardly notice. "
    "What is its centred cosine with the original?",
    right(
        "Near 0",
        "Each pixel is now multiplied by one from a different blade of grass. "
        "Light meets dark as often as it meets light, and the products cancel.",
    ),
    wrong(
        "Near 1: it is almost the same picture",
        "It is to you. But the dot product pairs each pixel only with the one in the same place.",
    ),
    wrong(
        "Exactly 1: the vector holds the same numbers",
        "So do [1, 0] and [0, 1], and they are at a right angle. The order matters.",
    ),
)


@exercise(
    cases=[([0, 8, 6], [0, 4, 3]), ([12, 0, 4, 16], [3, 0, 1, 4]), ([10, 20], [9, 18])],
    hints=[
        "Dimming keeps an arrow's direction. What does it change?",
        "Compare the two lengths. `np.linalg.norm` gives a length.",
    ],
)
def brightness(original: Vector, dimmed: Vector) -> np.floating:
    """Multiplying every pixel by a number multiplies the length by that number. The lengths
    hold exactly what cosine similarity throws away."""
    return np.linalg.norm(dimmed) / np.linalg.norm(original)


@brightness.mistake("That is upside down. A dimmed copy should give a number below 1.")
def _(original: Vector, dimmed: Vector) -> float:
    return 1 / brightness(original, dimmed)


@brightness.mistake("That compares the squared lengths. Each needs its square root.")
def _(original: Vector, dimmed: Vector) -> float:
    return brightness(original, dimmed) ** 2


@brightness.mistake("That is how far the tip moved. We want a ratio, so divide.")
def _(original: Vector, dimmed: Vector) -> float:
    return euclidean_distance(original, dimmed)


@brightness.mistake("The cosine is 1 at every brightness, and so is a ratio of `len`s.")
def _(original: Vector, dimmed: Vector) -> float:
    return cosine_similarity(original, dimmed)


@brightness.mistake("That is a ratio for each pixel. Return one number for the whole picture.")
def _(original: Vector, dimmed: Vector) -> Vector:
    return np.divide(dimmed, original)


@brightness.mistake("One pixel may be black in both, and 0 / 0 has no answer. Use all the pixels.")
def _(original: Vector, dimmed: Vector) -> float:
    return dimmed[0] / original[0]


@exercise(
    cases=[
        (np.array([1.0, 3, 1, 3]),),
        (np.array([200.0, 40, 120]),),
        (np.array([0.0, 0, 9, 3, 8]),),
    ],
    hints=[
        "It takes two steps: one undoes the adding, and one undoes the multiplying.",
        "Subtract the mean first. Then divide what is left by its own length.",
    ],
)
def fingerprint(pixels: Vector) -> Vector:
    """Centring removes whatever was added, and dividing by the length removes whatever the
    pixels were multiplied by. Centring changes the length, so it has to come first."""
    centred = pixels - np.mean(pixels)
    return centred / np.linalg.norm(centred)


@fingerprint.mistake("That is centred, but a dimmed copy would be shorter. Give it length 1.")
def _(pixels: Vector) -> Vector:
    return pixels - np.mean(pixels)


@fingerprint.mistake("That has length 1, but haze would still turn it. Centre it first.")
def _(pixels: Vector) -> Vector:
    return unit(pixels)


@fingerprint.mistake("That divides by the length from before centring. Centre, then measure.")
def _(pixels: Vector) -> Vector:
    return unit(pixels) - np.mean(unit(pixels))


def _slid_scores(original: Vector, query: Vector) -> Sequence[float]:
    return [cosine_similarity(np.roll(original, shift), query) for shift in range(len(original))]


@exercise(
    cases=[
        ([9, 1, 0, 0, 0], [0, 0, 9, 1, 0]),
        ([0, 8, 4, 2], [1, 0, 4, 2]),
        ([5, 0, 1], [5, 0, 2]),
        ([1, 7, 3, 0, 0, 2], [6, 3, 1, 0, 2, 1]),
    ],
    hints=[
        "Try every shift in `range(len(original))`, and keep a list of the scores.",
        "Score `np.roll(original, shift)` against `query`. `np.argmax` says where the best is.",
    ],
)
def best_shift(original: Vector, query: Vector) -> int:
    """Try every shift. The scores are listed from shift 0 up, so the position of the highest
    is the shift itself."""
    shifts = range(len(original))
    scores = [cosine_similarity(np.roll(original, shift), query) for shift in shifts]
    return int(np.argmax(scores))


@best_shift.mistake("That is the best score. Return the shift that earns it.")
def _(original: Vector, query: Vector) -> float:
    return max(_slid_scores(original, query))


@best_shift.mistake("That slides the other way. Roll `original` to the right, and not `query`.")
def _(original: Vector, query: Vector) -> int:
    return best_shift(query, original)


@best_shift.mistake("That is the worst fit. For a similarity, higher is better.")
def _(original: Vector, query: Vector) -> int:
    return int(np.argmin(_slid_scores(original, query)))


@best_shift.mistake("That stops one short. The last shift to try is `len(original) - 1`.")
def _(original: Vector, query: Vector) -> int:
    return int(np.argmax(_slid_scores(original, query)[:-1]))


@exercise(
    cases=[
        ([10, 200, 70, 20], [20, 10, 200, 70]),
        ([0, 63, 64, 255, 250], [100, 128, 191, 192, 30]),
        ([5, 15, 130], [140, 150, 60]),
    ],
    hints=[
        "`pixel // 64` divides and rounds down, so it gives the band: 0, 1, 2 or 3.",
        "For each picture, start from `[0, 0, 0, 0]` and add 1 to the band of each pixel.",
    ],
)
def shade_score(a: list[int], b: list[int]) -> float:
    """The counts say how much of each shade there is, and not where. So no shift can change
    them, and nor can shuffling the pixels into noise."""
    counts_a, counts_b = [0, 0, 0, 0], [0, 0, 0, 0]
    for pixel in a:
        counts_a[int(pixel // 64)] += 1
    for pixel in b:
        counts_b[int(pixel // 64)] += 1
    return cosine_similarity(counts_a, counts_b)


@shade_score.mistake("That compares the pixels. Compare the two lists of four counts.")
def _(a: list[int], b: list[int]) -> float:
    return cosine_similarity(a, b)


@shade_score.mistake("That compares each pixel's band, place by place. Count each band's pixels.")
def _(a: list[int], b: list[int]) -> float:
    return cosine_similarity(np.floor_divide(a, 64), np.floor_divide(b, 64))


@shade_score.mistake("Left alone, `np.histogram` fits its bands to the data. Give it the range.")
def _(a: list[int], b: list[int]) -> float:
    return cosine_similarity(np.histogram(a, 4)[0], np.histogram(b, 4)[0])
