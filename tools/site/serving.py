"""Serve the built website on this computer, for the tests and the benchmark."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from tools.site import SITE

_UNDER = "/school/maths/"  # as a host may put it


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, directory=str(SITE))

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(_UNDER) if path.startswith(_UNDER) else "outside"
        return super().translate_path(inside)

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    """The home page's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_UNDER}"
        finally:
            server.shutdown()
