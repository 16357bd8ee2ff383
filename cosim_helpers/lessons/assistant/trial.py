"""Mark her retrieval on the held-out questions."""

from collections.abc import Callable, Sequence

import numpy as np

from cosim_helpers import embed
from cosim_helpers.lessons._faq_index import faq_index, labelled_questions

_Retrieve = Callable[[np.ndarray, np.ndarray, int, float], Sequence[int]]


def share_right(retrieve: _Retrieve, threshold: float) -> float:
    """A reply is right if it quotes the wanted document, or declines when the FAQ has none."""
    index, (questions, wanted) = faq_index(), labelled_questions("held out")
    found = (retrieve(query, index.vectors, 1, threshold) for query in embed(questions))
    quoted = [index.sources[best[0]] if len(best) else "none" for best in found]
    return float(np.mean(np.array(quoted) == np.array(wanted)))
