import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosim_helpers import chunks, datasets, words

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
BANS = [f"keep {count} dogs in the flat" for count in range(100, 125)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Dr. Lee met Mrs. J. R. Hartley in the U.S. Senate.",
        "Bring fruit, e.g. Cox apples, pears etc. and approx. 3.5 kg of No. 10 flour.",
        "See Fig. 3 and Smith et al. (2020) on www.example.org.",
        '"Stop!" Tom said, and ... Well, he did.',
        "Type `print(1). Then` to fail.",
        "Sie kam am 3. Mai zurück.",
        "Is it so (as she says)?",
        "Tea came from China.[12]",
    ],
)
@pytest.mark.parametrize("width", [12, 25, 200])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_sentence_is_never_cut(sentence, width, newline):
    lines = textwrap.wrap(sentence, 200 if "`" in sentence else width, break_long_words=False)
    wrapped = newline.join(lines)
    assert chunks(f"It rained. {wrapped} We left.", 1) == ["It rained.", wrapped, "We left."]


def test_other_scripts_have_sentences_too():
    assert chunks("猫吃鱼。狗吃肉！", 3) == ["猫吃鱼。", "狗吃肉！"]
    assert chunks("यह घर है। वह पेड़ है।", 3) == ["यह घर है।", "वह पेड़ है।"]


def test_sentences_are_packed_up_to_the_size():
    assert chunks("One two. Three four. Five six.", 4) == ["One two. Three four.", "Five six."]
    assert chunks("") == chunks(" ...\n\n---\n") == []


@pytest.mark.parametrize(
    "whole",
    [
        "Try this:\n\n    x = 1  # One. Two.\n\n    print(x)",
        "Try this:\n\n```python\n# One. Two.\n\n- x\n```",
        'def f():\n    """One. Two.\n\n    Three. Four.\n    """\n\n    return 1',
        "Either way,\n\n    f(1)\n\ngives the same.",
        "# Rent\n\nIt is due on Monday.",
        "Rent\n\nIt is due on Monday.",
        "The page ends in the middle\n\nof this sentence.",
    ],
)
def test_code_and_headings_stay_with_their_sentences(whole):
    assert chunks(f"It rained.\n\n{whole}\n\nWe left.", 1) == ["It rained.", whole, "We left."]


def test_indented_prose_is_not_code():
    found = chunks("\tIt rained. We left.\n\tThey stayed. It cleared.", 2)
    assert [words(chunk)[-1] for chunk in found] == ["rained", "left", "stayed", "cleared"]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
@pytest.mark.parametrize(
    "item",
    ["- {ban}", "  • {ban};", "{n}. {Ban}.", "({letter}) {ban}; or", "4.{n} {ban}", "{Ban}."],
)
def test_every_item_of_a_long_list_keeps_its_lead_in(item, gap):
    items = [
        item.format(ban=ban, Ban=ban.capitalize(), n=n, letter=chr(96 + n))
        for n, ban in enumerate(BANS, 1)
    ]
    listed = gap.join(["The tenant must not:", *items])
    found = chunks(f"Rent is due.\n\n{listed}\n\n# Bins\n\n{'They go out. ' * 20}", 30)
    for each in items:
        (chunk,) = [chunk for chunk in found if each.strip() in chunk]
        assert chunk.count("The tenant must not:") == 1
    assert all("dogs" in chunk for chunk in found if "must not" in chunk)
    assert max(len(words(chunk)) for chunk in found) <= 30


def test_an_inner_list_keeps_both_lead_ins_and_an_item_stays_whole():
    text = (
        "You must not:\n(a) keep:\n(i) a dog\n(ii) a cat\n(b) smoke. Candles are fine.\n\n"
        "You may:\n(a) sing\n(b) dance\n\nBins go out. Rent is due."
    )
    assert chunks(text, 1) == [
        "You must not:\n(a) keep:\n(i) a dog",
        "You must not:\n(a) keep:\n(ii) a cat",
        "You must not:\n(b) smoke. Candles are fine.",
        "You may:\n(a) sing",
        "You may:\n(b) dance",
        "Bins go out.",
        "Rent is due.",
    ]


def test_a_later_clause_does_not_inherit_an_earlier_lead_in():
    text = "1. Rent is due.\n2. You must not:\n(a) smoke;\n(b) sing.\n3. Keep the garden tidy."
    assert chunks(text, 1)[-2:] == ["2. You must not:\n(b) sing.", "3. Keep the garden tidy."]
    text = "You must not:\n- smoke\n- sing\nYou may:\n- cook\n- read"
    assert chunks(text, 1)[-2:] == ["You may:\n- cook", "You may:\n- read"]


def test_a_long_sentence_stays_whole_until_it_is_no_sentence():
    assert chunks("so " * 400, 100) == [("so " * 400).strip()]
    hundred = ("so " * 100).strip()
    assert chunks("so " * 500, 100) == [f"{hundred} …", *[f"… {hundred} …"] * 3, f"… {hundred}"]


@seeded
@given(
    st.lists(
        st.sampled_from(
            ["a", "Be", "Dr.", ". ", ":", " ", "\n", "\n\n", "    ", "- ", "1. ", "```", "# ", "。"]
        )
    ).map(" ".join),
    st.integers(1, 6),
)
def test_no_word_is_lost_or_moved(text, size):
    found = chunks(text, size)
    remaining = (word for chunk in found for word in words(chunk))
    assert all(word in remaining for word in words(text))
    assert all(line in text for chunk in found for line in chunk.splitlines())


def test_the_faq_is_cut_only_after_a_stop_or_a_paragraph():
    for answer in datasets.faq()["answer"]:
        for chunk in chunks(answer):
            last_line = chunk.splitlines()[-1]
            assert f"{last_line}\n\n" in f"{answer}\n\n" or last_line.rstrip(")”")[-1] in ".?!"


def test_bad_input_is_refused():
    with pytest.raises(TypeError, match="one text"):
        chunks(["a"])
    with pytest.raises(ValueError, match="size must"):
        chunks("a", 0)


def test_an_example_stays_with_the_sentence_that_announces_it():
    text = "It is easy. Use a slice, e.g.\n\n    backwards = items[::-1]"
    assert chunks(text, size=3) == ["It is easy.", text.removeprefix("It is easy. ")]
