"""Lesson 00: a taste of the course, and practice with its tools."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": ["double", "predict_milder"],
        ".figures": ["two_tastes"],
    },
)
