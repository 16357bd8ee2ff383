"""Lesson 13: vectors that stand for meaning, and her own search by meaning."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "closest_pair",
            "merge",
            "nearest",
            "new_score",
            "predict_opposites",
            "predict_other_model",
            "predict_rare_name",
            "text_vector",
        ],
        ".figures": ["compare_sentences", "show_running_totals"],
        ".searches": ["compare_searches", "share_first", "two_searches"],
        ".._model": ["load_model"],
        ".._text": ["show_scores"],
        ".._unit_picture": ["show_rows"],
        ".._word_vectors": ["word_matcher"],
        "cosim_helpers.practice": ["on_paper"],
    },
)
