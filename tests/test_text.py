import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

from cosim_helpers import passages
from cosim_helpers.language.words import word_spans, words

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
AWKWARD = "aBz7 \n\t.,-_\"(’'éßİΣς茶水のकाि\u0301\u0323\u00ad\u200b\u200dﬁＡ한"
awkward_text = st.text(AWKWARD, max_size=60)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (" \n…!? 🙂 ❤️ \u0301", []),
        ("Plan B, I think: x + 2", ["plan", "b", "i", "think", "x", "2"]),
        ("я и ты", ["я", "и", "ты"]),
        ("well-known snake_case _stress_", ["well", "known", "snake", "case", "stress"]),
        ("one\u00a0two\u3000three\r\nfour—five", ["one", "two", "three", "four", "five"]),
        ("'tis ‘quoted’, the dogs' rock'n'roll", ["tis", "quoted", "the", "dogs", "rock'n'roll"]),
        ("猫吃鱼。𠮷", ["猫", "吃", "鱼", "𠮷"]),
        ("用Python写3行", ["用", "python", "写", "3", "行"]),
        ("ねこが魚を", ["ねこが", "魚", "を"]),
        ("한국어 수업", ["한국어", "수업"]),
        ("Python™ ½", ["python", "1", "2"]),
    ],
)
def test_what_counts_as_a_word(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("word", ["किताब", "हिन्दी", "বাংলা", "தமிழ்", "كِتَاب", "שָׁלוֹם", "ข้าว", "ọ̀rọ̀"])
def test_marks_stay_with_their_letter(word):
    assert words(f"({word})") == [unicodedata.normalize("NFC", word)]


def test_words_that_differ_by_a_mark_stay_different():
    assert len(set(words("दिन दीन दान cote côte côté"))) == 6


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("STRASSE Straße", "strasse strasse"),
        ("ΟΔΌΣ οδός", "οδόσ οδόσ"),
        ("İzmir", "izmir"),
        ("oﬃce ＷＩＤＥ 𝐁𝐨𝐥𝐝", "office wide bold"),
        ("\u2f55", "火"),  # PDFs often hold the look-alike radical in place of the character.
        ("ｶﾞｽ", "ガス"),
        ("Vie\u0302\u0323t Vie\u0323\u0302t", "việt việt"),
        ("cafe\u200d\u0301", "café"),
        *[(f"Don{mark}t", "don't") for mark in "'’‘ʼ´＇"],
        *[(f"{c}co{c}sine{c} it{c}'{c}s", "cosine it's") for c in "\u00ad\u200b\u200c\u200e\ufeff"],
    ],
)
def test_ways_of_typing_a_word_give_one_spelling(typed, plain):
    assert words(typed) == plain.split()


@seeded
@given(awkward_text, st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_unicode_form_and_case_do_not_matter(text, form):
    assert words(unicodedata.normalize(form, text).upper()) == words(text)


@seeded
@given(awkward_text | st.text())
def test_spans_agree_with_words_and_point_at_the_original(text):
    spans = word_spans(text)
    assert [word for word, _, _ in spans] == words(text)
    assert all(word in words(text[start:end]) for word, start, end in spans)
    assert [span[1:] for span in spans] == sorted(span[1:] for span in spans)


def test_spans_hold_where_folding_changes_the_length():
    text = "Maße, ﬁne cafe\u0301 co\u00adsine!"
    assert [(word, text[start:end]) for word, start, end in word_spans(text)] == [
        ("masse", "Maße"),
        ("fine", "ﬁne"),
        ("café", "cafe\u0301"),
        ("cosine", "co\u00adsine"),
    ]


def test_words_serves_as_a_scikit_learn_tokenizer():
    vectorizer = CountVectorizer(tokenizer=words, token_pattern=None, ngram_range=(2, 2))
    assert list(vectorizer.fit(["I can’t go"]).get_feature_names_out()) == ["can't go", "i can't"]


def test_passages_keep_case_and_punctuation():
    text = '"Stop!" she said.\n(He did not.)'
    assert passages(text, size=3, step=3) == ['"Stop!" she said.', "(He did not.)"]
    assert passages("猫吃鱼。狗吃肉。", size=3, step=3) == ["猫吃鱼。", "狗吃肉。"]


def test_the_last_passage_is_moved_back():
    assert passages("a b c d e f g", size=4, step=2) == ["a b c d", "c d e f", "d e f g"]


def test_the_step_is_half_the_size_by_default():
    assert passages("a b c d e f", size=np.int64(4)) == ["a b c d", "c d e f"]
    assert passages("a b", size=1) == ["a", "b"]


def test_a_short_text_is_one_passage_and_an_empty_one_none():
    assert passages("Short, isn't it?\n") == ["Short, isn't it?"]
    assert passages("") == passages(" ... ") == []


@seeded
@given(awkward_text, st.integers(1, 6), st.integers(1, 6))
def test_passages_are_full_windows_that_cover_every_word(text, one, other):
    step, size = sorted([one, other])
    everything = words(text)
    firsts = {max(min(at, len(everything) - size), 0) for at in range(0, len(everything), step)}
    found = passages(text, size, step)
    assert [words(part) for part in found] == [everything[at : at + size] for at in sorted(firsts)]
    assert all(part in text for part in found)


@pytest.mark.parametrize(
    ("size", "step", "message"),
    [(0, 1, "size must"), (2.5, 1, "size must"), (3, -1, "step must"), (3, 4, "skip words")],
)
def test_impossible_windows_are_refused(size, step, message):
    with pytest.raises(ValueError, match=message):
        passages("a b c", size, step)


@pytest.mark.parametrize("function", [words, word_spans, passages])
@pytest.mark.parametrize("value", [["a", "b"], {"a.txt": "b"}, None, b"bytes"])
def test_anything_but_one_text_is_refused(function, value):
    with pytest.raises(TypeError, match=f"one text.*{type(value).__name__}"):
        function(value)
