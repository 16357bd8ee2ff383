"""Programs written to 0.1.0's reference, and copies of its notebooks, still find their names."""

import tomllib
from pkgutil import resolve_name

import pytest
from lesson_checks.lesson import ROOT

RELEASED = tomllib.loads((ROOT / "tests/released_names.toml").read_text(encoding="utf-8"))
# As in "lessons.vectors.some_name". The changelog gives each one's upgrade step.
REMOVED_ON_PURPOSE = ["lessons.plagiarism_checker.report"]


def exists(name):
    try:
        resolve_name(f"cosim_helpers.{name}")
    except AttributeError:
        return False
    return True


def is_removed(name):
    return any(f"{name}.".startswith(f"{removed}.") for removed in REMOVED_ON_PURPOSE)


@pytest.mark.parametrize("user", RELEASED)
def test_every_released_name_is_still_there(user):
    assert [n for n in RELEASED[user].split() if not is_removed(n) and not exists(n)] == []


def test_a_name_removed_on_purpose_is_gone_and_in_the_changelog():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    for name in REMOVED_ON_PURPOSE:
        assert not exists(name)
        assert f"{name.rpartition('.')[2]}`" in changelog


@pytest.mark.parametrize("name", ["gone", "lessons.vectors.gone", "explorer.Explorer.gone"])
def test_a_missing_name_is_noticed(name):
    assert not exists(name)
