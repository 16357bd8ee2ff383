"""Lesson 08: tf-idf, by hand and by scikit-learn."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "damped",
            "document_frequency",
            "keyword",
            "predict_library",
            "predict_share",
            "predict_two_files",
            "share",
        ],
        ".figures": ["show_weights", "words_behind_a_score"],
        ".._text": ["show_scores"],
    },
)
