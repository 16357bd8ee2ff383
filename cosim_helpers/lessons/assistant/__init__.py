"""Lesson 14: a chatbot on her own retrieval, which names its source and can decline."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "careful_threshold",
            "check_yourself",
            "predict_perfect",
            "predict_prompt",
            "predict_pythons",
            "reply",
            "retrieve",
            "trust",
            "with_neighbours",
            "within_budget",
        ],
        ".._faq_index": ["Index", "build_index", "faq_index", "labelled_questions"],
        ".chats": ["chat", "faq_chat", "notes_chat"],
        ".figures": ["try_thresholds"],
        ".trial": ["share_right"],
        ".._model": ["load_model"],
        ".._text": ["show_scores"],
        ".._unit_picture": ["show_rows"],
        ".._word_vectors": ["word_matcher"],
        "cosim_helpers.practice": ["on_paper"],
    },
)
