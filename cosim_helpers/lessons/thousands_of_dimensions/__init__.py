"""Lesson 15: what a high score is, search among many rows, and an explorer of one's own."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "check_yourself",
            "predict_random",
            "predict_real",
            "score_table",
            "search_blocks",
            "share_beaten",
            "spreads",
        ],
        ".own_explorer": ["draw"],
        ".pairs": ["pair_scores", "random_rows"],
        ".figures": ["chance_scores", "show_backgrounds"],
        "cosim_helpers.practice": ["on_paper"],
    },
)
