"""Lesson 13: vectors that stand for meaning, and a search by meaning."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "closest_pair",
            "merge",
            "new_score",
            "predict_opposites",
            "predict_other_model",
            "text_vector",
        ],
        ".figures": ["compare_searches", "compare_sentences", "show_running_totals"],
        ".._model": ["load_model"],
    },
)
