"""Sentence embeddings: a trained model turns each text into a vector that stands for its meaning.

The default model is all-MiniLM-L6-v2 (Apache-2.0, English, 384 numbers a text). It is downloaded
from Hugging Face on first use, 90 MB, and works offline after that.
"""

import hashlib
import re
import sys
import warnings
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from cosim_helpers.language.model import DEFAULT_MODEL, load_session, load_tokenizer

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

TOKEN_LIMIT = 256
"""The most tokens that the model reads at once, by its card, start and end marks included."""

_TOKENS_PER_BATCH = 1024
# The tokenizer takes a hundred bytes for each character, so it gets a few slices at a time.
_SLICE = re.compile(r".{1,4000}[^ \n。]*+|", re.DOTALL)
_SLICES_AT_ONCE = 128
# Progress goes by the amount of work and not by the clock, so every machine prints the same.
_TOKENS_WORTH_PROGRESS = 50_000
_MOST_REMEMBERED = 30_000

_Tokens = NDArray[np.int32]
# By model and the text's hash: its vector, and whether it could be read. Least recently used first.
_remembered: OrderedDict[tuple[str | Path, bytes], tuple[NDArray[np.float32], bool]] = OrderedDict()
_warned: dict[Any, Any] = {}


def embed(texts: str | Iterable[str], model: str | Path = DEFAULT_MODEL) -> NDArray[np.float32]:
    """One vector of length 1 for each text, as the rows of an array; one string gives one vector.

    Nothing is cut off. A text over TOKEN_LIMIT is read in pieces of about equal size, and its
    vector is the mean over all their tokens. That blurs its topics, so search by short chunks.

    Long work shows its progress. The vectors of the last 30,000 texts are remembered until Python
    stops, and never on disk. Texts that are mostly signs unknown to the model bring one warning.

    `model` is a Hugging Face name or a folder. It must hold tokenizer.json and onnx/model.onnx,
    of a BERT-style model that was trained for mean pooling.
    """
    checked = _texts(texts)
    tokenizer, session = load_tokenizer(model), load_session(model)
    vectors = np.zeros((len(checked), session.get_outputs()[0].shape[-1]), np.float32)
    readable = np.ones(len(checked), bool)
    new: dict[tuple[str | Path, bytes], list[int]] = {}
    for position, text in enumerate(checked):
        key = model, hashlib.sha256(text.encode()).digest()
        if key in _remembered:
            _remembered.move_to_end(key)
            vectors[position], readable[position] = _remembered[key]
        else:
            new.setdefault(key, []).append(position)
    keys = list(new)
    tokens = list(_tokens(tokenizer, (checked[positions[0]] for positions in new.values())))
    for index, vector in _vectors(session, tokens):
        key = keys[index]
        _remembered[key] = vector, _is_readable(tokenizer, tokens[index])
        vectors[new[key]], readable[new[key]] = _remembered[key]
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
    if not readable.all():
        _warn_of_unreadable()
    return vectors[0] if isinstance(texts, str) else vectors


def count_tokens(text: str, model: str | Path = DEFAULT_MODEL) -> int:
    """How many tokens the model sees in `text`, counted as TOKEN_LIMIT is."""
    (tokens,) = _tokens(load_tokenizer(model), _texts([text]))
    return len(tokens)


def _texts(texts: str | Iterable[str]) -> list[str]:
    if hasattr(texts, "keys") and getattr(texts, "ndim", None) != 1:
        raise ValueError(
            "Give embed the texts themselves: texts.values() of a dict, or one column of a table."
        )
    is_many = isinstance(texts, Iterable) and not isinstance(texts, str | bytes)
    checked = []
    for position, text in enumerate(texts if is_many else [texts]):
        if not isinstance(text, str):
            raise ValueError(f"Each text must be a string, but text {position} is {text!r:.40}.")
        # The tokenizer refuses half of a character, which a damaged file can leave behind.
        checked.append(text.encode(errors="replace").decode())
    return checked


