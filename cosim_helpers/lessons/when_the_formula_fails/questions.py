"""The predictions and the review of lesson 16."""

from cosim_helpers.practice import Question, Review, right, wrong

predict_itself = Question(
    "We score `[2, 3]` against itself, and give the score to `np.arccos`, NumPy's own way to turn "
    "a cosine into an angle. What angle will come back?",
    wrong(
        "0, since the two arrows are the same",
        "It should be. But the score is 1.0000000000000002, and no angle has that cosine.",
    ),
    right(
        "Something that is not a number",
        "The score is just above 1. NumPy gives `nan` for an angle that does not exist, and "
        "carries on.",
    ),
    wrong(
        "No angle: the program stops with an error",
        "`math.acos` would stop. NumPy gives at most a warning, and carries on.",
    ),
)

predict_zero_row = Question(
    "The query is `[2, 1]`, and the rows are `[1, 3]`, `[0, 0]` and `[4, 2]`. We score each with "
    "`numpy_cosine`. `np.argmax` gives the position of the highest score. Which row will it pick?",
    wrong(
        "`[4, 2]`, which points the same way as the query",
        "It should. But the zero row scores 0 divided by 0, and that upsets the search.",
    ),
    wrong(
        "No row: the search stops with an error",
        "Plain Python would stop. NumPy gives at most a warning, and carries on.",
    ),
    right(
        "`[0, 0]`",
        "It scores `nan`, and `np.argmax` returns the first `nan` that it meets.",
    ),
)

predict_photo = Question(
    "We give `numpy_cosine` the pixels of a photo, just as they come from the file, "
    "and compare the photo with itself. What will it score?",
    right("About 0", "The dot product is far too big for the kind of number that holds a pixel."),
    wrong(
        "1, give or take the last digit",
        "It should. But this fault is much larger than rounding.",
    ),
    wrong(
        "Nothing: NumPy will report an error",
        "That would be kinder. There is no error, and not even a warning.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "`v` is `[10, 13]`, stored as `uint8`. What does NumPy give for `v @ v`?",
        wrong("269", "That is the true dot product, but a `uint8` holds nothing above 255."),
        wrong("255", "An overflow does not stop at the top. It starts again from 0."),
        right("13", "100 + 169 is 269, which leaves 13 once 256 is taken away."),
    ),
    new_setting=Question(
        "A music app uses the plain formula in NumPy. One morning it tells everybody that the same "
        "new song is their best match, and reports no error. What would you look at first?",
        right(
            "Whether that song's vector has a missing entry",
            "A missing entry or a zero vector scores `nan` against every query, and `np.argmax` "
            "picks a `nan`.",
        ),
        wrong(
            "Whether that song's vector is longer than all the others",
            "A long vector can win every dot product, but the cosine divides its length away.",
        ),
        wrong(
            "Whether the scores are being clipped",
            "Rounding moves only the last digit or so. It cannot lift one song to the top of "
            "every list.",
        ),
    ),
    earlier=Question(
        "In lesson 05 you met the cosine distance. What is it for two vectors that "
        "point exactly the same way?",
        wrong("1", "That is their cosine similarity. The distance is 1 minus that."),
        right(
            "0",
            "The cosine distance is 1 minus the similarity. Mistaking one for the other is one "
            "more way to get a wrong answer with no warning.",
        ),
        wrong(
            "It depends on their lengths",
            "Despite its name, the cosine distance looks only at directions.",
        ),
    ),
)
