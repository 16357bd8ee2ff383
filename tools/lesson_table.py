"""Write the README's table of lessons, between its two markers.

Usage: python -m tools.lesson_table
"""

from pathlib import Path

from cosim_helpers.course.contents import markdown_table

README = Path(__file__).resolve().parents[1] / "README.md"
START, END = "<!-- lessons: written by `make outputs` -->", "<!-- end of lessons -->"


def with_current_table(readme: str) -> str:
    before, after = readme[: readme.index(START)], readme[readme.index(END) :]
    return f"{before}{START}\n\n{markdown_table('notebooks/')}\n\n{after}"


if __name__ == "__main__":
    README.write_bytes(with_current_table(README.read_text(encoding="utf-8")).encode())
