"""The pictures and explorers of lesson 00."""

from matplotlib.axes import Axes

from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.drawing import BLUE, ORANGE, plane
from cosim_helpers.explorer import Explorer, Tip, explore
from cosim_helpers.lessons._rounding import SPECIAL_COSINES, angle_written, places_apart
from cosim_helpers.lessons._shared import two_arrows
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity

_FILMS = ("action", "comedy")


def two_tastes() -> Explorer:
    """Drag two people's tastes in films, and watch their score."""
    return explore(
        _draw_tastes,
        plane(5, names=_FILMS),
        you=Tip(4, 2, name="you:", features=_FILMS, low=-5, high=5, colour=BLUE),
        friend=Tip(1, 4, name="friend:", features=_FILMS, low=-5, high=5, colour=ORANGE),
    )


def _draw_tastes(ax: Axes, you: Vector, friend: Vector) -> str:
    two_arrows(ax, you, friend, ("you", "friend"))
    tastes = f"Your arrow is {listed(you)}.\nYour friend's is {listed(friend)}.\n\n"
    if not (you.any() and friend.any()):
        return f"{tastes}An arrow of length 0 points nowhere, so there is no angle and no score."
    score = cosine_similarity(you, friend)
    return (
        f"{tastes}The angle between them is {angle_written(you, friend)}.\n"
        f"Their cosine similarity is {fixed(score, places_apart(score, SPECIAL_COSINES))}."
    )
