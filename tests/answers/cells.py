"""Run an answer as a notebook does, where the checker can read the cell's text."""

import linecache


def run_cell(source, names):
    filename = f"cell-{hash(source)}"
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    exec(compile(source, filename, "exec"), names)
