import math
import random
import textwrap
import tracemalloc
from functools import cache
from pathlib import Path

import pytest

from cosim_helpers import datasets, passages, read_texts, words
from cosim_helpers.language.copies import find_copies

SEEDS = range(3)
DECLARATION = (
    "I declare that what follows is my own work and that nobody else wrote any part of it for me. "
    "{} Every book and website that I drew on is named at the end, and I accept that the school "
    "may check my essay against others and withhold my mark if this statement turns out untrue."
)
CITATIONS = "\n".join(
    [
        "Anon. (1611). The second book of the kings of Israel and Judah. London: Robert Barker.",
        "Python Software Foundation (2023). Questions that are often asked about design.",
        "Python Software Foundation (2022). A guide to sorting lists by more than one key.",
        "County record office (1987). Maps of the parish before and after the railway came.",
    ]
)


def runs(text, size=3):
    tokens = words(text)
    return {tuple(tokens[i : i + size]) for i in range(len(tokens) - size + 1)}


@cache
def paragraphs():
    """Prose from the bundled guides, with no paragraph that repeats another."""
    seen, kept = set(), []
    for text in [*datasets.faq()["answer"], *datasets.howto()["text"]]:
        for block in text.split("\n\n"):
            if not block.startswith(" ") and (own := runs(block, 8)) and seen.isdisjoint(own):
                seen |= own
                kept.append(block)
    return kept


class Pile:
    """Innocent essays, and unused prose to plant in them."""

    def __init__(self, seed, count=30, size=300):
        self.chance = random.Random(seed)
        self.supply = iter(self.chance.sample(paragraphs(), len(paragraphs())))
        self.texts = {f"{number:03}": self.prose(size) for number in range(count)}

    def prose(self, size):
        text = next(self.supply)
        while len(text.split()) < size:
            text += "\n\n" + next(self.supply)
        return text

    def some(self, count, among=None):
        return tuple(sorted(self.chance.sample(list(among or self.texts), count)))

    def reworded(self, text, share):
        return " ".join(
            f"w{self.chance.randrange(10**6)}" if self.chance.random() < share else word
            for word in text.split()
        )

    def plant(self, names, text=None, edits=0):
        text = text or self.prose(80)
        for name in names:
            blocks = self.texts[name].split("\n\n")
            blocks.insert(self.chance.randrange(1, len(blocks) + 1), self.reworded(text, edits))
            self.texts[name] = "\n\n".join(blocks)
        return names

    def head(self, names, make):
        for name in names:
            self.texts[name] = f"{make(name)}\n\n{self.texts[name]}"
        return names

    def found(self, *args):
        return [finding.names for finding in find_copies(self.texts, *args)]


def test_the_sample_pile():
    essays = read_texts(Path(__file__).parents[1] / "notebooks/sample_essays/handed_in")
    assert [finding.names for finding in find_copies(essays)] == [
        ("essay_03.txt", "essay_09.txt"),
        ("essay_06.txt", "essay_12.txt"),  # Both quote one source.
        tuple(essays),
    ]


@pytest.mark.parametrize("size", [20, 150, 330, 700])
def test_the_score_is_the_cosine_of_the_best_two_windows(size):
    pile = Pile(size, 2, size)
    pile.plant(pile.texts)
    first, second = ([runs(w) for w in passages(text, 200, 100)] for text in pile.texts.values())
    best = max(len(a & b) / math.sqrt(len(a) * len(b)) for a in first for b in second)
    assert find_copies(pile.texts)[0].score == pytest.approx(best)
    assert pile.found("", best)
    assert not pile.found("", best + 0.001)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("count", [3, 5, 7, 30])
@pytest.mark.parametrize("middle", ["", "Signed by pupil{0} on {1} May."])
def test_a_declaration_is_one_finding_after_a_pair_inside_it(seed, count, middle):
    pile = Pile(seed)
    group = pile.some(count)
    pair = pile.plant(pile.some(2, group))
    pile.head(group, lambda name: DECLARATION.format(middle.format(name, int(name) % 4)))
    assert pile.found() == [pair, group]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("count", [3, 4, 5, 8, 20])
@pytest.mark.parametrize("edits", [0, 0.05])
def test_a_ring_is_one_finding(seed, count, edits):
    pile = Pile(seed)
    ring = pile.plant(pile.some(count), pile.prose(150), edits)
    assert pile.found() == [ring]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("count", [3, 25])
def test_a_ring_is_not_lost_in_the_cover_sheet_beside_it(seed, count):
    pile = Pile(seed)
    copied = pile.prose(80)
    ring = pile.head(pile.some(count), lambda name: copied)
    everyone = pile.head(pile.some(30), lambda name: DECLARATION.format(""))
    assert sorted(pile.found()) == sorted([ring, everyone])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("count", [2, 5, 30])