def _tokens(tokenizer: "Tokenizer", texts: Iterable[str]) -> Iterator[_Tokens]:
    """Each text's tokens, between the start and end marks."""
    slices = (
        (position, match[0])
        for position, text in enumerate(texts)
        for match in _SLICE.finditer(text)
        if match[0] or not text
    )

    def encoded() -> Iterator[tuple[int, _Tokens]]:
        while batch := list(islice(slices, _SLICES_AT_ONCE)):
            encodings = tokenizer.encode_batch_fast([wording for _, wording in batch])
            for (position, _), encoding in zip(batch, encodings, strict=True):
                yield position, np.array(encoding.ids, np.int32)

    for _, group in groupby(encoded(), key=lambda item: item[0]):
        first, *rest = (ids for _, ids in group)
        yield np.concatenate([first[:-1], *(ids[1:-1] for ids in rest), first[-1:]])


def _pieces(ids: _Tokens) -> list[_Tokens]:
    """Split a text's tokens evenly into pieces that fit, each between the start and end marks."""
    if len(ids) <= TOKEN_LIMIT:
        return [ids]
    parts = np.array_split(ids[1:-1], -(-(len(ids) - 2) // (TOKEN_LIMIT - 2)))
    return [np.concatenate((ids[:1], part, ids[-1:])) for part in parts]


def _vectors(
    session: "InferenceSession", tokens: list[_Tokens]
) -> Iterator[tuple[int, NDArray[np.float32]]]:
    """Each text's index and vector as soon as it is ready, so an interruption loses little."""
    pieces = [(index, piece) for index, ids in enumerate(tokens) for piece in _pieces(ids)]
    waiting = np.bincount([index for index, _ in pieces])
    totals: dict[int, NDArray[np.float64]] = {}
    for indices, ids in _batches(pieces):
        for index, total in zip(indices, _token_sums(session, ids), strict=True):
            total = total + totals.pop(index, 0)
            waiting[index] -= 1
            if waiting[index]:
                totals[index] = total
            else:
                yield index, (total / np.linalg.norm(total)).astype(np.float32)


def _batches(pieces: list[tuple[int, _Tokens]]) -> Iterator[tuple[list[int], NDArray[np.int64]]]:
    """Only pieces of one length share a batch, so no time goes on padding."""
    work, done, shown = sum(len(ids) for _, ids in pieces), 0, -1

    def show_progress() -> None:
        nonlocal shown
        if work >= _TOKENS_WORTH_PROGRESS and shown != (shown := 100 * done // work):
            print(f"\rEmbedding: {shown}%", end="\n" * (done == work), file=sys.stderr, flush=True)

    show_progress()
    pieces.sort(key=lambda item: len(item[1]))
    for size, group in groupby(pieces, key=lambda item: len(item[1])):
        while batch := list(islice(group, _TOKENS_PER_BATCH // size)):
            yield [index for index, _ in batch], np.array([ids for _, ids in batch], np.int64)
            done += size * len(batch)
            show_progress()


def _token_sums(session: "InferenceSession", ids: NDArray[np.int64]) -> NDArray[np.float64]:
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    token_vectors = session.run(None, {i.name: inputs[i.name] for i in session.get_inputs()})[0]
    return token_vectors.sum(axis=1, dtype=np.float64)


def _is_readable(tokenizer: "Tokenizer", ids: _Tokens) -> bool:
    """Whether the model knows at least as many of a text's tokens, punctuation aside, as not."""
    mark = tokenizer.token_to_id(getattr(tokenizer.model, "unk_token", None) or "<unk>")
    if not (unknown := np.count_nonzero(ids == mark)):
        return True
    others, counts = np.unique(ids[1:-1][ids[1:-1] != mark], return_counts=True)
    spellings = (tokenizer.id_to_token(each) or "" for each in others.tolist())
    is_wording = [any(map(str.isalnum, spelling)) for spelling in spellings]
    return bool(counts @ is_wording >= unknown)


def _warn_of_unreadable() -> None:
    # This names no text and no line of code, as a notebook saves its warnings.
    message = (
        "The model cannot read one or more of these texts: they are mostly emoji, or writing that "
        "it was not trained on. Such texts all look alike to it, so their scores mean nothing."
    )
    warnings.warn_explicit(message, UserWarning, "embed", 1, __name__, _warned)
