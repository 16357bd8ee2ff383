"""Lesson 05: the formula in four steps, and a first search."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_match",
            "check_yourself",
            "cosine",
            "length",
            "odd_one_out",
            "predict_doubling",
            "predict_opposite",
            "predict_scipy",
            "predict_search",
        ],
        ".figures": ["four_steps", "show_cosines", "show_doubling"],
        ".._dot": ["dot"],
    },
)
