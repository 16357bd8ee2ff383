"""Lesson 16: the inputs that break the formula, and a function hardened against each."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": ["cosine_1", "cosine_2", "cosine_3", "cosine_4", "cosine_5"],
        ".questions": ["check_yourself", "predict_itself", "predict_photo", "predict_zero_row"],
        ".figures": ["number_types", "rounding_map"],
        ".report": ["scorecard"],
    },
)