@pytest.mark.parametrize("how", ["whole", "partly", "reworded", "reworded alike"])
def test_the_assignment_earns_nothing(seed, count, how):
    pile = Pile(seed)
    assignment = pile.prose(120)
    alike = pile.reworded(assignment, 0.1)
    pasted = {
        "whole": lambda name: assignment,
        "partly": lambda name: assignment[: pile.chance.randrange(200, len(assignment))],
        "reworded": lambda name: pile.reworded(assignment, 0.1),
        "reworded alike": lambda name: alike,
    }
    pair = pile.plant(pile.some(2))
    quoting = pile.head(pile.some(count), pasted[how])
    assert pile.found(assignment) == [pair]
    assert find_copies(pile.texts, assignment).set_aside[quoting[0]][0].reason == "assignment"


@pytest.mark.parametrize("seed", SEEDS)
def test_an_assignment_that_was_not_given_makes_no_pair(seed):
    pile = Pile(seed)
    assignment = pile.prose(120)
    pair = pile.plant(pile.some(2))
    everyone = pile.head(pile.some(30), lambda name: pile.reworded(assignment, 0.05))
    assert pile.found() == [pair, everyone]


def pasted_in_part(pile, lengths, wrap=str):
    """Head the essays with so many words each of one assignment, and give their names."""
    assignment = pile.prose(160).lower().split()
    names = pile.some(len(lengths))
    cuts = dict(zip(names, lengths, strict=True))
    return pile.head(names, lambda name: wrap(" ".join(assignment[: cuts[name]])))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("wrap", [str, textwrap.fill])
@pytest.mark.parametrize(
    "lengths", [[150, 140, 70, 40], [150, 150, 90, 90, 60, 35], [150, 150, *range(40, 100, 3)]]
)
def test_the_two_who_pasted_most_of_an_assignment_are_no_pair(seed, wrap, lengths):
    pile = Pile(seed)
    quoting = pasted_in_part(pile, lengths, wrap)
    findings = find_copies(pile.texts)
    assert all(len(finding.names) > 2 for finding in findings)
    assert quoting in [finding.names for finding in findings]
    text = pile.texts[quoting[0]]
    reached = max(end for finding in findings for _, end in finding.places.get(quoting[0], []))
    assert len(text[:reached].split()) >= lengths[1]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("between", "size"), [("\n\n", 60), ("\n", 60), (" ", 400)])
def test_a_copy_straight_after_such_an_assignment_is_still_a_pair(seed, between, size):
    pile = Pile(seed, 8)
    assignment, copied = pile.prose(120).split(), " ".join(pile.prose(size).split()).capitalize()
    for name, length in zip(pile.texts, [120, 120, 120, 100, 80, 60, 50, 40], strict=True):
        answer = f"{copied} " * (name < "002") + pile.texts[name]
        pile.texts[name] = " ".join(assignment[:length]) + between + answer
    assert pile.found()[0] == ("000", "001")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", [0, 30])
def test_a_quotation_that_others_use_too_does_not_hide_the_copy_round_it(seed, opening):
    pile = Pile(seed, 8)
    copied = pile.prose(150).split()[:150]
    pair = pile.plant(("000", "001"), " ".join(copied))
    for name, length in [("002", 18), ("003", 30)]:
        pile.plant([name], " ".join(copied[opening : opening + length]))
    assert pile.found()[0] == pair


def test_copied_answers_show_between_a_worksheets_questions():
    pile = Pile(0, 0)
    questions, *answers = ([pile.prose(20)[:110] for _ in range(8)] for _ in range(10))
    for name, own in zip("abcdefghij", [answers[0], *answers], strict=True):
        pile.texts[name] = "\n".join(map(" ".join, zip(questions, own, strict=True)))
    assert pile.found() == [("a", "b"), tuple("abcdefghij")]


@pytest.mark.parametrize(
    "heading",
    [
        "References\n",
        "References:\r\n",
        "References: ",
        "## Works Cited\n",
        "5. BIBLIOGRAPHY\n",
        "**Bibliography**\n",
        "__Reference list:__\n",
        "  IV) references\n=====\n",
        f"References\n{CITATIONS}\nBibliography\n",
    ],
)
@pytest.mark.parametrize("size", [25, 300])
def test_references_earn_nothing(heading, size):
    pile = Pile(1, 2, size)
    pile.texts = {name: f"{text}\n{heading}{CITATIONS}" for name, text in pile.texts.items()}
    findings = find_copies(pile.texts)
    assert findings == []
    ((reason, start, end, count),) = findings.set_aside["000"]
    assert (reason, pile.texts["000"][start:end]) == ("references", heading + CITATIONS)
    assert count == len(words(heading + CITATIONS))


@pytest.mark.parametrize("ending", ["", f"\nReferences\n{CITATIONS}"])
@pytest.mark.parametrize(
    "opening", ["Contents\nIntroduction\nConclusion\nReferences", "It counts all the\nreferences."]
)
def test_an_early_line_of_references_hides_nothing(opening, ending):
    pile = Pile(2, 4)
    pair = pile.plant(pile.some(2))
    pile.texts = {name: f"{opening}\n{text}{ending}" for name, text in pile.texts.items()}
    assert pile.found() == [pair]


