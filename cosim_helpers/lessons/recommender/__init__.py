"""Lesson 11: centred ratings, her own predicted rating, and suggestions with reasons."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "correlation",
            "error",
            "in_common",
            "predict_blanks",
            "predict_dune",
            "predict_neighbours",
            "predict_opposite",
            "prediction",
        ],
        ".figures": ["compare_cuisines", "show_gaps", "show_viewers"],
        ".held_out": ["average_miss", "hide_one_each"],
        ".neighbours": ["recommender"],
        ".reasons": ["best_five", "most_popular"],
        ".suggestions": ["as_row", "rate_a_few", "show_suggestions"],
    },
)
