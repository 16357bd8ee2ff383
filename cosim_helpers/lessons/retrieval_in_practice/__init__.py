"""Lesson 18: measure a search, read a database's scores, and search from a terminal."""

from cosim_helpers.lessons import on_demand

__getattr__, __dir__ = on_demand(
    __name__,
    {
        ".practice": [
            "best_chunks",
            "check_yourself",
            "differing_share",
            "predict_database",
            "predict_names",
            "recall",
            "to_cosine",
        ],
        ".trials": ["index_of_size", "rare_names", "reworded_questions", "score_chunks"],
        ".databases": ["database_scores", "show_databases"],
        ".figures": ["recall_on_the_faq", "show_pair", "try_recall"],
        ".script": ["show_script"],
        ".saving": ["save_search", "try_script"],
        ".._faq_index": ["faq_index"],
        ".._model": ["load_model"],
        ".._text": ["show_scores"],
        ".._word_vectors": ["word_matcher"],
    },
)
