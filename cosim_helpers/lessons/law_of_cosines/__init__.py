"""Lesson 03: Pythagoras with a correction, and an angle from three lengths."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "angle",
            "check_yourself",
            "cosine_from_sides",
            "predict_five_entries",
            "predict_opening",
            "third_side",
            "widest_angle",
        ],
        ".figures": ["show_proof", "show_triangle"],
        ".squares": ["show_strips", "three_squares"],
        ".ruler": ["measure_c"],
    },
)
