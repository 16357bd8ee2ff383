"""The first step of the lessons that need the sentence model."""

import os
import shutil
import stat
from html import escape
from pathlib import Path

from cosim_helpers import ModelUnavailableError, embed
from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.display.cards import card
from cosim_helpers.display.colours import BLUE
from cosim_helpers.errors import PlainError
from cosim_helpers.language.model import DEFAULT_MODEL, use_copy

_CARRIED_COPY = Path("sentence-model")
# Run All scrolls to the last cell, sooner or later, so the message is held in view until she
# touches the page. A cell that is off the screen may be out of the page too. A message that is
# in view must keep still, or a click on its link is lost.
_SCROLL_BACK = """const holding = setInterval(() => {
  const message = element.closest(".jp-OutputArea-child")?.previousElementSibling;
  if (element.isConnected) message?.scrollIntoView({block: "nearest"});
  else document.querySelector(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-WindowedPanel-outer")
    ?.scrollTo(0, 0);
}, 250);
const letGo = () => clearInterval(holding);
setTimeout(letGo, 15000);
for (const touch of ["pointerdown", "wheel", "keydown"])
  addEventListener(touch, letGo, {once: true, capture: true});"""


class _NoModelError(PlainError, ModelUnavailableError):
    pass


def load_model(model: str | Path = DEFAULT_MODEL) -> None:
    """Load the model, downloading it if need be, or stop Run All with one plain message.

    `model` may be a folder that `save_model` wrote, and `embed` then uses it too. A folder named
    sentence-model beside the lesson is found without being named.
    """
    if model == DEFAULT_MODEL and _CARRIED_COPY.is_dir():
        model = _CARRIED_COPY
    try:
        if model != DEFAULT_MODEL:
            use_copy(model)
        embed([])
    except ModelUnavailableError as error:
        # Jupyter's server sets this for the kernel of a notebook that somebody has open.
        if "JPY_SESSION_NAME" in os.environ:
            _offer_reading()
        raise _NoModelError(
            f"This lesson needs the sentence model, which could not be loaded.\n\n{error}\n\n"
            "For a computer that is never online, see help.md. Lessons 15 to 17 need no model."
        ) from None


def _offer_reading() -> None:
    """Run All has just cleared the saved results, so link to copies that still have them."""
    from IPython.display import HTML, Javascript, display

    try:
        links = " or ".join(
            f'<a href="{escape(_reading_copy(lesson).name)}">lesson {escape(lesson.name[:2])}</a>'
            for lesson in sorted(lessons_folder().glob("[0-9][0-9]_*.ipynb"))
            if b"load_model(" in lesson.read_bytes()
        )
        where = f"Open the read-only copy of {links}, and read it without running it."
    except OSError:  # The disk may be full.
        where = f"The lessons as they came are in {escape(str(lessons_folder()))}."
    offer = f"The model did not load, but you can still read every result. {where}"
    display(HTML(card(BLUE, offer)), Javascript(_SCROLL_BACK))


def _reading_copy(lesson: Path) -> Path:
    copy = Path(f"read-only_{lesson.name}")
    if not copy.exists():
        try:
            shutil.copyfile(lesson, copy)
        except OSError:
            copy.unlink(missing_ok=True)
            raise
        # So that autosave cannot wipe this one's results too.
        copy.chmod(stat.S_IRUSR | stat.S_IRGRP | stat.S_IROTH)
    return copy
