"""Lesson 03: wider inputs, and answers that must be judged truly."""

from answers import wide
from cosim_helpers import cosine_similarity


def _triangle(r):
    longest = r.choice([3, 10, 100])
    sides = [wide.number(r, 0.1, longest) for _ in range(3)]
    return tuple(sides) if sum(sides) > 2.001 * max(sides) else None


def _two_sides(r):
    u, v = wide.pair(r)
    return (u, v) if abs(cosine_similarity(u, v)) < 0.9999 else None


WIDER = {
    "third_side": lambda r: (wide.number(r, 0.1), wide.number(r, 0.1), wide.number(r, 0, 180)),
    "cosine_from_sides": _triangle,
    "angle": _two_sides,
    "widest_angle": _triangle,
}

RIGHT = {
    "third_side": [
        "def my_third_side(a, b, d): return (a*a + b*b - 2*a*b * np.cos(d * np.pi / 180)) ** 0.5",
        """def my_third_side(a, b, degrees):
            theta = math.radians(degrees)
            return math.dist((a, 0), (b * math.cos(theta), b * math.sin(theta)))""",
    ],
    "cosine_from_sides": [
        "def my_cosine_from_sides(a, b, c): return (c * c - a * a - b * b) / -2 / a / b",
        "def my_cosine_from_sides(a, b, c): return (a / b + b / a - c / a * c / b) / 2",
    ],
    "angle": [
        "def my_angle(u, v): return np.degrees(np.arccos(unit(u) @ unit(v)))",
        """def my_angle(u, v):
            cosine = my_cosine_from_sides(length(u), length(v), math.dist(u, v))
            return math.acos(cosine) * 180 / math.pi""",
    ],
    "widest_angle": [
        """def my_widest_angle(p, q, r):
            orders = [(p, q, r), (q, r, p), (r, p, q)]
            return max(math.degrees(math.acos(my_cosine_from_sides(*o))) for o in orders)""",
        """def my_widest_angle(p, q, r):
            c, a, b = sorted([p, q, r], reverse=True)
            return np.degrees(np.arccos(my_cosine_from_sides(a, b, c)))""",
    ],
}

WRONG = {
    "third_side": [
        ("def my_third_side(a, b, d): return (a*a + b*b - 2*a*b * math.cos(d)) ** 0.5", "radians"),
        "def my_third_side(a, b, d): return third_side(a, b, min(d, 180 - d))",
        "def my_third_side(a, b, d): return math.hypot(a, b)",
    ],
    "cosine_from_sides": [
        ("def my_cosine_from_sides(a, b, c): return a*a + b*b - c*c / (2*a*b)", "whole of the top"),
        ("def my_cosine_from_sides(a, b, c): return (a*a + b*b - c*c) / 2*a*b", "brackets"),
        "def my_cosine_from_sides(a, b, c): return abs(a*a + b*b - c*c) / (2*a*b)",
        "def my_cosine_from_sides(a, b, c): return cosine_from_sides(*sorted([a, b, c]))",
    ],
    "angle": [
        ("def my_angle(u, v): return math.acos(cosine_similarity(u, v))", "radians"),
        "def my_angle(u, v): return math.degrees(math.acos(abs(cosine_similarity(u, v))))",
        "def my_angle(u, v): return round(angle_degrees(u, v), 1)",
        "def my_angle(u, v): return angle_degrees(u[:3], v[:3])",
    ],
    "widest_angle": [
        """def my_widest_angle(p, q, r):
            sides = (q, r, p) if p > r else (p, r, q) if q > r else (p, q, r)
            return math.degrees(math.acos(my_cosine_from_sides(*sides)))""",
        """def my_widest_angle(p, q, r):
            sides = (q, r, p) if p > max(q, r) else (p, r, q) if q > max(p, r) else (p, q, r)
            return math.degrees(math.acos(my_cosine_from_sides(*sides)))""",
    ],
}
