"""Write a file so that it is whole or absent, whenever the writing stops."""

import glob
import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes, like: Path | None = None) -> None:
    """`like` lends its permissions, and its time, which says where the learner left off."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for left_by_a_kill in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
        left_by_a_kill.unlink()
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("xb") as file:
            if like:
                shutil.copymode(like, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if like:
            times = like.stat()
            os.utime(partial, ns=(times.st_atime_ns, times.st_mtime_ns))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
