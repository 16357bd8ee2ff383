"""The questions and exercises of lesson 12."""

from collections.abc import Sequence

import numpy as np

from cosim_helpers.maths.two_vectors import (
    Vector,
    cosine_similarity,
    euclidean_distance,
    unit,
)
from cosim_helpers.practice import Dice, Question, Review, exercise, is_best, right, wrong

predict_dimming = Question(
    "We turn each query down to a quarter of its brightness, and leave the library as it is. "
    "To your eye the shapes are the same. Which matcher will still know them?",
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
        "Yes: every pixel is treated alike, so the arrow keeps its direction",
        "Adding 10 to both entries of [1, 0] treats them the same, and gives [11, 10]. "
        "Does that point the same way?",
    ),
    wrong(
        "No: haze makes the arrow longer",
        "It does grow longer, but the cosine ignores length. Only a turn can change the score.",
    ),
    right(
        "No: haze turns the arrow",
        "Adding the same amount to every entry swings the arrow towards the direction "
        "where all entries are equal.",
    ),
)

predict_shift = Question(
    "Slide the photo of grass sideways by just 2 of its 64 pixels. You would hardly notice. "
    "What is its centred cosine with the original?",
    right(
        "Near 0",
        "Each pixel is now multiplied by one from a different blade of grass. "
        "Once centred, light is positive and dark is negative. Light meets dark as often as it "
        "meets light, so the products cancel.",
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

check_yourself = Review(
    by_hand=Question(
        "A picture has the pixels [2, 4, 6]. With which of these is its centred cosine 1?",
        wrong("[6, 4, 2]", "Centred, that is [2, 0, -2], against [-2, 0, 2]. They score -1."),
        right("[9, 10, 11]", "Centred, that is [-1, 0, 1], which is half of [-2, 0, 2]."),
        wrong("[4, 4, 10]", "Centred, that is [-2, -2, 4]. No stretch makes it [-2, 0, 2]."),
    ),
    new_setting=Question(
        "Two thermometers log one day's weather, hour by hour. One is in Celsius, and the other "
        "in Fahrenheit, which is 1.8 times Celsius plus 32. What gives the two logs a score of 1?",
        wrong("The plain cosine", "It ignores the 1.8, but adding 32 turns the arrow, like haze."),
        wrong("Neither kind of cosine", "One log is the other multiplied, and then added to."),
        right("The centred cosine", "Centring removes the 32, and the cosine ignores the 1.8."),
    ),
    earlier=Question(
        "In lesson 11, someone who rated everything 5 would centre to the zero vector. "
        "Which picture gives your matcher the same trouble?",
        right(
            "A plain grey wall",
            "Every pixel equals the mean, so it centres to the zero vector, with no direction.",
        ),
        wrong(
            "A very dark street",
            "Its arrow is short, but it has a direction, and that is all that the matcher needs.",
        ),
        wrong(
            "A black and white chessboard",
            "Centred, its pixels are far above and far below 0. That is a long arrow.",
        ),
    ),
)


def _original_and_dimmed(dice: Dice) -> tuple[list[float], list[float]]:
    if dice.chance(0.3):  # so that both are whole numbers
        dimmed, times = dice.vector(low=0, high=12, whole=True), dice.randint(1, 7)
        return [pixel * times for pixel in dimmed], dimmed
    original, factor = dice.vector(low=0, high=50), dice.number(0.01, 1)
    return original, [round(pixel * factor, 9) for pixel in original]


@exercise(
    worked=[([0, 8, 6], [0, 4, 3], 0.5), ([12, 0, 4, 16], [3, 0, 1, 4], 0.25), ([10], [9], 0.9)],
    inputs=_original_and_dimmed,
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


def _picture(dice: Dice, size: int) -> list[float]:
    pixels = dice.vector(size, low=0, high=dice.choice((1, 9, 9, 255)))
    return pixels if len(set(pixels)) > 1 else _picture(dice, size)


@exercise(
    worked=[
        ([9, 7, 9, 7], [0.5, -0.5, 0.5, -0.5]),
        ([7, 7, 5, 5], [0.5, 0.5, -0.5, -0.5]),
        ([8, 3, 4, 4, 6], [0.75, -0.5, -0.25, -0.25, 0.25]),
    ],
    inputs=lambda dice: (_picture(dice, dice.count(2)),),
    takes="arrays",
    hints=[
        "`pixels - np.mean(pixels)` centres every pixel at once. Give the result a name.",
        "Divide that by its own length, which `np.linalg.norm` gives.",
    ],
)
def fingerprint(pixels: Vector) -> Vector:
    """Centring removes whatever was added, and dividing by the length removes whatever the
    pixels were multiplied by. Centring changes the length, so it has to come first."""
    centred = pixels - np.mean(pixels)
    return centred / np.linalg.norm(centred)


_NO_BRACKETS = "Python divides before it subtracts. Centre first, on a line of its own."


@fingerprint.mistake(_NO_BRACKETS)
def _(pixels: Vector) -> Vector:
    return pixels - np.mean(pixels) / np.linalg.norm(pixels)


@fingerprint.mistake("That is centred, but a dimmed copy would be shorter. Give it length 1.")
def _(pixels: Vector) -> Vector:
    return pixels - np.mean(pixels)


@fingerprint.mistake("That has length 1, but haze would still turn it. Centre it first.")
def _(pixels: Vector) -> Vector:
    return unit(pixels)


@fingerprint.mistake(
    "That divides by the number of pixels, which is what `len` counts. The arrow's length is "
    "`np.linalg.norm`."
)
def _(pixels: Vector) -> Vector:
    return (pixels - np.mean(pixels)) / len(pixels)


@fingerprint.mistake(_NO_BRACKETS)
def _(pixels: Vector) -> Vector:
    return pixels - np.mean(pixels) / np.linalg.norm(pixels - np.mean(pixels))


@fingerprint.mistake("That divides by the length from before centring. Centre, then measure.")
def _(pixels: Vector) -> Vector:
    return unit(pixels) - np.mean(unit(pixels))


def _centred_cosines(query: Vector, rows: np.ndarray) -> list[float]:
    return [cosine_similarity(query - np.mean(query), row - np.mean(row)) for row in rows]


def _query_and_library(dice: Dice) -> tuple[list[float], list[list[float]]]:
    size = dice.count(3, 9)
    rows = [_picture(dice, size) for _ in range(dice.count(1, 12))]
    if dice.chance(0.3):
        factor, added = dice.choice((0.25, 0.5, 1)), dice.choice((0, 7, 100))
        return [round(factor * pixel + added, 9) for pixel in dice.choice(rows)], rows
    return _picture(dice, size), rows


@exercise(
    worked=[
        ([8, 6, 8, 6], [[8, 0, 8, 0], [7, 7, 5, 5]], 0),
        ([9, 7, 9, 7], [[7, 7, 5, 5], [8, 0, 8, 0]], 1),
        ([1, 2, 3], [[2, 4, 6], [0, 0, 90], [3, 2, 1]], 0),
        ([1, 2, 3], [[3, 2, 1], [9, 5, 1], [6, 9, 3]], 2),
    ],
    inputs=_query_and_library,
    takes="arrays",
    accept=lambda answer, query, rows: is_best(answer, _centred_cosines(query, rows)),
    hints=[
        "Start with `wanted = my_fingerprint(query)`.",
        "`my_fingerprint` takes one picture, so one row's score is `my_fingerprint(row) @ wanted`. "
        "Make a list of those, one for each `row in rows`.",
        "`np.argmax(scores)` is the position of the highest score.",
    ],
)
def match(query: Vector, rows: np.ndarray) -> np.integer:
    """Fingerprints have length 1, so their dot product is already a cosine. This is the search
    of lesson 09, with pictures for texts and only the best one kept."""
    wanted = fingerprint(query)
    scores = [fingerprint(row) @ wanted for row in rows]
    return np.argmax(scores)


@match.mistake("That is the best score. Return its position, which `np.argmax` gives.")
def _(query: Vector, rows: np.ndarray) -> float:
    return max(_centred_cosines(query, rows))


@match.mistake("That is the worst match. For a similarity, higher is better.")
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmin([fingerprint(row) @ fingerprint(query) for row in rows])


@match.mistake("That is the plain cosine, which haze fools. Compare the fingerprints.")
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmax([cosine_similarity(query, row) for row in rows])


@match.mistake(
    "That favours pictures with strong contrast. Each row needs its own fingerprint, and "
    "`my_fingerprint` takes one row at a time."
)
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmax([row @ fingerprint(query) for row in rows])


@match.mistake("That centres only the query. Each row needs its fingerprint too.")
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmax([cosine_similarity(fingerprint(query), row) for row in rows])


@match.mistake(
    "That finds the largest single product. `*` multiplies matching pixels but does not add them "
    "up, so a row gets many numbers. `np.dot` gives it one score."
)
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmax([fingerprint(row) * fingerprint(query) for row in rows])


@match.mistake("`my_fingerprint` takes one picture, and not the whole table. Loop over the rows.")
def _(query: Vector, rows: np.ndarray) -> np.integer:
    return np.argmax(fingerprint(query) @ fingerprint(rows))


@match.mistake("Those are all the scores. Return the position of the highest.")
def _(query: Vector, rows: np.ndarray) -> list[float]:
    return _centred_cosines(query, rows)


def _slid_scores(original: Vector, query: Vector) -> Sequence[float]:
    return [cosine_similarity(np.roll(original, shift), query) for shift in range(len(original))]


def _original_and_query(dice: Dice) -> tuple[list[float], list[float]]:
    original = dice.vector(dice.count(1, 20), low=0, high=dice.choice((9, 50)))
    if dice.chance(0.3):
        return original, np.roll(original, dice.randrange(len(original))).tolist()
    return original, dice.vector(len(original), low=0, high=9)


@exercise(
    worked=[
        ([9, 1, 0, 0, 0], [0, 0, 9, 1, 0], 2),
        ([0, 8, 4, 2], [4, 2, 1, 0], 3),
        ([5, 0, 1], [5, 0, 2], 0),
        ([9, 8, 0, 0, 1], [1, 8, 9, 0, 0], 1),
    ],
    inputs=_original_and_query,
    accept=lambda answer, original, query: is_best(answer, _slid_scores(original, query)),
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


def _two_lists_of_pixels(dice: Dice) -> tuple[list[int], list[int]]:
    edges = (0, 63, 64, 127, 128, 191, 192, 255)
    size = dice.count()
    a, b = (
        [dice.choice((dice.choice(edges), dice.randint(0, 255))) for _ in range(size)] for _ in "ab"
    )
    return a, b


@exercise(
    worked=[
        ([5, 15, 130], [140, 150, 60], 0.8),
        ([10, 200, 70, 20], [20, 10, 200, 70], 1),
        ([63, 191], [64, 192], 0),
    ],
    inputs=_two_lists_of_pixels,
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
        counts_a[pixel // 64] += 1
    for pixel in b:
        counts_b[pixel // 64] += 1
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
