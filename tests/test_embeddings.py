import warnings

import numpy as np
import pandas as pd
import pytest

from cosim_helpers import TOKEN_LIMIT, count_tokens, embed
from cosim_helpers.language import embeddings, model

SENTENCES = ["The cat sleeps on the sofa.", "A kitten naps on a couch.", "Interest rates rose."]


@pytest.fixture(autouse=True)
def nothing_remembered():
    embeddings._remembered.clear()


@pytest.fixture
def rows_run(monkeypatch):
    """The number of pieces in each batch that reaches the model."""
    counts, run = [], embeddings._token_sums
    monkeypatch.setattr(
        embeddings, "_token_sums", lambda session, ids: counts.append(len(ids)) or run(session, ids)
    )
    return counts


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
        embeddings._remembered.clear()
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
    pieces = embeddings._pieces(np.array([-1, *range(size), -2]))
    assert len(pieces) == count
    assert all(len(p) <= TOKEN_LIMIT and (p[0], p[-1]) == (-1, -2) for p in pieces)
    assert [token for piece in pieces for token in piece[1:-1]] == list(range(size))


@pytest.mark.model
def test_tokens_are_counted_without_cutting_or_padding():
    assert [count_tokens("tea " * n) for n in (0, 1, 1000)] == [2, 3, 1002]


@pytest.mark.model
@pytest.mark.filterwarnings("ignore:The model cannot read")
def test_any_collection_of_any_texts():
    expected = embed(SENTENCES)
    for texts in (iter(SENTENCES), np.array(SENTENCES), pd.Series(SENTENCES, index=[5, 4, 3])):
        assert embed(texts) == pytest.approx(expected, abs=1e-6)
    assert embed([]).shape == (0, 384)
    assert np.isfinite(embed(["我喝茶 😀", "half \ud83d", "\0", " "])).all()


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


@pytest.mark.model
def test_slicing_a_long_text_changes_no_token():
    tokenizer = model.load_tokenizer(model.DEFAULT_MODEL)
    texts = ["", "Unbelievably, it's naïve.\n" * 900, "猫吃鱼。" * 3000, "x" * 9000 + " y", " "]
    found = [ids.tolist() for ids in embeddings._tokens(tokenizer, texts)]
    assert found == [tokenizer.encode(text).ids for text in texts]


@pytest.mark.model
def test_no_text_is_embedded_twice(rows_run):
    first = embed(SENTENCES * 2)
    expected = first[:3].copy()
    first[:] = 0
    assert (embed([*SENTENCES, "One more."])[:3] == expected).all()
    assert sum(rows_run) == 4


@pytest.mark.model
def test_the_least_recently_used_text_is_forgotten(rows_run, monkeypatch):
    monkeypatch.setattr(embeddings, "_MOST_REMEMBERED", 2)
    for text in "abacab":
        embed(text)
    assert sum(rows_run) == 4


@pytest.mark.model
def test_only_long_work_shows_progress(capsys, monkeypatch):
    monkeypatch.setattr(embeddings, "_TOKENS_WORTH_PROGRESS", 30)
    embed("A short one.")
    assert capsys.readouterr().err == ""
    embed(["tea " * 8, "tea " * 28])
    assert capsys.readouterr().err == "\rEmbedding: 0%\rEmbedding: 25%\rEmbedding: 100%\n"


@pytest.mark.model
@pytest.mark.parametrize("texts", [["😀", "😭"], ["😀!!"], ["ฉันกินข้าว"], ["我喝茶"]])
def test_unreadable_texts_bring_one_warning_that_quotes_none(texts):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        embed(["", "Great 😀", "?!"])
        assert not caught
        assert len(embed([*texts, "Tea."])) == len(texts) + 1
        embed(texts)
    (warning,) = caught
    assert "cannot read" in str(warning.message)
    assert str(warning.message).isascii()
