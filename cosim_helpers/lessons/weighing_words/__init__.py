"""Lesson 08: tf-idf, by hand and by scikit-learn."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "damped",
            "document_frequency",
            "idf",
            "keyword",
            "predict_half",
            "predict_library",
            "predict_share",
            "predict_two_files",
            "share",
        ],
        ".figures": ["show_weights", "weigh_the_bird", "words_behind_a_score"],
        ".sections": ["compare_sections"],
        ".._by_word": ["show_by_word"],
        ".._howto": ["howto_sections", "share_matched"],
        ".._word_vectors": ["count_words"],
        ".._text": ["show_scores"],
    },
)
