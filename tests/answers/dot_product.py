"""Lesson 04: wider inputs, and answers that must be judged truly."""

from answers import wide


def _clear_angle(r):
    a, b = wide.pair(r)
    product = sum(x * y for x, y in zip(a, b, strict=True))
    return (a, b) if isinstance(product, int) or abs(product) > 1e-6 else None


WIDER = {
    "dot": lambda r: wide.pair(r, zero=True),
    "kind_of_angle": _clear_angle,
    "shadow": wide.pair,
    "leftover": wide.pair,
}

RIGHT = {
    "dot": [
        "def my_dot(a, b): return a @ b",
        "def my_dot(a, b): return np.sum(np.array(a) * np.array(b))",
        """def my_dot(a, b):
            total = 0
            for i in range(len(a)):
                total += a[i] * b[i]
            return total""",
    ],
    "kind_of_angle": [
        "def my_kind_of_angle(a, b): return ['right', 'acute', 'obtuse'][int(np.sign(a @ b))]",
        """def my_kind_of_angle(a, b):
            if abs(my_dot(a, b)) < 1e-9:
                return "right"
            return "obtuse" if my_dot(a, b) < 0 else "acute" """,
        """def my_kind_of_angle(a, b):
            degrees = angle_degrees(a, b)
            if math.isclose(degrees, 90):
                return "right"
            return "obtuse" if degrees > 90 else "acute" """,
    ],
    "shadow": [
        "def my_shadow(a, b): return unit(a) @ b",
        "def my_shadow(a, b): return length(b) * cosine_similarity(a, b)",
    ],
    "leftover": [
        "def my_leftover(a, b): return b - (a @ b) / (a @ a) * a",
        "def my_leftover(a, b): return [y - my_shadow(a, b) * x for x, y in zip(unit(a), b)]",
    ],
}

WRONG = {
    "dot": [
        ("def my_dot(a, b): return [x * y for x, y in zip(a, b)]", "Add them up"),
        ("def my_dot(a, b): return sum(x * y for x in a for y in b)", "every other"),
        "def my_dot(a, b): return abs(np.dot(a, b))",
        "def my_dot(a, b): return sum(x * b[list(a).index(x)] for x in a)",
        "def my_dot(a, b): return sum({x * y for x, y in zip(a, b)})",
        "def my_dot(a, b): return int(np.dot(a, b))",
    ],
    "kind_of_angle": [
        (
            """def my_kind_of_angle(a, b):
                if a * b == 0:
                    return 'right'
                return 'acute' if a * b > 0 else 'obtuse'""",
            "cannot multiply two lists",
        ),
        ("def my_kind_of_angle(a, b): return 'acute' if a @ b > 0 else 'obtuse'", "of its own"),
        ("def my_kind_of_angle(a, b): return 'acute' if a @ b >= 0 else 'obtuse'", "of its own"),
        "def my_kind_of_angle(a, b): return ['right', 'acute', 'obtuse'][np.sign(int(a @ b))]",
        """def my_kind_of_angle(a, b):
            return ["right", "acute", "obtuse"][np.sign(90 - round(angle_degrees(a, b)))]""",
        "def my_kind_of_angle(a, b): return kind_of_angle(a[:3], b[:3])",
    ],
    "shadow": [
        ("def my_shadow(a, b): return abs(unit(a) @ b)", "minus sign"),
        ("def my_shadow(a, b): return unit(b) @ a", "other length"),
        "def my_shadow(a, b): return np.dot(a, b) / np.dot(a, a)",
    ],
    "leftover": [
        "def my_leftover(a, b): return b - abs(my_shadow(a, b)) * unit(a)",
        "def my_leftover(a, b): return my_shadow(a, b) * unit(a) - b",
        "def my_leftover(a, b): return b - my_shadow(a, b)",
    ],
}
