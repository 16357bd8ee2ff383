"""Kernels that run side by side cannot be given each other's address."""

import nbformat
from nbval.kernel import start_new_kernel

from tools.refresh_outputs import executed

WHERE = """from ipykernel.connect import get_connection_info
info = get_connection_info(unpack=True)
print(info["transport"], info["ip"])"""


def test_a_refreshed_lesson_and_nbval_each_listen_on_files_of_their_own(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(WHERE)])
    transport, address = executed(notebook, tmp_path).cells[0].outputs[0].text.split()
    manager, client = start_new_kernel(kernel_name="python3")
    client.stop_channels()
    manager.shutdown_kernel(now=True)

    assert (transport, manager.transport) == ("ipc", "ipc")
    assert address != manager.ip
