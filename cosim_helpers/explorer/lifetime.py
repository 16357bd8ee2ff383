"""Free an explorer once its cell has run again and it is nowhere on the page.

Left alone, ipywidgets keeps every widget until the kernel ends, and IPython every cell's result.
"""

import gc
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from IPython import get_ipython
from ipywidgets import Widget

if TYPE_CHECKING:
    from cosim_helpers.explorer.explorer import Explorer

# For each explorer, the cells that made or showed it, each with the run in which it did.
_cells: dict["Explorer", dict[str, str]] = {}


def reopen(widget: Widget) -> None:
    """Bring a widget back if it was freed."""
    for part in _parts(widget):
        if part.comm is None:
            part._model_id = None
            del part._repr_mimebundle_  # closing hid the method
            part.open()


def keep(explorer: "Explorer") -> None:
    """Tie an explorer to the cell that is running."""
    reopen(explorer.widget)
    if running := _running():
        cell, run = running
        _cells.setdefault(explorer, {})[cell] = run
        get_ipython().events.register("post_run_cell", _free_the_replaced)


def _running() -> tuple[str, str] | None:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    cell = request.get("metadata", {}).get("cellId")
    return (cell, request["header"]["msg_id"]) if cell else None


def _free_the_replaced(_: object) -> None:
    if running := _running():
        cell, run = running
        for cells in _cells.values():
            if cells.get(cell, run) != run:
                del cells[cell]
    # The browser counts the views, since a pasted copy of a cell shows the same explorer.
    if _free([each for each, cells in _cells.items() if not cells and not each.widget._view_count]):
        gc.collect()  # a figure is a web of cycles


def _free(explorers: list["Explorer"]) -> bool:
    if not explorers:
        return False
    names = get_ipython().user_ns
    for explorer in explorers:
        del _cells[explorer]
        explorer.listen(False)
        _forget_result(explorer, names)
    # A control may serve another explorer too, or have a name of its own in the notebook.
    named = [thing for thing in names.values() if isinstance(thing, Widget)]
    needed = {part for kept in [*named, *(e.widget for e in _cells)] for part in _parts(kept)}
    for whole in [whole for each in explorers for whole in (each.widget, *each.inputs)]:
        for part in reversed(list(_parts(whole))):
            if part not in needed:
                part.close()
    return True


def _forget_result(explorer: "Explorer", names: dict[str, Any]) -> None:
    shell = get_ipython()
    for number, result in list(names["_oh"].items()):
        if result is explorer:
            del names["_oh"][number]
            names.pop(f"_{number}", None)
            shell.user_ns_hidden.pop(f"_{number}", None)
            getattr(shell.history_manager, "outputs", {}).pop(number, None)  # the still


def _parts(widget: Widget) -> Iterator[Widget]:
    """A widget, after all the widgets that it is made of."""
    held = [getattr(widget, name, None) for name in ("layout", "style", "picture")]
    for part in [*held, *getattr(widget, "children", ())]:
        if isinstance(part, Widget):
            yield from _parts(part)
    yield widget
