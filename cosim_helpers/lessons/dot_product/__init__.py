"""Lesson 04: multiply and add, and what that has to do with the angle."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "kind_of_angle",
            "leftover",
            "predict_best_match",
            "predict_sign",
            "predict_star",
            "shadow",
        ],
        ".figures": ["in_space", "shadows", "show_shadows", "show_third_side", "show_triangle"],
        ".._dot": ["dot"],
    },
)
