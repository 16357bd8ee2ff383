"""The manual's examples run, and its lists agree with the course."""

import doctest
import re

import pytest
from lesson_checks import links
from lesson_checks.lesson import ROOT, course

import cosim_helpers

REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
EXAMPLES = [
    pytest.param(
        section, id=section.split("\n")[0], marks=[pytest.mark.model] * ("embed(" in section)
    )
    for section in REFERENCE.split("\n## ")
    if ">>>" in section
]


@pytest.mark.parametrize("section", EXAMPLES)
def test_the_references_examples_run(section, monkeypatch):
    monkeypatch.chdir(ROOT / "notebooks")
    examples = doctest.DocTestParser().get_doctest(section, {}, "reference.md", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_reference_has_every_public_name():
    assert [
        name for name in cosim_helpers.__all__ if not re.search(rf"\b{name}\b", REFERENCE)
    ] == []


def test_the_readme_lists_each_lesson_with_its_own_title_and_minutes():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    unlisted = []
    for lesson in course():
        text = lesson.saved.cells[0].source
        title, minutes = text.splitlines()[0][2:], re.search(r"About (\d+) minutes", text)[1]
        link = f"[{title}](notebooks/{lesson.path.name})"
        if not re.search(rf"\| {re.escape(link)} \|.*\| {minutes} \|", readme):
            unlisted.append(f"| {link} | ... | {minutes} |")
    assert unlisted == []


def test_the_first_lesson_links_to_every_other():
    first, *others = course()
    assert {lesson.path.name for lesson in others} - links.addresses(first.path) == set()
