import math
import subprocess
import sys
import time
from fractions import Fraction

import nbformat
import numpy as np
import pandas as pd
import pytest
from answers.cells import run_cell
from nbclient import NotebookClient

from cosim_helpers.display.text import MARK
from cosim_helpers.practice import (
    Dice,
    Question,
    attempt,
    examples,
    exercise,
    guard,
    is_best,
    is_ranking,
    right,
    wrong,
)
from cosim_helpers.practice.attempts import written
from cosim_helpers.practice.exercises import Status
from tools.kernels import own_sockets


@exercise(
    worked=[([3, 4], 5), ([1, 2, 2], 3)],
    inputs=lambda dice: (dice.vector(zero=True),),
    hints=["First <hint>.", "Second hint."],
)
def size(v: list[float]) -> float:
    """Pythagoras."""
    return math.sqrt(sum(x * x for x in v))


@size.mistake("No root.")
def _(v):
    return sum(x * x for x in v)


@exercise(
    worked=[([3, 4], [0.6, 0.8]), ([0, 0], ValueError)],
    inputs=lambda dice: (dice.vector(zero=True),),
)
def direction(v: list[float]) -> np.ndarray:
    """Divide by the size."""
    if size(v) == 0:
        raise ValueError("no direction")
    return np.array(v) / size(v)


@direction.mistake("No guard.")
def _(v):
    return [x / size(v) for x in v]


@exercise(worked=[(["a", "b", "a"], {"a": 2, "b": 1})], inputs=lambda dice: (dice.words(),))
def tally(words):
    return {word: list(words).count(word) for word in words}


@tally.mistake("Start at 0.")
def _(words):
    counts = {}
    for word in words:
        counts[word] += 1


@exercise(
    worked=[([0.2, 0.7], 1)],
    inputs=lambda dice: (dice.scores(),),
    accept=is_best,
)
def best(scores):
    return int(np.argmax(scores))


@exercise(
    worked=[([[1, 2], [3, 4]], [[0, 1], [1, 1]], [[2, 3], [4, 7]])],
    inputs=lambda dice: (dice.table(size=2), dice.table(size=2)),
    takes="arrays",
)
def products(a, b):
    return a @ b.T


@pytest.fixture(autouse=True)
def shown(monkeypatch):
    outputs = []
    monkeypatch.setattr("IPython.display.display", lambda rich, metadata: outputs.append(rich))
    return outputs


def defined(source, earlier=""):
    names = {"math": math, "np": np, "size": size}
    run_cell(earlier, names)
    run_cell(source, names)
    return list(names.values())[-1]


@pytest.mark.parametrize(
    "answer",
    [
        lambda v: math.hypot(*v),
        np.linalg.norm,
        lambda v: np.float32(np.linalg.norm(v)),
        lambda v: np.array(math.hypot(*v)),
        lambda v: Fraction(math.hypot(*v)),
        lambda v: print("working") or math.hypot(*v),
    ],
)
def test_any_right_answer_passes(answer):
    assert size.verdict(answer).message == "Right. It passed all 200 tries."


def test_an_answer_that_plainly_needs_arrays_or_lists_passes_and_is_told_so():
    assert "200 tries. It works on NumPy arrays only" in (
        size.verdict(lambda v: (v @ v) ** 0.5).message
    )
    assert "200 tries. It works on lists only" in (
        best.verdict(lambda scores: scores.index(max(scores))).message
    )


def test_an_answer_that_is_silently_wrong_on_lists_or_on_arrays_is_refused():
    assert "`my_size([3, 4])`" in size.verdict(lambda v: np.linalg.norm(v * 2) / 2).message
    on_arrays = size.verdict(lambda v: np.linalg.norm(v + v) / 2**0.5)
    assert "`my_size(np.array([3, 4]))`" in on_arrays.message


def test_a_task_on_lists_does_not_try_arrays():
    twice = exercise(worked=[([1], [1, 1])], takes="lists")(defined("def twice(v): return v + v"))
    assert twice.verdict(lambda v: v * 2).status is Status.RIGHT
    assert twice.verdict(lambda v: v.repeat(2)).status is Status.CRASHED


