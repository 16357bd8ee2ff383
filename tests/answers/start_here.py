from answers import wide

WIDER = {"double": lambda r: (wide.number(r, -1e6, 1e6),)}

RIGHT = {
    "double": [
        "def my_double(x): return x + x",
        "def my_double(x): return x / 0.5",
        "def my_double(number):\n    print(number)\n    number *= 2\n    return number",
    ]
}

WRONG = {
    "double": [
        ("def my_double(x): return x + 2", "That adds 2."),
        ("def my_double(x): return x * x", "multiplies `x` by itself"),
        ("def my_double(x): return 6", "the same answer on every try"),
        ("def my_double(x): print(2 * x)", "`print` only shows"),
        ("def my_double(x): return '2x'", "this is text"),
        ("def my_double(): return 2", "Keep the `def` line"),
        "def my_double(x): return 2 * abs(x)",
        "def my_double(x): return 2 * int(x)",
    ]
}
