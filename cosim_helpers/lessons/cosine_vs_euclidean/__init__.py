"""Lesson 06: when direction matters, and when size does."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "centred_cosine",
            "check_yourself",
            "cosine_from_distance",
            "nearest",
            "predict_fruit",
            "predict_nearest",
            "predict_penguins",
            "predict_unit_vectors",
            "share_right",
        ],
        ".bills": ["penguin_bills", "share_guessed"],
        ".figures": ["show_penguins", "show_texts", "show_unit_texts", "who_is_nearest"],
    },
)