def test_the_smallest_failing_input_is_shown():
    verdict = size.verdict(lambda v: math.hypot(*v[:3]))
    assert verdict.message.split("`")[1].count(",") == 3


def test_the_first_worked_example_that_fails_is_shown_before_any_smaller_input():
    @exercise(worked=[([1, 2, 3], 6), ([4, -5, 6], 5), ([-1], -1)])
    def total(v):
        return sum(v)

    assert "`my_total([1, 2, 3])`" in total.verdict(lambda v: 0).message
    assert "`my_total([4, -5, 6])`" in total.verdict(lambda v: sum(map(abs, v))).message


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("def f(v): return math.sqrt(sum(squares))", "`squares`, which comes"),
        ("def f(v): square = [x * x for x in v]; return squares[9]", "`squares`, which comes"),
        ("def f(v): return sum([x * squares[0] for x in v]) / N", "`squares` and `N`, which come"),
        ("total = sum(squares)\ndef f(v): return total**0.5", "`total`, which comes"),
    ],
)
def test_a_variable_left_over_from_an_earlier_cell_is_named_first(source, named):
    verdict = size.verdict(defined(source, earlier="squares = np.array([9, 16]); N = 4"))
    assert verdict.message.startswith(f"Not yet. Your function uses {named} from outside")
    assert verdict.status is Status.KNOWN_MISTAKE and named in verdict.mistake


@pytest.mark.parametrize(
    ("earlier", "source"),
    [
        ("half = 0.5", "def f(v): return sum(x * x for x in v) ** half"),
        ("two = 2", "def f(v): return sum(x**two for x in v)"),
        ("TINY = 0.1", "def f(v): return size(v) + TINY"),
        ("from math import pi", "def f(v): return size(v) * pi"),
        ("", "tiny = np.array([0.1])\ndef f(v): return size(v) + tiny[0]"),
        ("squares = [9]", "def f(v): squares = v; return max(squares[0] for _ in v)"),
        ("hypot = 1", "def f(v): return math.hypot(*v) + 1"),
        ("sum = 0", "def f(v): return sum(v)"),
    ],
)
def test_no_constant_and_no_name_of_her_own_is_called_a_leftover(earlier, source):
    assert "from outside" not in size.verdict(defined(source, earlier)).message


def test_data_that_the_solution_needs_is_no_leftover():
    scaled = exercise(worked=[(1, 3)])(defined("def scaled(x): return rate * x", "rate = 3"))
    assert "outside" not in scaled.verdict(defined("def f(x): return rate + x", "rate = 3")).message


def test_a_check_by_examples_names_a_leftover_too(shown):
    assert not examples.check(defined("def f(v): return sum(w)", "w = [1]"), [([3, 4], 7)])
    assert "uses `w`" in shown[0].text


def test_half_a_test_is_not_called_the_wrong_way_round():
    source = "def f(v):\n x = y = size(v)\n if {} == 0: raise ValueError\n return np.array(v) / x"
    for test in ("x or y", "size(v) or size(v[:])"):
        assert "Each side of `or`" in direction.verdict(defined(source.format(test))).mistake


def test_any_of_the_tied_answers_passes():
    last = best.verdict(lambda scores: len(scores) - 1 - np.argmax(scores[::-1]))
    assert last.status is Status.RIGHT
    assert is_ranking([2, 0], [0.3, 0.1, 0.1 + 0.2], 2) and is_ranking([0, 2], [3, 1, 3], 2)
    for answer in ([0, 0], [0, -1], [0.0, 2], [False, 2], [0], [0, 1], 0):
        assert not is_ranking(answer, [3, 1, 3], 2)


def test_an_answer_that_only_looks_right_is_written_in_full():
    verdict = best.verdict(lambda scores: float(np.argmax(scores)))
    assert "returned `1.0`, and it should return `1`" in verdict.message


