"""Lesson 02: wider inputs, and answers that must be judged truly."""

from answers import wide

WIDER = {
    "angle_between": lambda r: (wide.number(r, 0, 360), wide.number(r, 0, 360)),
    "score": lambda r: (wide.number(r, 0, 180),),
    "angle": lambda r: (wide.number(r, -1, 1),),
    "turn": lambda r: (wide.vector(r, 2),),
}

RIGHT = {
    "angle_between": [
        "def my_angle_between(a, b): return abs((a - b + 180) % 360 - 180)",
        "def my_angle_between(a, b): return 360 - abs(a - b) if abs(a - b) >= 180 else abs(a - b)",
    ],
    "score": [
        "def my_score(degrees): return np.cos(degrees * np.pi / 180)",
        "def my_score(degrees): return math.sin(math.radians(90 - degrees))",
    ],
    "angle": [
        "def my_angle(score): return np.arccos(score) * 180 / np.pi",
        "def my_angle(score): return 90 - math.degrees(math.asin(score))",
    ],
    "turn": [
        "def my_turn(v): return math.degrees(math.atan2(v[1], v[0])) % 360",
        "def my_turn(v): return my_angle(unit(v)[0]) if v[1] >= 0 else 180 + my_angle(-unit(v)[0])",
    ],
}

WRONG = {
    "angle_between": [
        ("def my_angle_between(a, b): return min(abs(a - b), 180)", "stops at 180"),
        (
            """def my_angle_between(a, b):
                if abs(a - b) < 180:
                    return abs(a - b)
                if abs(a - b) > 180:
                    return 360 - abs(a - b)""",
            "exactly 180",
        ),
        ("def my_angle_between(a, b): return abs(a - b)", "long way round"),
        "def my_angle_between(a, b): return abs(a - b) % 180",
        "def my_angle_between(a, b): return (b - a) % 360",
        "def my_angle_between(a, b): return abs(min(a, 360 - a) - min(b, 360 - b))",
        "def my_angle_between(a, b): return 360 - abs(a - b) if abs(a - b) >= 181 else abs(a - b)",
    ],
    "score": [
        ("def my_score(d): return math.radians(math.cos(d))", "converts after the cosine"),
        ("def my_score(degrees): return math.cos(degrees)", "as radians"),
        "def my_score(degrees): return abs(math.cos(math.radians(degrees)))",
        "def my_score(degrees): return math.cos(degrees * 3.14 / 180)",
    ],
    "angle": [
        ("def my_angle(score): return math.acos(math.degrees(score))", "then convert"),
        ("def my_angle(score): return math.acos(score)", "in radians"),
        "def my_angle(score): return math.degrees(math.acos(abs(score)))",
        "def my_angle(score): return round(math.degrees(math.acos(score)), 1)",
    ],
    "turn": [
        ("def my_turn(v): return math.degrees(math.atan2(v[1], v[0]))", "negative turn"),
        "def my_turn(v): return my_angle(unit(v)[0]) if v[1] > 0 else 360 - my_angle(unit(v)[0])",
        "def my_turn(v): return my_angle(unit(v)[0]) + 180 * (v[1] < 0)",
        "def my_turn(v): return math.degrees(math.atan(v[1] / v[0])) % 360",
    ],
}
