"""Lesson 16: wider inputs, and answers that must be judged truly."""

import math
from functools import partial

import numpy as np

from answers import wide


def _pair(step, r):
    a, b = wide.pair(r, zero=step >= 2)
    if r.random() < 0.3 and any(a):
        stretch = r.uniform(-9, 9)
        b = [stretch * x for x in a]
    fault = r.randint(1, step)
    if fault == 2 and r.random() < 0.5:
        a[r.randrange(len(a))] = math.nan
    if fault == 3:
        dtypes = ["uint8", "int8", "uint16", "int32", "float16", "float32"]
        a, b = (np.abs(v).clip(0, 127).astype(r.choice(dtypes)) for v in (a, b))
    if fault == 4:
        shapes = [[r.randint(1, 3) for _ in range(r.randint(1, 3))] for _ in "ab"]
        a, b = (np.reshape(wide.vector(r, math.prod(s)), s) for s in r.choices(shapes, k=2))
    if fault == 5:
        a, b = (np.multiply(v, 10.0 ** r.randint(-290, 290)) for v in (a, b))
    return r.choice([(a, b), (b, a)])


STEPS = range(1, 6)
WIDER = {f"cosine_{step}": partial(_pair, step) for step in STEPS}

_LENGTHS = "np.linalg.norm(a) * np.linalg.norm(b)"
_FORMULAS = [
    f"np.dot(a, b) / ({_LENGTHS})",
    "np.dot(a, b) / math.sqrt(np.dot(a, a) * np.dot(b, b))",
    "sum(x * y for x, y in zip(a, b)) / math.hypot(*a) / math.hypot(*b)",
    "np.sum(np.divide(a, np.linalg.norm(a)) * np.divide(b, np.linalg.norm(b)))",
]


def answer(
    step,
    convert="a, b = np.asarray(a, float), np.asarray(b, float)",
    shapes="a.ndim != 1 or b.ndim != 1 or len(a) != len(b)",
    zero="not np.any(a) or not np.any(b)",
    missing="np.isnan(a).any() or np.isnan(b).any()",
    refuse="raise ValueError('no score')",
    shrink="a, b = a / abs(a).max(), b / abs(b).max()",
    formula=_FORMULAS[0],
    clip="max(-1, min(1, score))",
):
    """A right answer to that step, until one of its parts is replaced."""
    lines = [
        (3, convert),
        (4, f"if {shapes}: raise ValueError('shapes')"),
        (2, f"if ({zero}) or ({missing}): {refuse}"),
        (5, shrink),
        (1, f"score = {formula}"),
        (1, f"return {clip}"),
    ]
    body = "".join(f"\n    {line}" for first, line in lines if first <= step)
    return f"def my_cosine_{step}(a, b):{body}"


def _listed(changes):
    """Each change is tried in the step that it names, and in all the later ones."""
    return {
        f"cosine_{step}": [answer(step, **parts) for first, parts in changes if first <= step]
        for step in STEPS
    }


RIGHT = _listed(
    [
        *((1, {"formula": formula}) for formula in _FORMULAS),
        (1, {"formula": "a @ b / (length(a) * length(b))", "clip": "round(score, 12)"}),
        (2, {"zero": "all(x == 0 for x in a) or all(x == 0 for x in b)"}),
        (2, {"missing": "any(x != x for x in [*a, *b])"}),
        (3, {"convert": "a, b = np.array(a).astype('float64'), np.array(b, dtype=np.float64)"}),
        (4, {"shapes": "a.shape != b.shape or b.ndim > 1"}),
        (5, {"shrink": "a, b = a / math.hypot(*a), b / math.hypot(*b)"}),
        (5, {"shrink": "a, b = a / sum(abs(a)), b / sum(abs(b))"}),
    ]
)
RIGHT["cosine_3"].append("def my_cosine_3(a, b): return my_cosine_2(*np.array([a, b], float))")

