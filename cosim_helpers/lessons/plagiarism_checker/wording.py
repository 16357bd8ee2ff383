"""A text as the set of its three-word runs."""

from cosim_helpers import words
from cosim_helpers.language.essays import runs_of


def runs(text: str) -> set[str]:
    return {" ".join(run) for run in runs_of(words(text))}
