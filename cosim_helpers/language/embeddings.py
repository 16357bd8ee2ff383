"""Sentence embeddings: a trained model turns each text into a vector that stands for its meaning.

The default model is all-MiniLM-L6-v2 (Apache-2.0, English, 384 numbers a text). It is downloaded
from Hugging Face on first use, 90 MB, and works offline after that.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
TOKEN_LIMIT = 256
"""The most tokens that the model reads at once, by its card, start and end marks included."""

_TOKENS_PER_BATCH = 1024


class ModelUnavailableError(RuntimeError):
    """The model cannot be had: no network, no such model, or the extra is not installed."""


def embed(texts: str | Iterable[str], model: str | Path = DEFAULT_MODEL) -> NDArray[np.float32]:
    """One vector of length 1 for each text, as the rows of an array; one string gives one vector.

    Nothing is cut off. A text over TOKEN_LIMIT is read in pieces of about equal size, and its
    vector is the mean over all their tokens. That blurs its topics, so search by short passages.

    `model` is a Hugging Face name or a folder. It must hold tokenizer.json and onnx/model.onnx,
    of a BERT-style model that was trained for mean pooling.
    """
    checked = _texts(texts)
    tokenizer, session = _tokenizer(model), _session(model)
    pieces = [
        (position, piece)
        for position, encoding in enumerate(tokenizer.encode_batch(checked))
        for piece in _pieces(encoding.ids)
    ]
    totals = np.zeros((len(checked), session.get_outputs()[0].shape[-1]))
    # Only pieces of one length share a batch, so no time goes on padding.
    pieces.sort(key=lambda item: len(item[1]))
    for size, group in groupby(pieces, key=lambda item: len(item[1])):
        positions, ids = zip(*group, strict=True)
        step = _TOKENS_PER_BATCH // size
        for start in range(0, len(ids), step):
            batch = slice(start, start + step)
            np.add.at(totals, list(positions[batch]), _token_sums(session, np.stack(ids[batch])))
    vectors = (totals / np.linalg.norm(totals, axis=1, keepdims=True)).astype(np.float32)
    return vectors[0] if isinstance(texts, str) else vectors


def count_tokens(text: str, model: str | Path = DEFAULT_MODEL) -> int:
    """How many tokens the model sees in `text`, counted as TOKEN_LIMIT is."""
    (checked,) = _texts([text])
    return len(_tokenizer(model).encode(checked))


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


def _pieces(ids: list[int]) -> list[NDArray[np.int64]]:
    """Split a text's tokens evenly into pieces that fit, each between the start and end marks."""
    start, *content, end = ids
    count = max(1, -(-len(content) // (TOKEN_LIMIT - 2)))
    parts = np.array_split(np.array(content, np.int64), count)
    return [np.concatenate(([start], part, [end])) for part in parts]


def _token_sums(session: "InferenceSession", ids: NDArray[np.int64]) -> NDArray[np.float64]:
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    token_vectors = session.run(None, {i.name: inputs[i.name] for i in session.get_inputs()})[0]
    return token_vectors.sum(axis=1, dtype=np.float64)


@cache
def _tokenizer(model: str | Path) -> "Tokenizer":
    path = _model_file(model, "tokenizer.json")
    from tokenizers import Tokenizer

    tokenizer = _load(Tokenizer.from_file, path)
    # The default model's file asks for every text to be cut or padded to 128 tokens.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


@cache
def _session(model: str | Path) -> "InferenceSession":
    path = _model_file(model, "onnx/model.onnx")
    import onnxruntime

    return _load(partial(onnxruntime.InferenceSession, providers=["CPUExecutionProvider"]), path)


def _load(loader: Callable[[str], Any], path: str) -> Any:
    try:
        return loader(path)
    except Exception as error:  # Neither library has a narrower class for all that can go wrong.
        raise ModelUnavailableError(f"{path} is damaged. Delete it and fetch it again.") from error


def _model_file(model: str | Path, name: str) -> str:
    if not all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers"))):
        raise ModelUnavailableError(
            "Embeddings need a few more packages. In the course's folder, run "
            'pip install ".[embeddings]" and then restart the kernel.'
        )
    folder = Path(model).expanduser()
    if isinstance(model, str) and not folder.is_dir() and not folder.is_absolute():
        return _download(model, name)
    if not (folder / name).is_file():
        raise ModelUnavailableError(
            f"There is no {folder / name}. A model folder holds tokenizer.json and onnx/model.onnx."
        )
    return str(folder / name)


def _download(model: str, name: str) -> str:
    import huggingface_hub as hub

    try:
        if isinstance(cached := hub.try_to_load_from_cache(model, name), str):
            return cached
        # This fails at once without a network, where the download would retry for a long time.
        hub.get_hf_file_metadata(hub.hf_hub_url(model, name), timeout=10)
        return hub.hf_hub_download(model, name)
    except Exception as error:  # The hub's versions use HTTP libraries with unrelated errors.
        raise ModelUnavailableError(
            f"Could not download {name} of the model {model} from Hugging Face "
            f"({type(error).__name__}). Check your internet connection and the model's name, then "
            "try again: it is needed only once. Or pass model= a folder that holds the model."
        ) from None
