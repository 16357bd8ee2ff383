"""The manual's examples run, and its lists agree with the course."""

import doctest
import re

import nbformat
import pytest
from lesson_checks import links
from lesson_checks.lesson import ROOT, course, mark, outputs

import cosim_helpers
from cosim_helpers import datasets, drawing, explorer, practice
from tools.refresh_outputs import executed

PAGES = {path.name: path.read_text("utf-8") for path in sorted(ROOT.glob("docs/reference*.md"))}
REFERENCE = "\n".join(PAGES.values())
EXAMPLES = [
    pytest.param(
        section, id=section.split("\n")[0], marks=[pytest.mark.model] * ("embed(" in section)
    )
    for section in REFERENCE.split("\n## ")
    if ">>>" in section
]
GLOSSARY = re.findall(
    r"(?m)^\| (.+?) \| .+ \| (\[\d\d\].+) \|$",
    (ROOT / "notebooks/glossary.md").read_text("utf-8").partition("## Words")[2],
)


@pytest.mark.parametrize("section", EXAMPLES)
def test_the_references_examples_run(section, monkeypatch):
    monkeypatch.chdir(ROOT / "notebooks")
    examples = doctest.DocTestParser().get_doctest(section, {}, "reference", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_examples_of_a_lesson_run_as_a_notebook():
    blocks = re.findall(r"(?s)```python\n(.*?)```", PAGES["reference_writing.md"])
    blocks.append(
        "mean.check(sum)\nmean.check(np.mean)\nexplore(find, NO_PICTURE, query=Text('flour'))"
    )
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, blocks)])
    shown = [output for _, output in outputs(executed(notebook, ROOT / "notebooks").cells)]

    def marked(key):
        return [mark(output)[key] for output in shown if key in mark(output)]

    assert marked("status") == ["untouched", "right", "known_mistake", "right"]
    assert marked("explorer") == ["drawn"] * 4
    assert (len(marked("question")), len(marked("revealed"))) == (4, 1)
    *_, private, public = (str(output) for output in shown if "explorer" in mark(output))
    assert "bread.txt" in public
    assert "bread.txt" not in private


def test_the_reference_has_every_public_name():
    loaders = [
        name
        for name, value in vars(datasets).items()
        if getattr(value, "__module__", "") == datasets.__name__ and not name.startswith("_")
    ]
    modules = [cosim_helpers, drawing, explorer, practice]
    names = [*loaders, *(name for module in modules for name in module.__all__)]
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", REFERENCE))
    assert [name for name in names if not re.search(rf"\b{name}\b", code)] == []


def test_the_reference_links_to_every_credit():
    credits = [*ROOT.glob("cosim_helpers/**/README.md"), *ROOT.glob("notebooks/*/README.md")]
    names = [path.relative_to(ROOT).as_posix() for path in credits]
    assert [name for name in names if f"(../{name})" not in REFERENCE] == []


def test_each_lesson_that_the_glossary_names_has_the_term():
    prose = {lesson.path.name: "\n".join(lesson.prose().values()).lower() for lesson in course()}
    assert len(GLOSSARY) > 100
    absent = [
        (terms, file)
        for terms, lessons in GLOSSARY
        for file in re.findall(r"\((.+?)\)", lessons)
        if not any(term.strip("`") in prose[file] for term in terms.lower().split(", "))
    ]
    assert absent == []


def test_the_first_lesson_links_to_every_other():
    first, *others = course()
    assert {lesson.path.name for lesson in others} - links.addresses(first.path) == set()
