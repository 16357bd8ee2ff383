"""Lesson 12: pixels as vectors, and her own matcher against dimming, haze and a shift."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_shift",
            "brightness",
            "check_yourself",
            "fingerprint",
            "match",
            "predict_dimming",
            "predict_haze",
            "predict_shift",
            "shade_score",
        ],
        ".figures": ["sample_picture", "show_pictures", "show_pixels", "show_two_pixels", "shrink"],
        ".trial": ["by_distance", "library", "matchers", "spoil", "try_matchers"],
        ".explorers": ["match_your_picture", "spoil_and_match"],
    },
)
