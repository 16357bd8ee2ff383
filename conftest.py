"""Set nbval up, choose the tests, and say in plain words which this machine cannot run."""

import re
import shutil
from functools import cache

import nbval.kernel
import pytest
from jupyter_client import KernelManager
from lesson_checks.lesson import ROOT, Lesson, course
from lesson_checks.selection import marks_for
from lesson_checks.shared_run import SharedRun
from nbval.plugin import IPyNbFile

from cosim_helpers import ModelUnavailableError, embed
from tools.kernels import own_sockets

LEFT_OUT = "Left out: "

collect_ignore_glob = ["notebooks/.*"]


@cache
def why_no_model():
    try:
        # This also downloads it, so that no lesson's output holds the progress bar.
        embed("Is the model here?")
    except ModelUnavailableError as error:
        return f"the tests and lessons that need the sentence model. {error}"
    return ""


@cache
def why_no_browser():
    from tools.browser import find_chromium

    if find_chromium():
        return ""
    return (
        "the browser tests, since Chromium was not found. Install it (on Debian: apt install "
        "chromium), or set CHROMIUM to the path of Chrome or Chromium."
    )


def why_no_libreoffice():
    if shutil.which("soffice"):
        return ""
    return (
        "the tests that need LibreOffice, since soffice was not found. Install it (on Debian: "
        "apt install libreoffice-writer)."
    )


NEEDS = {"browser": why_no_browser, "model": why_no_model, "libreoffice": why_no_libreoffice}


def pytest_addoption(parser):
    parser.addoption("--lesson", metavar="NN", help="run the tests whose ids hold NN_")
    parser.addoption(
        "--thorough",
        action="store_true",
        help="run the slow tests too; with --lesson, that adds its pass in the browser",
    )
    parser.addoption(
        "--leave-nothing-out",
        action="store_true",
        help="fail, rather than skip, without Chromium, LibreOffice or the sentence model",
    )


def pytest_configure(config):
    # An absolute path, so that pytest works from any folder.
    config.option.nbval_sanitize_with = str(ROOT / "tests/lesson_checks/sanitise.cfg")
    # nbval has no option for its kernels' settings.
    nbval.kernel.KernelManager = lambda **options: KernelManager(config=own_sockets(), **options)
    if number := config.option.lesson:
        if not any(lesson.name.startswith(f"{number}_") for lesson in course()):
            raise pytest.UsageError(f"There is no lesson {number}. Give two digits, as in 05.")
        config.option.continue_on_collection_errors = True


def pytest_xdist_auto_num_workers(config):
    """One lesson's tests share its runs, so a second worker would only collect them again."""
    return 0 if config.option.lesson else None


def pytest_ignore_collect(collection_path, config):
    numbered = re.match(r"(?:test_)?(\d\d)_", collection_path.name)
    if config.option.lesson and numbered and numbered[1] != config.option.lesson:
        return True
    return None


def is_wanted(item, option):
    if option.lesson and not re.search(rf"(?<!\d){option.lesson}_", item.nodeid):
        return False
    if option.thorough or option.markexpr or not item.get_closest_marker("thorough"):
        return True
    return bool(option.lesson) and not item.get_closest_marker("browser")


@pytest.hookimpl(wrapper=True)  # the marks go on before xdist and -m read them
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[i for i in items if not is_wanted(i, config.option)])
    items[:] = [item for item in items if is_wanted(item, config.option)]
    for notebook in {item.parent for item in items if isinstance(item.parent, IPyNbFile)}:
        for mark in marks_for(Lesson(notebook.path)):
            notebook.add_marker(mark)
    yield
    # nbval goes first, since the lesson checks read its run.
    items.sort(key=lambda item: not isinstance(item.parent, IPyNbFile))
    config.pluginmanager.register(SharedRun(items))


@pytest.hookimpl(tryfirst=True)  # before a fixture starts a kernel or a browser
def pytest_runtest_setup(item):
    for marker, why_not in NEEDS.items():
        if item.get_closest_marker(marker) and (reason := why_not()):
            if item.config.option.leave_nothing_out:
                pytest.fail(f"Cannot run {reason}", pytrace=False)
            pytest.skip(LEFT_OUT + reason)


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if LEFT_OUT in reason:
            terminalreporter.write_line(reason[reason.index(LEFT_OUT) :], yellow=True)
