"""Run the lessons, and save them so that a second run changes no byte.

Usage: python -m tools.refresh_outputs [NOTEBOOK ...]
"""

import os
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from cosim_helpers import ModelUnavailableError, embed
from cosim_helpers.course.writing import write_whole
from cosim_helpers.jupyter.server import strip_live_views
from tools.kernels import own_sockets

ROOT = Path(__file__).resolve().parent.parent
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# It binds no name, so that a lesson cannot lean on the tooling's imports.
SET_UP_KERNEL = (
    f"__import__('sys').path.extend({[str(ROOT), str(ROOT / 'tests')]!r}); "
    "__import__('importlib').import_module('tools.figure_record').keep_records()"
)


def executed(notebook: nbformat.NotebookNode, folder: Path) -> nbformat.NotebookNode:
    """Run a notebook in `folder`, and drop whatever differs from one run to the next."""
    NotebookClient(
        notebook,
        config=own_sockets(),
        kernel_name="python3",
        resources={"metadata": {"path": str(folder)}},
        record_timing=False,
        store_widget_state=False,
        extra_arguments=["--log-level=ERROR", f"--IPKernelApp.exec_lines={SET_UP_KERNEL}"],
    ).execute()
    strip_live_views(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = with_prints_joined(cell.outputs)
        tags = cell.metadata.get("tags")
        cell.metadata = nbformat.from_dict({"tags": tags} if tags else {})
    return notebook


def with_prints_joined(outputs: list[nbformat.NotebookNode]) -> list[nbformat.NotebookNode]:
    """Timing splits printed text. nbclient's own cure would also move it ahead of a picture."""
    joined: list[nbformat.NotebookNode] = []
    for output in outputs:
        if output.output_type == "stream" and joined and joined[-1].get("name") == output.name:
            joined[-1].text += output.text
        else:
            joined.append(output)
    return joined


def needs_model(notebook: nbformat.NotebookNode) -> bool:
    code = (cell.source for cell in notebook.cells if cell.cell_type == "code")
    return any(re.search(r"\bembed\b", source) for source in code)


def refresh(path: Path) -> str:
    before = path.read_bytes()
    text = nbformat.writes(executed(nbformat.read(path, as_version=4), path.parent)) + "\n"
    write_whole(path, text.encode())  # Lesson 00 reads the others while they are refreshed.
    return f"{'unchanged' if path.read_bytes() == before else 'refreshed'}  {path.name}"


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or sorted(ROOT.glob("notebooks/[0-9]*.ipynb"))
    with ProcessPoolExecutor(min(len(paths), os.cpu_count() or 1)) as pool:
        if any(needs_model(nbformat.read(path, as_version=4)) for path in paths):
            # Download it now, or a lesson would save the progress bar. A worker does it, since
            # the model starts threads, and a process with threads is not safe to fork.
            try:
                pool.submit(embed, "Is the model here?").result()
            except ModelUnavailableError as error:
                sys.exit(f"Nothing was refreshed. {error}")
        for report in pool.map(refresh, paths):
            print(report)


if __name__ == "__main__":
    main()
