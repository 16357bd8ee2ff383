"""Let the lesson checks read nbval's run of a lesson, which spares them a run of their own."""

import copy

import pytest
from nbformat.v4 import output_from_msg

from cosim_helpers.jupyter.server import strip_live_views
from lesson_checks.lesson import WATCH, course
from tools.refresh_outputs import SET_UP_KERNEL, with_prints_joined

_OUTPUTS = {"stream", "display_data", "execute_result", "error"}


class SharedRun:
    """A pytest plugin. It only listens: nbval compares and reports as it does alone."""

    def __init__(self, items):
        checked = {
            item.callspec.params.get("lesson").path
            for item in items
            if item.path.name == "test_lessons.py" and "lesson" in item.fixturenames
        }
        self.lessons = {lesson.path: lesson for lesson in course() if lesson.path in checked}
        self.heard = []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item):
        lesson, notebook = self.lessons.get(item.path), item.parent
        if not lesson:
            return (yield)
        if item.cell_num == 0:
            self._listen_to(notebook)
            self._run(notebook, f"{SET_UP_KERNEL}; {WATCH}")
        self.heard.append([])
        try:
            return (yield)
        finally:
            if notebook.kernel.is_alive() and not notebook.timed_out:
                self._hand_over(lesson, item)

    def _listen_to(self, notebook):
        self.heard = []
        receive = notebook.get_kernel_message

        # nbval's own list of outputs moves all printed text to one place.
        def listening(**options):
            message = receive(**options)
            if message["msg_type"] in _OUTPUTS:
                self.heard[-1].append(output_from_msg(message))
            return message

        notebook.get_kernel_message = listening

    def _run(self, notebook, source):
        self.heard.append([])
        request = notebook.kernel.execute_cell_input(source, allow_stdin=False)
        while True:
            message = notebook.get_kernel_message(timeout=notebook.config.option.nbval_cell_timeout)
            is_idle = message["content"].get("execution_state") == "idle"
            if is_idle and message["parent_header"].get("msg_id") == request:
                return

    def _hand_over(self, lesson, item):
        """After the last cell, and only if none was left out."""
        code = [i for i, cell in enumerate(lesson.saved.cells) if cell.cell_type == "code"]
        if not item.cell_num + 1 == len(code) == len(self.heard) - 1:
            return
        self._run(item.parent, lesson.report_source(solved=False))
        watch, *shown, report = self.heard
        notebook = copy.deepcopy(lesson.saved)
        for index, outputs in zip(code, shown, strict=True):
            notebook.cells[index].outputs = with_prints_joined(outputs)
        strip_live_views(notebook)
        lesson.fresh = lesson.run_of(notebook.cells, watch + report)
