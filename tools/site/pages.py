"""Turn a copy of the course into Sphinx's source: its pages, their links and the menu."""

import json
import os
import re
import shutil
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from cosim_helpers.course import contents, notebook
from cosim_helpers.course.progress import progress
from tools.site import ROOT
from tools.site.cells import for_the_website, is_checked_in_the_page, page_cells

MANUAL = ["README.md", "notebooks/*.md", "docs/*.md", "CONTRIBUTING.md", "CHANGELOG.md"]
_CODE_OR_LINK = re.compile(r"(?s:(`+).*?\1)|(?<!!)\[([^\[\]]+)\]\(([^):#]+)(#[^)]*)?\)")


def prepare(source: Path, files: Path) -> list[str]:
    """Rewrite the pages in place, and return their names."""
    shutil.copy(source / "teaching" / contents.ASSIGNMENT, source / "notebooks")
    home = (source / "docs/index.md").rename(source / "index.md")
    lessons = [source / "notebooks" / lesson.file for lesson in contents.lessons()]
    manual = [path for pattern in MANUAL for path in sorted(source.glob(pattern))]
    credits = sorted(source.glob("*/**/README.md"))
    pages = {home, *lessons, *manual, *credits}

    for path in lessons:
        lesson = notebook.parse(path.read_bytes())
        lesson["cells"] = list(page_cells(path, files))
        for cell in lesson["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = relinked(cell["source"], path, source, pages)
        path.write_bytes(notebook.serialise(lesson))
    for path in pages - {*lessons}:
        (cell,) = for_the_website([{"cell_type": "markdown", "source": path.read_text("utf-8")}])
        text = relinked(cell["source"], path, source, pages)
        if path == home:
            text = text.replace("<!-- lessons -->", contents.markdown_table("notebooks/"))
            text += _menu([page.relative_to(source).as_posix() for page in manual])
        path.write_text("---\norphan: true\n---\n" * (path in credits) + text, "utf-8")

    exercises = {
        Path(each.lesson.file).stem: {x.name: x.optional for x in each.exercises}
        for each in progress(files)
        if is_checked_in_the_page(each.lesson.file)
    }
    (files / "exercises.json").write_text(json.dumps(exercises))
    return [page.relative_to(source).as_posix() for page in pages]


def relinked(text: str, page: Path, source: Path, pages: set[Path]) -> str:
    """A link to a file that is no page downloads it. One to what students don't get is dropped."""
    written_in = source / "docs" if page == source / "index.md" else page.parent

    def relink(link: re.Match[str]) -> str:
        if link[1]:
            return link[0]
        target = (written_in / unquote(link[3])).resolve()
        if target == source:
            target = source.with_suffix(".zip")
        address = os.path.relpath(target, page.parent)
        if target in pages:
            return f"[{link[2]}]({address}{link[4] or ''})"
        if target.is_file():
            return f"[{link[2]}](<path:{address}>)"
        in_the_repository = ROOT / os.path.relpath(target, source)
        return link[2] if in_the_repository.exists() else link[0]  # Sphinx reports a broken one

    return _CODE_OR_LINK.sub(relink, text)


def _menu(manual: list[str]) -> str:
    parts = {
        part: [f"notebooks/{lesson.file}" for lesson in lessons]
        for part, lessons in groupby(contents.lessons(), lambda lesson: lesson.part)
    }
    parts["Manual"] = [f"Installing <{manual[0]}>", *manual[1:]]
    return "".join(
        "\n".join(["\n```{toctree}", ":hidden:", f":caption: {part}" * bool(part), *pages, "```\n"])
        for part, pages in parts.items()
    )
