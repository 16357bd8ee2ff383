"""Lesson 02: the angle between two arrows, and its cosine as a score."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "angle",
            "angle_between",
            "check_yourself",
            "predict_half",
            "predict_python_cosine",
            "predict_short_way",
            "score",
            "turn",
        ],
        ".figures": [
            "show_lemonades",
            "show_radian",
            "show_right_triangles",
            "show_short_way",
            "show_unit_triangle",
            "unit_circle",
        ],
    },
)
