"""The mathematics of the course, hardened for real inputs. Importing it loads only NumPy."""

from cosim_helpers.language.chunks import chunks
from cosim_helpers.language.copies import find_copies
from cosim_helpers.language.embeddings import (
    TOKEN_LIMIT,
    count_tokens,
    embed,
)
from cosim_helpers.language.model import ModelUnavailableError, save_model
from cosim_helpers.language.passages import passages
from cosim_helpers.language.words import words
from cosim_helpers.maths.many_vectors import most_similar, similarity_matrix
from cosim_helpers.maths.two_vectors import (
    Vector,
    angle_degrees,
    cosine_similarity,
    dot,
    euclidean_distance,
    length,
    unit,
)
from cosim_helpers.reading.folder import read_texts

__all__ = [
    "TOKEN_LIMIT",
    "ModelUnavailableError",
    "Vector",
    "angle_degrees",
    "chunks",
    "cosine_similarity",
    "count_tokens",
    "dot",
    "embed",
    "euclidean_distance",
    "find_copies",
    "length",
    "most_similar",
    "passages",
    "read_texts",
    "save_model",
    "similarity_matrix",
    "unit",
    "words",
]
