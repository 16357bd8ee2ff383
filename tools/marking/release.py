"""Make the students' notebook from the key, and save both with fresh outputs.

Usage: make assignment
"""

import nbformat
from nbgrader.preprocessors import ClearSolutions, LockCells

from tools.marking.handins import ANSWER_STUB
from tools.marking.key import ASSIGNMENT, KEY, tagged
from tools.refresh_outputs import executed, refresh


def without_answers(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    notebook.cells = [cell for cell in notebook.cells if not tagged(cell, "hidden")]
    for cell in notebook.cells:
        cell.metadata.nbgrader = {"solution": tagged(cell, "answer")}
        if tagged(cell, "answer") and cell.cell_type == "markdown":
            # A raw cell takes typing after one click, and shows `2*0 + 1*6` as it was typed.
            cell.cell_type = "raw"
    clear = ClearSolutions(code_stub={"python": "return ..."}, text_stub=ANSWER_STUB)
    notebook = executed(clear.preprocess(notebook, {})[0], KEY.parent)
    for cell in notebook.cells:
        cell.metadata.nbgrader = {"solution": tagged(cell, "answer"), "locked": True}
    LockCells().preprocess(notebook, {})
    for cell in notebook.cells:
        del cell.metadata["nbgrader"]
    return notebook


if __name__ == "__main__":
    refresh(KEY)
    text = nbformat.writes(without_answers(nbformat.read(KEY, as_version=4))) + "\n"
    ASSIGNMENT.write_text(text, encoding="utf-8", newline="\n")
