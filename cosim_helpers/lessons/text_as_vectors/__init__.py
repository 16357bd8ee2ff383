"""Lesson 07: from files to words, counts and a matrix of scores."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "cosine_table",
            "predict_bird",
            "predict_flock",
            "predict_order",
            "shared_words",
            "sparse_dot",
            "tally",
            "text_cosine",
        ],
        ".figures": ["birds_in_3d", "show_bird_curve", "show_matrix", "two_texts"],
        ".table": ["table_of_texts"],
        ".waiting": ["without_a_long_wait"],
        ".._by_word": ["show_by_word"],
        ".._howto": ["howto_sections", "nearest_other", "share_matched", "show_guesses"],
        ".._text": ["show_scores"],
    },
)
