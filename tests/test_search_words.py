import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosim_helpers.language.search import search_word_spans, search_words

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("Darwin", "Darwin’s finches"),
        ("Darwin", "as Darwin¹ wrote"),
        ("eau", "de l'eau"),
        ("acqua", "dell’acqua"),
        ("Istanbul", "İstanbul'da"),
        ("dont", "Don't"),
        ("obrien", "O'Brien"),
        ("hawaii", "Hawaiʻi"),
        ("b", "plan B's flaw"),
        ("km", "100km"),
        ("creme brulee", "Crème brûlée"),
        ("crème", "creme"),
        ("soren lodz strasse oeuvre aether", "Søren Łódź Straße œuvre Æther"),
        ("dong viet kirmizi", "đồng Việt kırmızı"),
        ("οδος", "οδός"),
        ("елка", "ёлка"),
        ("שלום", "שָׁלוֹם"),
        ("كتاب", "كِتَـاب"),
        ("ねこ", "うちのねこがすき"),
        ("コーヒー", "アイスコーヒーを"),
        ("python", "Pythonで"),
        ("ข้าว", "ฉันกินข้าวทุกวัน"),
        ("น้ำ", "ดื่มน้ำเย็น"),
        ("학교 물", "학교에서 물을"),
    ],
)
def test_a_word_that_can_be_seen_is_found(query, text):
    assert set() < set(search_words(query)) <= set(search_words(text))


@pytest.mark.parametrize(
    ("one", "other"),
    [("दिन", "दान"), ("かき", "かぎ"), ("ปู่", "ปี"), ("мой", "мои"), ("Darwin's", "Newton's")],
)
def test_different_words_stay_different(one, other):
    assert not set(search_words(one)) & set(search_words(other))


@pytest.mark.parametrize(
    ("query", "text", "marked"),
    [("creme", "la Crème!", "Crème"), ("ねこ", "うちのねこが", "ねこ"), ("ガス", "ﾉｶﾞｽﾄ", "ｶﾞｽ")],
)
def test_a_span_is_the_word_as_it_was_typed(query, text, marked):
    assert [text[a:b] for word, a, b in search_word_spans(text) if word == query] == [marked]


@seeded
@given(st.text("aB7 .'’ʻéßœ茶のがｶﾞー한น้ำकि\u0301\u200b½", max_size=30) | st.text())
def test_spans_agree_with_the_words(text):
    spans = search_word_spans(text)
    assert [word for word, _, _ in spans] == search_words(text)
    assert all(word and 0 <= start < end <= len(text) for word, start, end in spans)
    assert [start for _, start, _ in spans] == sorted(start for _, start, _ in spans)
