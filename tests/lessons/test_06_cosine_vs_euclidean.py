"""What lesson 06 says in words, held to its own cells."""

import numpy as np
import pytest

from cosim_helpers import datasets
from tools.notebook_cells import code_cells, run_all


@pytest.fixture(scope="module")
def notebook():
    return run_all(code_cells("06_cosine_vs_euclidean"))


@pytest.mark.parametrize(("along", "nearest"), [(1, "advert"), (5, "manual"), (8, "article")])
def test_only_distance_changes_its_mind_along_the_diagonal(notebook, along, nearest):
    texts = [notebook[name] for name in ("article", "advert", "manual")]
    said = notebook["lesson"].who_is_nearest(*texts).render(query=np.array([along, along])).text
    assert f"Distance picks the {nearest} (" in said and "Cosine picks the article (" in said


def test_each_penguin_is_known_or_new_and_not_both(notebook):
    bills, sexes = (
        [*notebook["known"], *notebook["new"]],
        notebook["known_sexes"] + notebook["new_sexes"],
    )
    both = [(*bill, sex) for bill, sex in zip(bills, sexes, strict=True)]
    table = datasets.penguins()[["bill_length_mm", "bill_depth_mm", "sex"]]
    assert sorted(both) == sorted(table.itertuples(index=False, name=None))
    assert len(notebook["known"]) == 2 * len(notebook["new"])


def test_the_guesses_that_are_marked_are_hers(notebook):
    share_guessed, new, known = notebook["lesson"].share_guessed, notebook["new"], notebook["known"]
    a_female = notebook["known_sexes"].index("female")
    females = notebook["new_sexes"].count("female")
    assert share_guessed(lambda query, rows: a_female, new, known) == females / len(new)
    with pytest.raises(ValueError, match="then all the new bills"):
        share_guessed(notebook["nearest"], known, new)
