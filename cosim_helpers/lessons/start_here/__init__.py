"""Lesson 00: a taste of the course, and practice with its tools."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": ["double", "predict_milder", "where_to_start"],
        ".figures": ["two_tastes"],
        ".search": ["search_by_meaning"],
        ".overview": ["show_lessons", "show_progress"],
    },
)