def test_rounding_dust_is_never_asked_for():
    assert written([math.cos(math.pi / 2), -1e-17, 1e-5]) == "[0, 0, 1e-05]"


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("return sum(x * x for x in v)", "returned `25`, and it should return `5`. No root."),
        ("return v @ v", "No root."),
        ("return 5", "same answer on every try"),
        ("print(math.hypot(*v))", "`print` only shows"),
        ("pass", "with `return`"),
        ("return ValueError(v)", "Write `raise`"),
        ("return size(v) if len(v) > 1 else None", "Other inputs do get an answer"),
        ("return round(math.hypot(*v), 2)", "rounded"),
        ("return int(math.hypot(*v))", "fractions have been lost"),
        ("return math.sqrt(...)", "still a `...`"),
        ("return sum(float(x) ^ 2 for x in v)", "`x ** 2`"),
        ("return math.sqrt(sum([x ^ 2 for x in v]))", "`x ** 2`"),
        ("return sum(x * x for x in v) ** 1/2", "`x ** (1/2)`"),
        ("return str(math.hypot(*v))", "this is text"),
        ("return root(25)", "does not know that name"),
        ("return ln(25)", "`np.log`"),
        ("return np.ln(25)", "`np.log`"),
        ("total += 1", "had none yet"),
        ("return (x * x for x in v)", "A generator"),
        ("return np.mean(x * x for x in v)", "A generator"),
        ("return np.linalg.norm(v / np.linalg.norm(v)) * size(v)", "`nan` means"),
        ("return 0 if v[0] == np.nan else v[0]", "`np.isnan`"),
        ("u = np.array(v); u /= 1; return size(u)", "cannot hold fractions"),
        ("return math.sqrt(list(v) * list(v))", "cannot multiply two lists"),
        ("return sum(list(v) ** 2)", "A list cannot do arithmetic"),
        ("return math.sqrt(set(v))", "counts its items"),
        ("set().append(v)", "grows with `.add`"),
        ("return np.array(3, 4)", "brackets of its own"),
        ("return size(v) if np.array(v) != 0 else 0", "where you meant one number"),
        ("u = np.array(v); return sum(u > 0 and u < 9)", "write `&`"),
        ("return math.sqrt([x**2 for x in v])", "take one number"),
        ("return size(float(np.array(v)))", "take one number"),
        ("return sum(v[0] ** 2)", "Make the list first"),
        ("return 1 if list(v) > 0 else 0", "compares a whole list"),
        ("return eval('np.hypot(*v)', {'v': v})", "`import numpy as np`"),
        ("return v[0] / math.sqrt", "Call it"),
        ("return math.arccos(v[0])", "`math.acos`"),
        ("return sqrt(v[0])", "`math.sqrt`"),
        ("math.radians(v[0]); return v[0]", "nothing keeps it"),
        ("np.array(v).remove(0)", "cannot grow or shrink"),
        ("u = []; u = u.append(0); u.append(1)", "no `=` before it"),
        ("return np.norm(v)", "`np.linalg.norm`"),
        ("return np.argsort(v, reverse=True)", "sort the negatives"),
        ("return -np.argsort(v)", "The minus goes on the scores"),
        ("return (lambda a, b: a)(v)", "one value for each name"),
        ("import cosim_helpers; return cosim_helpers.length(len(v))", "look its row up"),
        ("import cosim_helpers; return cosim_helpers.length([v, v])", "Loop over its rows"),
        ("return size(-list(v))", "cannot take a minus sign"),
        ("return math.sqrt(sum(v[i] ** 2 for i in v))", "`for i in range(len(v))`"),
        ("return math.hypot(*[v[i] for i in v])", "`for i in range(len(v))`"),
        ("\n u = np.array(v)\n for i in u: size([u[i]])", "`for i in range(len(u))`"),
        ("\n for x in v: return abs(x)", "the first time round"),
        ("np.clip(size(v), 0, 99); return 1", "nothing keeps it"),
        ("\n if not any(v): return 0\n size(v)", "the last step"),
        ("v.sort(); return size(v)", "changed what it was given"),
        ("seen.append(1); return size(v) * len(seen)", "Asked again"),
        ("return float(input('v? '))", "Leave out `input`"),
        ("return my_size(v)", "calls itself"),
        ("exit()", "use `return`"),
        ("import sys; sys.exit(3)", "use `return`"),
    ],
)
def test_a_mistake_is_named(body, advice):
    verdict = size.verdict(defined(f"def my_size(v, seen=[]): {body}"))
    assert verdict.status is Status.KNOWN_MISTAKE
    assert verdict.message.startswith("Not yet.") and advice in verdict.message


