"""Lesson 09: her own search, behind a box that ranks as she types."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_files",
            "check_yourself",
            "predict_distance",
            "predict_first",
            "predict_long_file",
            "predict_synonyms",
            "reciprocal_rank",
            "search",
            "top",
            "unknown_words",
        ],
        ".figures": ["show_ranking"],
        ".box": ["faq_box", "folder_box", "notes_box", "search_box"],
        ".._text": ["show_scores"],
        ".._word_vectors": ["word_matcher"],
    },
)
