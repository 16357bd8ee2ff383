"""The list of lessons, and the files that make up the course."""

import re
from dataclasses import dataclass
from pathlib import Path

from cosim_helpers.course import notebook

# A part's name, and then one line a lesson: its notebook, and what the learner does in it.
PARTS = {
    "": {
        "00_start_here": "Try the idea, and learn how the lessons work",
    },
    "The idea": {
        "01_vectors": "Turn things into arrows, and measure them",
        "02_angle_and_cosine": "Turn an angle into a score",
        "03_law_of_cosines": "Find an angle from three lengths",
        "04_dot_product": "Find the cosine inside multiplying and adding",
        "05_cosine_similarity": "Write the formula, and search with it",
        "06_cosine_vs_euclidean": "Choose between direction and distance",
    },
    "Put it to work": {
        "07_text_as_vectors": "Sort real texts by topic",
        "08_weighing_words": "Make rare words count for more",
        "09_search_engine": "Build a search that answers as you type",
        "10_plagiarism_checker": "Find one copied paragraph in two long essays",
        "11_recommender": "Get suggestions from your own ratings",
        "12_photos": "Match pictures through dimming and haze",
        "13_embeddings": "Search by meaning",
        "14_assistant": 'Build a chatbot that can say "I don\'t know"',
    },
    "Go deeper": {
        "15_thousands_of_dimensions": "Find out whether a score is high",
        "16_when_the_formula_fails": "Harden your function against bad input",
        "17_where_vectors_come_from": "Train word vectors with the cosine alone",
        "18_retrieval_in_practice": "Measure a search, and read a vector database's scores",
    },
    "On your own": {
        "19_your_project": "Take data of your own from question to result",
    },
}
FIRST_LESSON = "00_start_here.ipynb"
ASSIGNMENT = "assignment.ipynb"
# What a lesson leaves beside itself, as when the sentence model cannot be had.
BY_PRODUCTS = (".", "__", "read-only_", "sentence-model")
# Only these are handed out: whatever else lies beside the originals may be someone's private work.
_HANDED_OUT = re.compile(
    r"(\d\d_\w+|assignment)\.ipynb|(help|glossary)\.md|raw\d\.txt|assistant_questions\.csv"
    r"|sample_\w+(\.\w+|(/[^/._][^/]*)+)"
)


@dataclass(frozen=True)
class Lesson:
    file: str
    part: str
    summary: str
    title: str
    minutes: int
    builds_on: tuple[str, ...]  # file names

    @property
    def number(self) -> str:
        return self.file[:2]


def lessons_folder() -> Path:
    """A wheel carries the lessons inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def course_files(source: Path | None = None) -> dict[str, Path]:
    """Each file that a learner gets, by its name in her folder."""
    source = source or lessons_folder()
    files = {
        name: file
        for file in sorted(source.rglob("*"))
        if _HANDED_OUT.fullmatch(name := file.relative_to(source).as_posix()) and file.is_file()
    }
    in_a_checkout = source.parent / "teaching" / ASSIGNMENT
    if in_a_checkout.is_file():
        files.setdefault(ASSIGNMENT, in_a_checkout)
    return files


def lessons() -> list[Lesson]:
    """The installed lessons, in order. All but a line in `PARTS` comes from each first cell."""
    folder = lessons_folder()
    return [
        _lesson(path, part, summary)
        for part, lines in PARTS.items()
        for name, summary in lines.items()
        if (path := folder / f"{name}.ipynb").is_file()
    ]


def _lesson(path: Path, part: str, summary: str) -> Lesson:
    opening = notebook.source(notebook.parse(path.read_bytes())["cells"][0])
    title = re.match(r"# (.+)", opening)
    minutes = re.search(r"About (\d+) minutes", opening)
    if not (title and minutes):
        raise ValueError(
            f"The first cell of {path.name} needs a title and a time, as in "
            "`# 09 · A search engine` and `**About 45 minutes.**`"
        )
    sentence = re.search(r"It builds on .*?(\.\s|$)", opening, re.DOTALL)
    builds_on = re.findall(r"\]\((\d\d_\w+\.ipynb)", sentence[0]) if sentence else []
    return Lesson(path.name, part, summary, title[1], int(minutes[1]), tuple(builds_on))


def markdown_table(folder: str = "") -> str:
    """The lessons by part, with links that start with `folder`."""
    rows, part = ["| Lesson | What you do | Minutes |", "|:--|:--|--:|"], ""
    for lesson in lessons():
        if lesson.part != part:
            part = lesson.part
            rows.append(f"| **{part}** | | |")
        link = f"[{lesson.title}]({folder}{lesson.file})"
        rows.append(f"| {link} | {lesson.summary} | {lesson.minutes} |")
    return "\n".join(rows)


class LessonTable:
    """The table of lessons, for a notebook in the lessons' folder to show."""

    def _repr_markdown_(self) -> str:
        return markdown_table()

    def __repr__(self) -> str:
        return "\n".join(
            f"{each.title}: {each.summary} ({each.minutes} minutes)" for each in lessons()
        )
