"""The pictures and explorers of lesson 05."""

from collections.abc import Callable
from functools import partial

from matplotlib.axes import Axes

from cosim_helpers import angle_degrees
from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.display.numbers import factor, fixed, listed, short, why_undefined
from cosim_helpers.drawing import BLUE, GREEN, ORANGE, arc, arrow, picture, plane
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._shared import (
    FRUIT_FEATURES,
    fruit_tips,
    length_written_out,
    products_written_out,
    two_arrows,
)
from cosim_helpers.maths import two_vectors
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity
from cosim_helpers.practice import attempt
from cosim_helpers.practice.attempts import same, written

Cosine = Callable[[Vector, Vector], float]


def four_steps(your_cosine: Cosine | None = None) -> Explorer:
    """Drag two fruits and watch the four steps. Given a function, try it at every position."""
    draw = partial(_draw_four_steps, your_cosine)
    return explore(draw, plane(10, names=FRUIT_FEATURES), **fruit_tips(low=-10))


def _draw_four_steps(your_cosine: Cosine | None, ax: Axes, apple: Vector, lemon: Vector) -> str:
    two_arrows(ax, apple, lemon, ("apple", "lemon"))
    product = two_vectors.dot(apple, lemon)
    lengths = [fixed(two_vectors.length(fruit)) for fruit in (apple, lemon)]
    steps = (
        f"apple = {listed(apple)}, lemon = {listed(lemon)}\n\n"
        f"1. Dot product\n    {products_written_out(apple, lemon)} = {short(product)}\n"
        f"2. Length of apple\n    {length_written_out(apple)} = {lengths[0]}\n"
        f"3. Length of lemon\n    {length_written_out(lemon)} = {lengths[1]}\n"
        f"4. Divide\n    {factor(product)} ÷ ({lengths[0]} × {lengths[1]})"
    )
    if reason := why_undefined({"apple": apple, "lemon": lemon}):
        return f"{steps} divides by zero.\n\n{reason}"
    score = cosine_similarity(apple, lemon)
    readout = (
        f"{steps} ≈ {fixed(score)}\n\n"
        f"The cosine similarity is {fixed(score)}: "
        f"an angle of {fixed(angle_degrees(apple, lemon), 1)}°."
    )
    if your_cosine is None:
        return readout
    return f"{readout}\n\n{_try_it(your_cosine, apple, lemon, score)}"


def _try_it(your_cosine: Cosine, a: Vector, b: Vector, score: float) -> str:
    yours = attempt(your_cosine, a, b)
    if yours.untouched:
        return "Your function is not written yet. When it is, run this cell again."
    if yours.error:
        return f"Your function did not finish. {describe_crash(yours.error)}"
    agrees = "which agrees" if same(yours.value, score, 1e-6) else "which does not agree"
    return f"Your function returns {written(yours.value)}, {agrees}."


def show_doubling(first: Vector, second: Vector, doubled: Vector) -> None:
    alt = (
        f"The arrows {listed(second)} and {listed(doubled)} lie along one line, so both are "
        f"{fixed(angle_degrees(first, second), 1)}° from the arrow {listed(first)}."
    )
    with picture(alt, plane(4, low=0, names=("hello", "goodbye"))) as ax:
        arrow(ax, doubled, GREEN, f"doubled {listed(doubled)}", linewidth=1.6)
        arrow(ax, first, BLUE, f"raw1 {listed(first)}")
        arrow(ax, second, ORANGE, f"raw2 {listed(second)}")
        arc(ax, first, second, radius=1)
