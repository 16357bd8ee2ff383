"""Build the website into build/site.

Usage: make site
"""

import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from cosim_helpers.course.contents import lessons
from tools import handout
from tools.site import ROOT, SITE, libraries, pages
from tools.site.recording import record_lesson


def build(site: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # Only what students are given can reach the site, so the assignment's key cannot.
        source = Path(scratch).resolve() / "cosine-similarity"
        handout.build(source)
        shutil.rmtree(site, ignore_errors=True)
        files = site / "_static/course"
        files.mkdir(parents=True)
        shutil.make_archive(str(source), "zip", source.parent, source.name)
        libraries.install(site / "_static")
        notebooks = [source / "notebooks" / lesson.file for lesson in lessons()]
        for path in notebooks:
            shutil.copy(path, files)
        with ProcessPoolExecutor() as pool:
            list(pool.map(partial(record_lesson, folder=files), notebooks))
        names = pages.prepare(source, files)
        options = ["--fail-on-warning", "--quiet", "--conf-dir", ROOT / "docs"]
        options += ["--doctree-dir", Path(scratch) / "doctrees"]
        options += ["--define", f"include_patterns={','.join(names)}"]
        subprocess.run([sys.executable, "-m", "sphinx", *options, source, site], check=True)
    libraries.typeset(site)


if __name__ == "__main__":
    build(SITE)
    print("Built. To look at it: python3 -m http.server --bind 127.0.0.1 --directory build/site")
