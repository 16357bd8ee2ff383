"""Read a notebook's cells, without their outputs and attachments."""

import json

from cosim_helpers.reading.markdown import shown_markdown, without_picture_data
from cosim_helpers.reading.wording import Wording


def read_notebook(data: bytes) -> Wording:
    texts = []
    for cell in json.loads(data)["cells"]:
        shown = shown_markdown if cell.get("cell_type") == "markdown" else without_picture_data
        texts.append(shown("".join(cell["source"])))
    return Wording("\n\n".join(texts))