WRONG = _listed(
    [
        *(
            (1, {"formula": formula, "clip": clip})
            for formula in _FORMULAS
            for clip in ["min(score, 1)", "max(score, -1)"]
        ),
        (1, {"clip": "min(abs(score), 1)"}),
        (1, {"clip": "round(score, 6)"}),
        (1, {"clip": "1 if abs(score) > 1 else score"}),
        (1, {"clip": "np.sign(score) if abs(score) > 0.99 else score"}),
        (1, {"clip": "max(-1, min(1, score)) or None"}),
        (2, {"zero": "sum(a) == 0 or sum(b) == 0"}),
        (2, {"zero": "not np.any(a) or sum(b) == 0"}),
        (2, {"zero": "np.dot(a, b) == 0"}),
        (2, {"zero": "0 in a or 0 in b"}),
        (2, {"zero": "max(a) == 0 or max(b) == 0"}),
        (2, {"zero": "np.allclose(a, 0) or np.allclose(b, 0)"}),
        (2, {"zero": "not np.any(a)"}),
        (2, {"zero": "not np.any(b)"}),
        (2, {"zero": "not np.any(a) and not np.any(b)"}),
        (2, {"missing": "np.isnan(a).any()"}),
        (2, {"missing": "np.isnan(b).any()"}),
        (2, {"missing": "np.isnan(a).all() or np.isnan(b).all()"}),
        (2, {"missing": "np.isnan(max(a)) or np.isnan(max(b))"}),
        (2, {"missing": "np.nan in a or np.nan in b"}),
        (2, {"refuse": "return ValueError('no score')"}),
        (2, {"refuse": "raise Exception('no score')"}),
        (3, {"convert": "a, b = np.array(a, float), np.array(b)"}),
        (3, {"convert": "a, b = np.array(a), np.array(b, float)"}),
        (3, {"convert": "a, b = np.array(a) * 1.0, np.array(b) * 1.0"}),
        (3, {"convert": "a, b = np.array(a, 'float32'), np.array(b, 'float32')"}),
        (3, {"convert": "a, b = np.array(a, int), np.array(b, int)"}),
        (3, {"convert": "a, b = a.astype(float), b.astype(float)"}),
        (3, {"convert": "a, b = np.asarray(a, float), np.asarray(b, float); a *= 2"}),
        (4, {"shapes": "b.ndim != 1 or len(a) != len(b)"}),
        (4, {"shapes": "b.ndim != 1 or len(a) != len(b)", "formula": _FORMULAS[3]}),
        (4, {"shapes": "a.ndim != 1 or len(a) != len(b)", "formula": _FORMULAS[3]}),
        (4, {"shapes": "a.ndim != 1 and b.ndim != 1 or len(a) != len(b)"}),
        (4, {"shapes": "a.ndim == 2 or a.shape != b.shape", "formula": _FORMULAS[3]}),
        (4, {"shapes": "a.ndim != 1 or b.ndim != 1", "formula": _FORMULAS[3]}),
        (4, {"shapes": "a.ndim + b.ndim > 2 or len(a) > len(b)", "formula": _FORMULAS[2]}),
        (4, {"shapes": "a.ndim + b.ndim > 2 or len(a) < len(b)", "formula": _FORMULAS[2]}),
        (4, {"shapes": "a.shape != b.shape"}),
        (4, {"shapes": "a.size != b.size"}),
        (4, {"shapes": "a.shape != (2,) or b.shape != (2,)"}),
        (5, {"shrink": "a = a / abs(a).max()"}),
        (5, {"shrink": "b = b / abs(b).max()"}),
        (5, {"shrink": "a, b = a / abs(a.max()), b / abs(b.max())"}),
        (5, {"shrink": "a, b = a / abs(a).max(), b / abs(a).max()"}),
        (5, {"shrink": "a, b = a / abs(a[0] or 1), b / abs(b[0] or 1)"}),
        (5, {"shrink": "a, b = a / abs(a.sum()), b / abs(b.sum())"}),
        (5, {"shrink": "a, b = a / max(1, *abs(a)), b / max(1, *abs(b))"}),
        (5, {"shrink": "a, b = a / abs(a[a != 0]).min(), b / abs(b[b != 0]).min()"}),
        (5, {"zero": "abs(a).max() * abs(b).max() == 0"}),
        (5, {"zero": "np.linalg.norm(a) == 0 or np.linalg.norm(b) == 0"}),
        (5, {"missing": "not np.isfinite(abs(a).max() * abs(b).max())"}),
    ]
)
WRONG["cosine_1"].append(answer(1, formula=f"np.dot(a, b) / ({_LENGTHS} + 1e-12)"))
WRONG["cosine_2"] += [
    (answer(2, zero="sum(a) == 0 or sum(b) == 0"), "not the sum"),
    (answer(2, zero="np.dot(a, b) == 0"), "is a right angle"),
]
WRONG["cosine_3"].append(
    (
        """def my_cosine_3(a, b):
    for v in (a, b):
        if np.linalg.norm(v) == 0 or not np.isfinite(np.linalg.norm(v)): raise ValueError
    return my_cosine_2(np.array(a, float), np.array(b, float))""",
        "Convert first",
    )
)
WRONG["cosine_4"] += [
    (answer(4, shapes="False", clip="np.clip(score, -1, 1)"), "lets a column through"),
    (answer(4, shapes="a.shape != b.shape", clip="np.clip(score, -1, 1)"), "the same shape"),
]
WRONG["cosine_2"] += [
    (answer(2, missing="not np.isfinite(a) or not np.isfinite(b)"), "`np.all(...)`"),
    (answer(2, missing=f"np.isfinite({_LENGTHS})"), "wrong way round"),
    (answer(2, missing="any(np.isfinite(math.hypot(*v)) for v in (a, b))"), "wrong way round"),
]
WRONG["cosine_2"].append(
    (answer(2, zero="np.linalg.norm(a) or np.linalg.norm(b) == 0"), "Each side of `or`")
)
WRONG["cosine_3"].append(
    (
        """def my_cosine_3(a, b):
    np.array(a, dtype=float)
    np.array(b, dtype=float)
    return my_cosine_2(a, b)""",
        "Without the `a =`",
    )
)
