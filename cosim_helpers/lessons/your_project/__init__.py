"""Lesson 19: one project worked through, the same steps on her own table, and a last review."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "baseline",
            "failures",
            "guess",
            "predict_column",
            "predict_measure",
            "rescale",
        ],
        ".review": ["check_yourself"],
        ".piles": ["wines"],
        ".figures": ["show_wines"],
        ".workbench": ["table_workbench", "wine_workbench"],
        ".._text": ["show_scores"],
        "cosim_helpers.practice": ["on_paper"],
    },
)
