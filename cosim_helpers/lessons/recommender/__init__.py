"""Lesson 11: centred ratings, neighbours, and suggestions with reasons."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "correlation",
            "error",
            "in_common",
            "predict_blanks",
            "predict_neighbours",
            "predict_opposite",
            "prediction",
        ],
        ".figures": ["as_row", "compare_cuisines", "rate_a_few", "show_gaps", "show_suggestions"],
    },
)
