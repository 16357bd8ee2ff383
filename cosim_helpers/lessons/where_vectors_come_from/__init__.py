"""Lesson 17: she trains word vectors with the cosine alone, then looks into a real model's."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".corpus": ["BIBLE_GROUPS", "NOUNS", "SENTENCES", "nouns_in"],
        ".practice": [
            "check_yourself",
            "closest",
            "near_pairs",
            "nudge",
            "predict_king",
            "predict_little_words",
            "predict_no_push",
        ],
        ".loop": ["train"],
        ".training": ["random_arrows", "show_arrows", "show_step", "sorted_words", "watch"],
        ".real_words": ["closest_words", "show_jobs", "show_leans", "word_map"],
        ".._text": ["show_scores"],
        "cosim_helpers.practice": ["on_paper"],
    },
)
