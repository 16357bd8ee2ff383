import hashlib
import os
import socket
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from cosim_helpers import TOKEN_LIMIT, ModelUnavailableError, count_tokens, embed
from cosim_helpers.language import embeddings

SENTENCES = ["The cat sleeps on the sofa.", "A kitten naps on a couch.", "Interest rates rose."]
REPORT_SHAPE = """
from cosim_helpers import ModelUnavailableError, embed
try:
    print(embed(["hello"]).shape)
except ModelUnavailableError as error:
    print(error)
"""


def run_python(script, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "HF_HUB_OFFLINE"}
    return subprocess.run(
        [sys.executable, "-c", script],
        env=inherited | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"} | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
    )


def empty_cache(folder):
    return {"HF_HOME": str(folder), "HF_HUB_CACHE": str(folder / "hub")}


@pytest.fixture
def model_folder():
    embed("Fetch the model.")
    return Path(embeddings._model_file(embeddings.DEFAULT_MODEL, "tokenizer.json")).parent


@pytest.fixture
def local_hub(model_folder):
    """The address of a stand-in for Hugging Face, and the list of requests that it has had."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            return super().translate_path(path.partition("/resolve/main")[2] or "/missing")

        def end_headers(self):
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            super().end_headers()

        def log_message(self, *_):
            requests.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=model_folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


@pytest.mark.model
def test_cosines_match_sentence_transformers():
    vectors = embed(SENTENCES)
    assert vectors.shape == (3, 384)
    assert vectors.dtype == np.float32
    # From sentence-transformers 6.3 with sentence-transformers/all-MiniLM-L6-v2.
    assert vectors @ vectors[0] == pytest.approx([1.0, 0.72608, -0.01809], abs=1e-4)


@pytest.mark.model
def test_a_vector_does_not_depend_on_its_batch():
    texts = [*SENTENCES, "", "tea " * 600, *(f"room {n}" for n in range(300))]
    vectors = embed(texts)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-6)
    for position in [0, 1, 2, 3, 4, 5, 304]:
        assert embed(texts[position]) == pytest.approx(vectors[position], abs=1e-6)


@pytest.mark.model
@pytest.mark.parametrize("filler", [130, TOKEN_LIMIT - 3, TOKEN_LIMIT - 2, 600])
def test_the_last_word_of_a_long_text_counts(filler):
    first, second = embed(["tea " * filler + ending for ending in ("volcano", "piano")])
    assert abs(first - second).max() > 1e-4


@pytest.mark.model
def test_a_long_text_is_about_its_end_as_well_as_its_start():
    start, end = "Cats purr and chase mice. " * 45, "The bank raised interest rates. " * 45
    assert count_tokens(start) > TOKEN_LIMIT
    whole, only_start, query = embed([start + end, start, "monetary policy"])
    assert whole @ query > only_start @ query + 0.15


@pytest.mark.parametrize(("size", "count"), [(0, 1), (254, 1), (255, 2), (508, 2), (509, 3)])
def test_pieces_fit_and_keep_every_token(size, count):
    pieces = embeddings._pieces([-1, *range(size), -2])
    assert len(pieces) == count
    assert all(len(p) <= TOKEN_LIMIT and (p[0], p[-1]) == (-1, -2) for p in pieces)
    assert [token for piece in pieces for token in piece[1:-1]] == list(range(size))


@pytest.mark.model
def test_tokens_are_counted_without_cutting_or_padding():
    assert [count_tokens("tea " * n) for n in (0, 1, 1000)] == [2, 3, 1002]


@pytest.mark.model
def test_any_collection_of_any_texts():
    expected = embed(SENTENCES)
    for texts in (iter(SENTENCES), np.array(SENTENCES), pd.Series(SENTENCES, index=[5, 4, 3])):
        assert embed(texts) == pytest.approx(expected, abs=1e-6)
    assert embed([]).shape == (0, 384)
    assert np.isfinite(embed(["我喝茶 😀", "half \ud83d", "\0", " "])).all()


@pytest.mark.model
def test_a_local_folder_gives_the_same_vectors(model_folder):
    for model in (model_folder, str(model_folder)):
        assert embed(SENTENCES, model=model) == pytest.approx(embed(SENTENCES), abs=1e-6)


@pytest.mark.model
def test_first_use_shows_progress_and_later_uses_are_silent_and_offline(local_hub, tmp_path):
    address, requests = local_hub
    settings = empty_cache(tmp_path) | {"HF_ENDPOINT": address, "TQDM_POSITION": "-1"}
    first = run_python(REPORT_SHAPE, HF_HUB_DISABLE_PROGRESS_BARS="0", **settings)
    assert first.stdout.strip() == "(1, 384)"
    assert "100%" in first.stderr
    requests.clear()
    second = run_python(REPORT_SHAPE, **settings)
    assert (second.stdout.strip(), second.stderr, requests) == ("(1, 384)", "", [])


@pytest.mark.model
def test_no_network_gives_one_plain_message(tmp_path):
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{never_listening.getsockname()[1]}"
        result = run_python(REPORT_SHAPE, HF_ENDPOINT=address, **empty_cache(tmp_path))
    assert "Check your internet connection" in result.stdout
    assert result.stderr == ""


@pytest.mark.model
def test_a_folder_without_a_sound_model_is_named(tmp_path, model_folder):
    with pytest.raises(ModelUnavailableError, match=r"no .*tokenizer\.json"):
        embed("hello", model=tmp_path)
    (tmp_path / "tokenizer.json").write_text("damaged")
    with pytest.raises(ModelUnavailableError, match=r"tokenizer\.json is damaged"):
        embed("hello", model=tmp_path)
    (tmp_path / "tokenizer.json").write_bytes((model_folder / "tokenizer.json").read_bytes())
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx" / "model.onnx").write_text("damaged")
    with pytest.raises(ModelUnavailableError, match=r"model\.onnx is damaged"):
        embed("hello", model=tmp_path)


@pytest.mark.parametrize("package", ["huggingface_hub", "onnxruntime", "tokenizers"])
def test_a_missing_package_gives_the_install_command(package, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ModelUnavailableError, match=r"pip install .*\[embeddings\]"):
        embed("hello", model=tmp_path)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (None, "text 0 is None"),
        (b"bytes", "text 0 is b'bytes'"),
        (["fine", float("nan")], "text 1 is nan"),
        ([["a", "b"]], "must be a string"),
        ({"essay.txt": "Words."}, "values"),
        (pd.DataFrame({"text": ["Words."]}), "one column"),
    ],
)
def test_only_texts_are_accepted(texts, message):
    with pytest.raises(ValueError, match=message):
        embed(texts)
