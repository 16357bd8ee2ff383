"""Lesson 09: a search box that ranks as you type and shows its reasons."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_files",
            "predict_distance",
            "predict_long_file",
            "predict_synonyms",
            "reciprocal_rank",
            "top",
            "unknown_words",
        ],
        ".figures": ["search_box"],
        ".._text": ["show_scores"],
    },
)
