"""Lesson 12: pixels as vectors, and what dimming, haze and a shift do to them."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_shift",
            "brightness",
            "fingerprint",
            "predict_dimming",
            "predict_haze",
            "predict_shift",
            "shade_score",
        ],
        ".figures": [
            "show_pictures",
            "show_pixels",
            "show_two_pixels",
            "shrink",
            "spoil_and_match",
        ],
    },
)
