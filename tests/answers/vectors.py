from answers import wide


def a_walk(r):
    start, target = wide.pair(r, zero=True)
    return (start, target, wide.number(r, 0, 500)) if start != target else None


WIDER = {
    "length": lambda r: (wide.vector(r, zero=True),),
    "distance": lambda r: wide.pair(r, zero=True),
    "unit": lambda r: (wide.vector(r),),
    "step_towards": a_walk,
}

RIGHT = {
    "length": [
        "def my_length(v): return math.hypot(*v)",
        "def my_length(v): return np.linalg.norm(np.array(v, dtype='float32'))",
        """def my_length(v):
            total = 0
            for i in range(len(v)):
                total += v[i] * v[i]
            return total ** (1 / 2)""",
    ],
    "distance": [
        "def my_distance(a, b): return math.dist(a, b)",
        "def my_distance(a, b): return my_length(b - a)",
        "def my_distance(a, b): return sum((x - y) ** 2 for x, y in zip(a, b)) ** 0.5",
    ],
    "unit": [
        "def my_unit(v): return tuple(x / my_length(v) for x in v)",
        "def my_unit(v): return v / my_length(v)",
        """def my_unit(v):
            u = np.array(v, dtype=float)
            u /= length(u)
            return u""",
    ],
    "step_towards": [
        "def my_step_towards(start, target, size): return start + size * my_unit(target - start)",
        """def my_step_towards(start, target, size):
            share = size / math.dist(start, target)
            return [(1 - share) * s + share * t for s, t in zip(start, target)]""",
    ],
}

WRONG = {
    "length": [
        ("def my_length(v): return math.sqrt(sum(v**2))", "one entry at a time"),
        ("def my_length(v): return (v @ v) ** 0.5", "A list cannot"),
        ("def my_length(v): return math.sqrt(sum(v) ** 2)", "before you add"),
        ("def my_length(v): return np.dot(v, v)", "sum of squares"),
        ("def my_length(v): return (v[0] ** 2 + v[1] ** 2) ** 0.5", "two entries only"),
        ("def my_length(v): return sum(x**2 for x in v) ** 1/2", "`x ** (1/2)`"),
        ("def my_length(v): return math.sqrt(sum(v[i] ** 2 for i in v))", "range(len(v))"),
        "def my_length(v): return math.sqrt(sum(x**2 for x in set(v)))",
        "def my_length(v): return math.sqrt(sum(x**2 for x in v if x > 0))",
        "def my_length(v): return math.sqrt(sum(int(x) ** 2 for x in v))",
        "def my_length(v): return math.hypot(*v[:3])",
    ],
    "distance": [
        ("def my_distance(a, b): return math.hypot(a[0] - b[0], a[1] - b[1])", "two entries only"),
        ("def my_distance(a, b): return length(a + b)", "Not yet."),
        "def my_distance(a, b): return length(np.abs(b) - np.abs(a))",
        "def my_distance(a, b): return sum(abs(x - y) for x, y in zip(a, b))",
        ("def my_distance(a, b):\n    a -= b\n    return length(a)", "changed what it was given"),
    ],
    "unit": [
        ("def my_unit(v): return [x / sum(v) for x in v]", "add up to 1"),
        ("def my_unit(v): return np.round(unit(v), 3)", "rounded"),
        "def my_unit(v): return np.abs(v) / length(v)",
        "def my_unit(v): return np.array(v) / max(1, length(v))",
        (
            """def my_unit(v):
                u, size = v.copy(), length(v)
                for i in range(len(u)):
                    u[i] = u[i] / size
                return u""",
            "`my_unit(np.array([3, 4]))` returned `[0, 0]`",
        ),
        (
            """def my_unit(v):
                u = np.array(v)
                u /= length(u)
                return u""",
            "An array of whole numbers cannot hold fractions",
        ),
    ],
    "step_towards": [
        "def my_step_towards(start, target, size): return start + size * unit(target)",
        """def my_step_towards(start, target, size):
            way = np.subtract(target, start)
            return start + min(size, length(way)) * unit(way)""",
        (
            """def my_step_towards(start, target, size):
                end = np.array(start)
                end[:] = end + size * unit(target - end)
                return end""",
            "The fractions have been lost",
        ),
    ],
}
