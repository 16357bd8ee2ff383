"""Fetch what the website runs on, so that its pages ask no other host for anything."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.site import ROOT

FOLDER = ROOT / "build/site-libraries"
FROM_NPM = ["pyodide@314.0.8", "mathjax@3.2.2", "axe-core@4.14.1"]  # the last is for the tests
# The wheel must suit the Python and the platform that are named in Pyodide's pyodide-lock.json.
NUMPY = "2.6.0"
_WHEEL_FOR = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
_PYODIDE = ["pyodide.mjs", "pyodide.asm.*", "python_stdlib.zip", "pyodide-lock.json"]


def install(static: Path) -> None:
    if not shutil.which("npm"):
        sys.exit("Building the website needs Node.js 20 or later, with npm. Install it first.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    npm = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    subprocess.run([*npm, "--loglevel=error", "--prefix", FOLDER, *FROM_NPM], check=True)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    subprocess.run([*pip, *_WHEEL_FOR, "--dest", FOLDER, f"numpy=={NUMPY}"], check=True)

    shutil.copy(ROOT / "cosim_helpers/explorer/picture.js", static)
    python = static / "python"
    python.mkdir()
    for pattern in _PYODIDE:
        for path in (FOLDER / "node_modules/pyodide").glob(pattern):
            shutil.copy(path, python)
    with (
        zipfile.ZipFile(next(FOLDER.glob(f"numpy-{NUMPY}-*.whl"))) as wheel,
        zipfile.ZipFile(python / "packages.zip", "w", zipfile.ZIP_DEFLATED) as packages,
    ):
        for name in wheel.namelist():
            if "/tests/" not in name and not name.endswith((".pyi", ".h", ".a")):
                packages.writestr(name, wheel.read(name))
        for path in sorted(ROOT.glob("cosim_helpers/**/*.py")):
            packages.write(path, path.relative_to(ROOT))
        packages.write(Path(__file__).with_name("in_the_browser.py"), "in_the_browser.py")


def typeset(site: Path) -> None:
    """Formulas are drawn now, so a reader needs no script to see them."""
    script = Path(__file__).with_name("typeset.cjs")
    mathjax = FOLDER / "node_modules/mathjax"
    subprocess.run(["node", script, mathjax, *site.rglob("*.html")], check=True)
