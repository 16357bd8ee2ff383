"""What real vector databases reported, as tools/build_database_scores.py recorded it."""

import json
from pathlib import Path

from IPython.display import display

from cosim_helpers.display.numbers import short
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import joined, plain

RECORD = json.loads((Path(__file__).parent / "stored" / "databases.json").read_bytes())
_SETTINGS = ("default", "cosine", "dot", "L2")
_PAIR = RECORD["rows"].index([0.6, 0.8])


def database_scores(database: str, setting: str) -> list[float]:
    """The scores of four unit vectors, in order of falling cosine with the query."""
    if database not in RECORD["scores"]:
        raise ValueError(f"Choose one of these databases: {', '.join(RECORD['scores'])}.")
    settings = RECORD["scores"][database]
    if setting not in settings:
        raise ValueError(f"Choose one of {database}'s settings: {', '.join(settings)}.")
    return list(settings[setting])


def show_databases() -> None:
    rows = [
        [name, *(short(scores[each][_PAIR], 3) if each in scores else "" for each in _SETTINGS)]
        for name, scores in RECORD["scores"].items()
    ]
    versions = f"Measured with {'; '.join(RECORD['versions'].values())}."
    display(joined([table(rows, ["Database", *_SETTINGS], align="<>>>>"), plain(versions)]))