def test_a_missing_transpose_is_named():
    assert "`.T`" in products.verdict(lambda a, b: a @ b).mistake
    assert "on its side" in products.verdict(lambda a, b: b @ a.T).mistake


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        (size, defined("def f(v):\n v = dict(enumerate(v))\n return sum(v[i] for i in v)")),
        (
            size,
            defined("def f(v):\n n = len(v); few = n < 2\n return v[0] if few or n == 2 else 1"),
        ),
        (size, lambda v: sum(x * x for x in v[:3])),
        (size, lambda v: size(v) + 0.3),
        (size, lambda v: size(v) - size(v) % 1),
        (best, lambda scores: max(len(scores) - 1 for _ in "ab")),
        (direction, lambda v: math.sqrt(-1)),
        (tally, lambda words: words.count()),
        (tally, lambda words: {}["Counts"]),
    ],
)
def test_no_mistake_is_guessed(task, answer):
    verdict = task.verdict(answer)
    assert verdict.status < Status.KNOWN_MISTAKE and not verdict.mistake


def test_a_raise_is_called_reversed_only_if_it_stops_every_good_input():
    source = "def my_direction(v):\n if {}: raise ValueError\n return np.array(v) / size(v)"
    assert "wrong way round" in direction.verdict(defined(source.format("size(v)"))).mistake
    assert not direction.verdict(defined(source.format("size(v) < 9"))).mistake


def test_an_input_is_called_unused_only_if_the_code_never_mentions_it():
    assert "never uses `b`" in products.verdict(lambda a, b: a @ a.T).mistake
    assert not products.verdict(lambda a, b: [[x + b.sum() for x in row] for row in a]).mistake


def test_a_missing_axis_is_not_blamed_for_a_loop_over_the_rows():
    looping = best.verdict(lambda scores: np.argmin([np.linalg.norm(0) for _ in scores]))
    assert looping.mistake.endswith("whatever went in.")


def test_the_same_crash_is_the_same_mistake():
    assert tally.verdict(lambda words: {}[words[0]]).mistake == "Start at 0."


def test_nan_and_dividing_by_zero_are_the_same_missing_guard():
    assert "No guard." in direction.verdict(lambda v: np.array(v) / np.linalg.norm(v)).message
    assert "raise a `ValueError`" in direction.verdict(lambda v: [x / size(v) for x in v]).message


class Awkward(Exception):
    def __repr__(self, *_):
        raise RuntimeError

    __str__ = __eq__ = __bool__ = __repr__


def holding_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    "odd",
    [
        *(
            math.nan,
            math.inf,
            "5",
            [5],
            {5},
            5j,
            pd.DataFrame([[5, 6]]),
            np.eye(2),
            len,
            np.ndarray,
        ),
        *([10**400], [10**5000, 1], "x" * 10**6, range(10**9), np.broadcast_to(1, 10**9)),
        *(Awkward(), [Awkward(), 1], holding_itself(), {(1, 2): ...}, [[]], [], {}, np),
        pytest.param(10**400, id="huge"),
    ],
    ids=lambda odd: type(odd).__name__,
)
def test_no_kind_of_answer_breaks_the_check(odd):
    for task in (size, direction, tally, best, products):
        rich, mark = task.report(lambda *_: odd)
        assert mark["status"] not in ("right", "untouched") and len(rich.text) < 1000


@pytest.mark.parametrize("error", [Awkward(), ValueError("x" * 10**6), GeneratorExit()], ids=type)
def test_no_kind_of_error_breaks_the_check(error):
    def my_size(v):
        raise error

    rich, mark = size.report(my_size)
    assert mark["status"] == "crashed" and "raise error" in rich.text and len(rich.text) < 1000


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while True: print('again' * 1000)",
        "while True:\n  try: math.sqrt(-1)\n  except Exception: pass",
        "while True:\n  try: float(input())\n  except: pass",
        "return 1 if len(v) > 99 else my_size([*v, 1]) + my_size([*v, 1])",
        "while len(v) > 3: v = v[:]\n return size(v)",
    ],
)
def test_an_endless_loop_is_stopped(loop, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.1)
    tracer = sys.gettrace()
    verdict = size.verdict(defined(f"def my_size(v):\n {loop}"))
    assert "did not finish" in verdict.message and len(verdict.detail) < 1000
    assert sys.gettrace() is tracer


