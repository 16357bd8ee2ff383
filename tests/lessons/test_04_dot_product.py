"""The read-outs of lesson 04 can be checked with a calculator, and its scene opens clearly."""

import math
import random
import re

import numpy as np

from cosim_helpers import angle_degrees
from cosim_helpers.lessons import dot_product as lesson


def test_a_near_right_angle_is_not_shown_as_one():
    text = lesson.shadows().render(a=np.array([4.9, 5]), b=np.array([4.9, -4.8])).text
    assert "89.99°, and the shadow falls forwards" in text


def test_the_factors_shown_multiply_to_the_answer_shown():
    dice = random.Random(4)
    for explorer, size in ((lesson.shadows(), 2), (lesson.in_space(), 3)):
        for reach in (1, 3, 40) * 10:
            a, b = (np.array([dice.randint(1, reach) / 10 for _ in range(size)]) for _ in "ab")
            b[0] *= -1
            text = explorer.render(a=a, b=b).text
            factors, sign, answer = re.findall(r"    (.*) ([=≈]) (.*)", text)[-1]
            shown = [float(x.strip(" ()")) for x in factors.split("×")]
            assert round(math.prod(shown), 2) == float(answer) == round(a @ b, 2)
            assert (sign == "=") == (round(math.prod(shown), 9) == float(answer))


def test_an_exact_product_has_an_equals_sign():
    shadows = lesson.shadows()
    assert "    5 × 3 = 15\n" in shadows.render().text
    assert "    5 × 0 = 0\n" in shadows.render(b=np.array([0, 4])).text
    assert " ≈ 7\n" in shadows.render(a=np.array([1, 1])).text


def test_no_arrow_opens_in_line_with_an_axis():
    a, b, view = lesson.in_space().state.values()
    for tip in (a, b):
        for axis in np.eye(3):
            assert 15 < angle_degrees(view(tip), view(axis)) < 165
