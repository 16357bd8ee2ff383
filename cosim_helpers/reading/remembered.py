"""Remember what files said, in this process only, so that an unchanged file is read once."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path

from cosim_helpers.reading.wording import Wording

MAX_CHARACTERS = 60_000_000
_CHARACTERS_AN_ENTRY_COSTS = 1_000
# A second save within one tick of the file system's clock would leave the same time on a file.
_TICK_NS = 20_000_000

Outcome = Wording | str  # A string is the cause of a failure.


class Remembered:
    """The latest outcome for each file. Past MAX_CHARACTERS, the longest unused is forgotten."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Path, tuple[tuple[int, ...], Outcome]] = OrderedDict()
        self._characters = 0
        self._lock = threading.Lock()

    def outcome(self, file: Path, read: Callable[[Path], Outcome]) -> Outcome:
        key, status = file.absolute(), file.stat()
        version = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
        with self._lock:
            if key in self._entries and self._entries[key][0] == version:
                self._entries.move_to_end(key)
                return self._entries[key][1]
        settled = abs(time.time_ns() - status.st_mtime_ns) > _TICK_NS
        outcome = read(file)
        with self._lock:
            self._forget(key)
            if settled:
                self._entries[key] = version, outcome
                self._characters += _cost(outcome)
            while self._characters > MAX_CHARACTERS:
                self._forget(next(iter(self._entries)))
        return outcome

    def _forget(self, key: Path) -> None:
        if key in self._entries:
            self._characters -= _cost(self._entries.pop(key)[1])


def _cost(outcome: Outcome) -> int:
    return _CHARACTERS_AN_ENTRY_COSTS + len(outcome if isinstance(outcome, str) else outcome.text)
