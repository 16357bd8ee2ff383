"""Lesson 14: a chatbot that names its source, can decline, and writes a prompt."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "careful_threshold",
            "predict_perfect",
            "predict_prompt",
            "predict_pythons",
            "trust",
            "with_neighbours",
            "within_budget",
        ],
        ".figures": ["chat", "try_thresholds"],
        ".._model": ["load_model"],
    },
)