def test_waiting_for_a_busy_machine_is_not_taken_for_a_loop(monkeypatch):
    def kept_waiting():
        for _ in range(3):
            time.sleep(0.2)
        return 1

    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(time, "process_time", lambda: 1.0)
    assert attempt(kept_waiting).gives(1)


def test_an_interrupt_stops_the_check_at_the_first_try(shown):
    calls = []

    def endless(v):
        calls.append(v)
        raise KeyboardInterrupt

    size.check(endless)
    assert len(calls) == 1
    assert shown[0].text.startswith("Interrupted.")


def test_an_untouched_stub_is_not_called_wrong():
    assert size.report(lambda v: ...)[1] == {"exercise": "my_size", "status": "untouched"}


def test_a_named_mistake_is_saved_with_the_verdict():
    mark = {"exercise": "my_size", "status": "known_mistake", "mistake": "No root."}
    assert size.report(lambda v: v @ v)[1] == mark


def test_a_result_in_place_of_the_function_is_explained():
    assert "no brackets" in size.verdict(5.0).message


def test_a_crash_shows_the_learners_own_line():
    def my_size(v):
        return np.linalg.norm(v[7])

    verdict = size.verdict(my_size)
    assert verdict.status is Status.CRASHED
    assert "return np.linalg.norm(v[7])" in verdict.detail
    assert "IndexError" in verdict.detail


def test_an_answer_cannot_spoil_the_inputs():
    size.verdict(lambda v: v.clear())
    assert size.verdict(size.solution).status is Status.RIGHT


@pytest.mark.parametrize("earlier", ["", "def my_size(v): return ...", "def my_size(v): return 1"])
def test_a_fault_in_an_earlier_exercise_is_laid_at_its_door(earlier):
    verdict = direction.verdict(defined(f"{earlier}\n{direction.solution_source}"))
    assert verdict.status is Status.KNOWN_MISTAKE
    assert "uses `my_size`, which must pass first" in verdict.message
    also_wrong = defined(f"{earlier}\ndef my_direction(v): return my_size(v)")
    assert "right in itself" not in direction.verdict(also_wrong).message


def test_an_earlier_stub_does_not_make_her_answer_look_untouched():
    answer = defined("def my_size(v): return ...\ndef my_direction(v): return my_size(v)")
    assert "This function uses `my_size`" in direction.verdict(answer).message


def test_the_solution_is_shown_in_the_learners_names():
    source = direction.solution_source
    assert source.startswith("def my_direction(v):\n    if my_size(v) == 0:")
    assert "Divide by the size" not in source
    assert best.solution_source == "def my_best(scores):\n    return int(np.argmax(scores))"


def test_a_variables_annotation_is_not_shown_either():
    @exercise(worked=[(1, 1)])
    def added(x):
        total: float | int = 0
        return total + x

    assert "    total = 0\n" in added.solution_source


def test_each_hint_hides_the_next_and_text_stays_text(shown):
    size.check(lambda v: "<script>`a`")
    html = shown[0].html
    assert ">&#x27;&lt;script&gt;`a`&#x27;</code>" in html and "First &lt;hint&gt;." in html
    assert html.index("Hint 1") < html.index("Hint 2") < html.index("Solution")
    assert html.index("Solution") < html.index("</details>")


