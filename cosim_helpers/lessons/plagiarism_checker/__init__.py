"""Lesson 10: runs of words, windows and a threshold, and a report on a pile of essays."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_match",
            "check_yourself",
            "errors",
            "longest_shared",
            "predict_counts",
            "predict_disguise",
            "predict_pile",
            "predict_whole",
            "set_cosine",
            "window_score",
        ],
        ".piles": [
            "ASSIGNMENT",
            "chapter_pairs",
            "fresh_pile",
            "innocent_essay",
            "retold_chapters",
            "two_essays",
        ],
        ".figures": ["choose_threshold", "compare_wording", "slide_windows"],
        ".wording": ["runs"],
        ".marking": ["side_by_side"],
        ".reports": ["folder_report", "sample_report"],
        ".._word_vectors": ["count_words"],
    },
)
