"""The third side as a ruler finds it, before the lesson has a law for it."""

import math


def measure_c(a: float, b: float, degrees: float) -> float:
    theta = math.radians(degrees)
    return math.dist([a, 0], [b * math.cos(theta), b * math.sin(theta)])
