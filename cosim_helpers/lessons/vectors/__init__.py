"""Lesson 01: things as lists of numbers, and lists as arrows."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "distance",
            "length",
            "predict_doubled_length",
            "predict_length",
            "predict_list_times_two",
            "step_towards",
            "unit",
        ],
        ".figures": [
            "show_box",
            "show_difference",
            "show_length",
            "show_pixels",
            "show_sum",
            "stretching",
            "two_fruits",
        ],
    },
)
