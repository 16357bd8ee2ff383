"""A server extension that saves each explorer as its still picture.

A saved widget view outlives its kernel, and reopens as "model not found".
"""

from typing import Any

from jupyter_server.serverapp import ServerApp

from cosim_helpers.display.text import MARK, WIDGET_VIEW


def strip_live_views(notebook: dict[str, Any]) -> None:
    """Remove the widget view from this package's outputs, and from no others."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if MARK in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)


def _before_save(model: dict[str, Any], **_: object) -> None:
    # The server logs an exception in a hook and saves all the same.
    if model.get("type") == "notebook":
        strip_live_views(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.contents_manager.register_pre_save_hook(_before_save)
