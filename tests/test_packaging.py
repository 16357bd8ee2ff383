"""The ways to install agree, and the wheel holds the course and nothing else."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
import yaml
from lesson_checks.lesson import ROOT
from packaging.requirements import Requirement

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
ENVIRONMENT = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
NAMES_ON_PYPI = {"matplotlib-base": "matplotlib"}


def versions(requirements):
    parsed = map(Requirement, requirements)
    return {NAMES_ON_PYPI.get(each.name, each.name): each.specifier for each in parsed}


def test_conda_and_pip_install_the_same_packages():
    *from_conda, through_pip = ENVIRONMENT["dependencies"]
    *from_pip, itself = through_pip["pip"]
    assert itself == "--editable ."
    conda = versions([*from_conda, *from_pip])
    assert PROJECT["requires-python"] in map(str, conda.pop("python"))
    del conda["pip"]
    extras = PROJECT["optional-dependencies"]
    checkers = {name: wanted for name, wanted in versions(extras["test"]).items() if name in conda}
    assert "nbval" in checkers
    assert conda == versions([*PROJECT["dependencies"], *extras["embeddings"]]) | checkers


def test_conda_uses_conda_forge_alone():
    assert ENVIRONMENT["channels"] == ["conda-forge", "nodefaults"]


def test_make_lab_installs_again_after_a_move_and_can_do_without_the_model(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new place"
    (old / ".venv/bin").mkdir(parents=True)
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, old)
    scripts = {"python": 'case "$*" in *embeddings*) exit 1;; esac; echo PIP', "cosim": "echo LAB"}
    for name, script in scripts.items():
        (old / ".venv/bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (old / ".venv/bin" / name).chmod(0o755)

    def lab(folder):
        return subprocess.check_output(
            ["make", "--no-print-directory", "-s", "lab"], cwd=folder, text=True
        ).split()

    first = lab(old)
    assert (first[0], first[-1]) == ("PIP", "LAB") and "model" in first
    assert lab(old) == ["LAB"]
    assert lab(old.rename(new)) == first


@pytest.mark.thorough
def test_the_wheel_holds_the_course_and_no_stray_file(tmp_path):
    """Built from a copy of the checkout, in which someone has run Jupyter."""
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    tracked = [name for name in listing.split("\0") if (ROOT / name).is_file()]
    for name in tracked:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name in (
        "notebooks/.ipynb_checkpoints/00_start_here-checkpoint.ipynb",
        "notebooks/__pycache__/mine.cpython-311.pyc",
        "notebooks/my_notes/index.npz",
        "cosim_helpers/__pycache__/cli.cpython-311.pyc",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=tmp_path, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    data = f"cosim_helpers-{PROJECT['version']}.data/data"
    assert held == {
        *(name for name in tracked if name.startswith("cosim_helpers/")),
        *(f"cosim_helpers/{name}" for name in tracked if name.startswith("notebooks/")),
        "cosim_helpers/notebooks/assignment.ipynb",
        f"{data}/etc/jupyter/labconfig/default_setting_overrides.d/cosim_helpers.json",
        f"{data}/etc/jupyter/jupyter_server_config.d/cosim_helpers.json",
    }


@pytest.mark.parametrize(
    "marker, lacking",
    [
        ("browser", {"CHROMIUM": "no-such-browser"}),
        ("model", {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": "no-such-cache"}),
    ],
)
@pytest.mark.thorough
def test_what_cannot_run_is_left_out_in_plain_words_but_never_in_ci(tmp_path, marker, lacking):
    test = tmp_path / "test_needy.py"
    test.write_text(f"import pytest\n@pytest.mark.{marker}\ndef test_it(): assert False\n")

    def run(*options):
        command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-p", "conftest"]
        return subprocess.run(
            [*command, "-p", "no:cacheprovider", str(test), *options],
            cwd=ROOT,
            env=os.environ | lacking,
            capture_output=True,
            encoding="utf-8",
        )

    lenient, strict = run(), run("--leave-nothing-out")
    assert lenient.returncode == 0 and "\nLeft out: the " in lenient.stdout
    assert strict.returncode == 1 and "Cannot run the " in strict.stdout
