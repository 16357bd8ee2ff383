"""One folder for each notebook: its pictures and explorers, and its questions and exercises."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_demand(
    lesson: str, names: dict[str, list[str]]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A lesson's `__getattr__` and `__dir__`, given the names that each of its modules provides.

    A module loads when it is first used, so the exercises can run without matplotlib.
    """
    homes = {name: module for module, provided in names.items() for name in provided}

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(
                f"This lesson has nothing named {name!r}. Check the spelling. If you did not type "
                "it, your copy of the lesson is older than the course: see help.md on updating."
            )
        return getattr(import_module(homes[name], lesson), name)

    return find, lambda: sorted(homes)
