"""Settings for the kernels that the tools and tests start side by side."""

import tempfile
import uuid

from traitlets.config import Config


def own_sockets() -> Config:
    """Make a kernel listen on files of its own.

    Jupyter picks free TCP ports some time before the kernel binds them, so two kernels can be
    given the same one. One of them then dies, or logs the other's heartbeat into a cell.
    """
    prefix = f"{tempfile.gettempdir()}/kernel-{uuid.uuid4().hex[:12]}"
    return Config(KernelManager={"transport": "ipc", "ip": prefix})
