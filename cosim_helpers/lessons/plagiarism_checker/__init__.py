"""Lesson 10: runs of words, a threshold, and a checker for a pile of essays."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "errors",
            "longest_shared",
            "predict_counts",
            "predict_disguise",
            "predict_pile",
            "set_cosine",
            "window_score",
        ],
        ".figures": [
            "choose_threshold",
            "compare_wording",
            "fresh_pile",
            "report",
            "retold_chapters",
        ],
        ".._marking": ["side_by_side"],
    },
)
