"""A link or an image leads nowhere. Links to the web are not followed."""

import re
import subprocess
from collections import Counter
from functools import partial
from urllib.parse import unquote, urlsplit

import lxml.html
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from cosim_helpers.course.contents import course_files
from lesson_checks.lesson import ROOT, Lesson, outputs

# What `cosim` puts beside the lessons, and where each file comes from.
_COPIED_IN = {ROOT / "notebooks" / name: source for name, source in course_files().items()}


def documents():
    """Every Markdown file and notebook that git tracks."""
    command = ["git", "ls-files", "-z", "*.md", "*.ipynb"]
    names = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def faults(lesson):
    """`cosim` copies the lessons' folder alone, so a lesson's links must stay inside it."""
    return dead_links(lesson.path, within=lesson.path.parent)


def dead_links(path, within):
    for describe, page in _pages(path):
        for _, _, address, _ in page.iterlinks():
            if problem := _problem(address, path, within):
                yield describe(f"the link to {address} {problem}")


def addresses(path):
    return {address for _, page in _pages(path) for _, _, address, _ in page.iterlinks()}


def rendered(markdown):
    page = lxml.html.fragment_fromstring(markdown2html_mistune(markdown), create_parent=True)
    for pilcrow in page.find_class("anchor-link"):
        pilcrow.drop_tree()
    return page


def _pages(path):
    """The rendered parts of a document, each with a function that words its faults."""
    if path.suffix != ".ipynb":
        return [(lambda fault: f"{path.name}: {fault}", rendered(path.read_text(encoding="utf-8")))]
    lesson = Lesson(path)
    pages = [(index, rendered(text)) for index, text in lesson.prose().items()]
    for index, output in outputs(lesson.saved.cells):
        data = output.get("data", {})
        if "text/markdown" in data:
            pages.append((index, rendered(data["text/markdown"])))
        if "<a " in data.get("text/html", ""):
            pages.append((index, lxml.html.fromstring(data["text/html"])))
    return [(partial(lesson.fault, index), page) for index, page in pages]


def _problem(address, source, within):
    link = urlsplit(address)
    if link.scheme in ("http", "https", "mailto", "data"):
        return ""
    target = (source.parent / unquote(link.path) if link.path else source).resolve()
    if not target.is_relative_to(within.resolve()):
        return f"leaves the folder {within.name}"
    target = _COPIED_IN.get(target, target)
    if not target.exists():
        return "leads to no file"
    has_headings = target.suffix in (".md", ".ipynb")
    if link.fragment and has_headings and unquote(link.fragment) not in _anchors(target):
        return "leads to no heading"
    return ""


def _anchors(path):
    """Jupyter keeps a heading's case and punctuation in its anchor; GitHub keeps neither."""
    repeats = Counter()
    for _, page in _pages(path):
        yield from page.xpath(".//a/@id | .//a/@name")
        for heading in page.iter("h1", "h2", "h3", "h4", "h5", "h6"):
            anchor = heading.text_content().strip().replace(" ", "-")
            if path.suffix == ".md":
                slug = re.sub(r"[^\w-]", "", anchor.lower())
                anchor = f"{slug}-{repeats[slug]}" if repeats[slug] else slug
                repeats[slug] += 1
            yield anchor