def test_ours_stands_in_until_hers_passes_and_again_if_it_stops_passing(shown):
    @exercise(worked=[([1, 2], [2, 4]), ([0], [0])])
    def doubled(v):
        return 2 * np.array(v)

    assert doubled.yours_or_ours() is doubled.solution
    assert "When `my_doubled` passes, run this cell again." in shown[-1].text
    doubled.check(lambda w: [2 * x for x in w.clip(max=10)])
    assert "run them again" in shown[-1].text
    hers = doubled.yours_or_ours()
    assert shown[-1].text == "Using your `my_doubled`."
    assert hers([50]).tolist() == hers(v=[50]).tolist() == [20]
    doubled.check(lambda v: v)
    assert doubled.yours_or_ours() is doubled.solution


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"worked": [(2, 5)]}, r"half\(2\), gives 1, and `worked` says 5"),
        ({"worked": [(2, ValueError)]}, "`worked` says ValueError"),
        ({"worked": [("a", 1)]}, "stops with an error"),
        ({"worked": [(2,)]}, r"must be `\(x, answer\)`"),
        ({"worked": [2, 1]}, r"must be `\(x, answer\)`"),
        ({}, "some answers to go by"),
        ({"worked": [(2, 1)], "inputs": lambda dice: dice.number()}, "with the comma"),
        ({"worked": [(2, 1)], "inputs": [(4,)]}, "`inputs` must be a function"),
        ({"worked": [(2, 1)], "takes": "array"}, "`takes` must be"),
    ],
)
def test_a_faulty_exercise_gets_a_clear_error(options, complaint):
    def half(x):
        return x / 2

    with pytest.raises(ValueError, match=complaint):
        exercise(**options)(half).check(half)


def test_an_attempt_says_what_came_of_it():
    assert attempt(lambda v: (v[0], np.int8(2)), [1]).gives([1, 2])
    assert "not written yet" in attempt(lambda: ...).problem
    crashed = attempt(lambda x: 1 / x, 0)
    assert crashed.gives(ArithmeticError) and not crashed.gives(None)
    assert crashed.outcome == "ZeroDivisionError" and "1 / x" in crashed.problem


def test_the_dice_meet_the_edges_and_keep_to_their_bounds():
    dice = Dice(0)
    pairs, apart, numbers = [], [], []
    for _ in range(300):
        dice.start_input()
        pairs.append(dice.pair())
        apart.append(dice.pair(parallel=False))
        numbers.append(dice.number(0.5, 7.5, whole=True))
    cosines = {round(np.dot(a, b) / size(a) / size(b), 9) for a, b in pairs if len(a) > 1}
    assert {-1, 0, 1} <= cosines and {1, 12} <= {len(a) for a, _ in pairs}
    assert all(abs(np.dot(a, b)) < 0.9999 * size(a) * size(b) for a, b in apart)
    assert set(numbers) == {1, 2, 3, 4, 5, 6, 7} and {type(x) for x in numbers} == {int}


def test_judging_needs_only_numpy():
    script = (
        "import sys; from cosim_helpers.lessons import vectors; vectors.length.report(sum);"
        "assert not {'IPython', 'matplotlib', 'ipywidgets'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_teachers_own_exercise_works_in_a_kernel_that_outlives_exit():
    sources = [
        "from cosim_helpers.practice import exercise\n"
        "@exercise(worked=[(2, 1)], inputs=lambda dice: (dice.number(),))\n"
        "def half(x): return x / 2",
        "def my_half(x):\n    exit()\nhalf.check(my_half)",
        "def my_half(x):\n    return input()\nhalf.check(my_half)",
        "def my_half(x):\n    display(x)\n    return 0.5 * x\nhalf.check(my_half)",
        "half.yours_or_ours()('text')",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, config=own_sockets(), allow_errors=True).execute()
    _, (left,), (asked,), (passed,), (*_, crash) = (cell.outputs for cell in notebook.cells)
    assert "    exit()" in left.data["text/plain"]
    assert "Leave out `input`" in asked.data["text/plain"]
    assert passed.metadata[MARK]["status"] == "right"
    assert "def my_half(x):\n    return x / 2" in passed.data["text/html"]
    assert crash.ename == "TypeError" and crash.traceback[1] == "    return 0.5 * x"


def test_a_question_keeps_its_replies_folded(shown):
    Question("Which?", wrong("This", "Not so."), right("That", "Just so.")).ask()
    assert shown[0].text == "Predict: Which?\n- This\n- That"
    assert "<strong>Not quite.</strong> Not so." in shown[0].html
    assert "<strong>Right.</strong> Just so." in shown[0].html
