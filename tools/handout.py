"""Copy what students need into build/handout: the course and the assignment, and no key.

Usage: make handout
"""

import shutil
from pathlib import Path

from cosim_helpers.course.contents import course_files

ROOT = Path(__file__).resolve().parent.parent
# Only what is named, since a teacher's folder may also hold hand-ins, marks or copies of the key.
CONTENTS = [
    ".gitignore",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "LICENSE",
    "Makefile",
    "README.md",
    "environment.yml",
    "pyproject.toml",
    "cosim_helpers",
    "docs/*.md",
    "docs/*.png",
]


def build(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    named = [path for pattern in CONTENTS for path in ROOT.glob(pattern)]
    for path in [*named, *course_files(ROOT / "notebooks").values()]:
        copy = target / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        else:
            shutil.copy(path, copy)


if __name__ == "__main__":
    build(ROOT / "build/handout")
    print("Give students the folder build/handout. It has the assignment, and no key.")
