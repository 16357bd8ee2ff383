"""Copy what students need into build/handout: the course and the assignment, and no key.

Usage: make handout
"""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Only what is named, since a teacher's folder may also hold hand-ins, marks or copies of the key.
CONTENTS = [
    "CHANGELOG.md",
    "LICENSE",
    "Makefile",
    "README.md",
    "environment.yml",
    "pyproject.toml",
    "cosim_helpers",
    "docs/*.md",
    "docs/*.png",
    "notebooks/[0-9][0-9]_*.ipynb",
    "notebooks/*.md",
    "notebooks/*.csv",
    "notebooks/*.txt",
    "notebooks/sample_*",
    "teaching/assignment.ipynb",
]


def build(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    for path in (path for pattern in CONTENTS for path in ROOT.glob(pattern)):
        copy = target / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        else:
            shutil.copy(path, copy)


if __name__ == "__main__":
    build(ROOT / "build/handout")
    print("Give students the folder build/handout. It has the assignment, and no key.")