@pytest.mark.parametrize(
    "heading", ["Sources", "My sources:", "Sources used", "Works consulted", "Bibliography (MLA)"]
)
def test_references_under_another_heading_earn_nothing(heading):
    pile = Pile(1, 2)
    pile.texts = {name: f"{text}\n{heading}\n{CITATIONS}" for name, text in pile.texts.items()}
    assert pile.found() == []


def test_prose_under_a_heading_of_sources_is_compared():
    pile = Pile(3, 2)
    copied = DECLARATION.format("")
    pile.texts = {name: f"{text}\nSources\n{copied}" for name, text in pile.texts.items()}
    assert len(pile.found()) == 1


def test_a_paragraph_after_the_references_is_named_as_set_aside():
    pile = Pile(3, 3)
    copied = pile.prose(80)
    pile.plant(["000"], copied)
    pile.texts["001"] += f"\nReferences\n{copied}"
    findings = find_copies(pile.texts)
    assert findings == []
    assert copied in pile.texts["001"][findings.set_aside["001"][0].start :]


@pytest.mark.parametrize(
    "disguise",
    [
        str.maketrans("aceopxyisABCEHKMOPTX", "асеорхуіѕАВСЕНКМОРТХ"),
        str.maketrans("aoviupcyABEHIKMNOPTY", "αονιυρϲγΑΒΕΗΙΚΜΝΟΡΤΥ"),
        str.maketrans({"e": "e\u200b", "t": "\u200dt", "a": "а\u00ad", " ": " \ufeff"}),
        str.maketrans("aeo", "ａéо"),
    ],
)
def test_a_disguised_copy_is_found_and_placed(disguise):
    pile = Pile(4, 4)
    copied = DECLARATION.format("Nobody Helped Me.")
    pile.plant(["000"], copied)
    pile.plant(["002"], copied.translate(disguise))
    (finding,) = find_copies(pile.texts)
    assert finding.names == ("000", "002")
    assert " ".join(copied.split()) in finding.wording
    marked = [pile.texts["002"][start:end] for start, end in finding.places["002"]]
    assert words(" ".join(marked)) == words(copied.translate(disguise))


@pytest.mark.parametrize("alphabet", ["абвгдежзиклмнопрстуфхцчшщы", "αβγδεζηθικλμνξοπρστυφχψωάέ"])
def test_essays_in_other_alphabets_are_compared_as_any_others(alphabet):
    pile = Pile(5, 8)
    pile.plant(pile.some(2))
    letters = str.maketrans("abcdefghijklmnopqrstuvwxyz", alphabet)
    other = {name: text.lower().translate(letters) for name, text in pile.texts.items()}
    (english,), (finding,) = find_copies(pile.texts), find_copies(other)
    assert finding.names == english.names
    assert finding.score == pytest.approx(english.score, abs=0.01)
    assert finding.wording.split(" … ")[0] in other[finding.names[0]] + other[finding.names[1]]


def test_identical_essays_score_one():
    pile = Pile(6, 0)
    twice, thrice = pile.prose(20), pile.prose(500)
    findings = find_copies({"a": thrice, "b": twice, "c": thrice, "d": twice, "e": thrice})
    assert [(f.names, f.score) for f in findings] == [(("b", "d"), 1), (("a", "c", "e"), 1)]


def test_tiny_essays_are_named_and_never_flagged():
    title = "Why the families left the valley"
    findings = find_copies({"a": "", "b": " \n", "c": title, "d": title, "e": "😀"})
    assert findings == find_copies({}) == find_copies({"a": DECLARATION}) == []
    assert [parts[0].reason for parts in findings.set_aside.values()] == ["too short"] * 5


@pytest.mark.parametrize("seed", SEEDS)
def test_stock_phrases_flag_nobody(seed):
    pile = Pile(seed, size=150)
    for phrase in [
        "In this essay I am going to discuss",
        "On the other hand it could be argued that",
        "There are many reasons for this",
        "Taking all of this into account I believe that",
        "One of the most important things is",
        "This clearly shows us that",
    ]:
        pile.plant(pile.some(12), phrase)
    assert pile.found() == []


def test_memory_grows_in_step_with_the_pile():
    def peak(count):
        pile = Pile(7, count, 60)
        pile.head(pile.texts, DECLARATION.format)
        tracemalloc.start()
        try:
            assert tuple(pile.texts) in pile.found()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(200) < 6 * peak(50)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["my_folder"], "read_texts"),
        ([["one", "two"]], "dictionary"),
        ([{"a.txt": None}], "a.txt"),
        ([{}, 0.2], "threshold=0.2"),
        ([{}, {"task.txt": "Explain"}], "assignment must be one text"),
        *(([{}, "", bad], "from 0 to 1") for bad in [15, -1, math.nan, "0.2", True]),
    ],
)
def test_bad_input_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        find_copies(*arguments)
