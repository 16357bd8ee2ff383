"""Find the learner's folder, and whether JupyterLab has it open."""

from pathlib import Path

from cosim_helpers.course import contents, editions

DEFAULT = "cosim-lessons"


def holds_lessons(folder: Path) -> bool:
    names = [name for name in contents.course_files() if name.endswith(".ipynb")]
    return any((folder / name).is_file() for name in names if name != contents.ASSIGNMENT)


def _is_a_copy(folder: Path) -> bool:
    """One stray lesson, as in a folder of downloads, does not make it hers."""
    if folder.resolve() == contents.lessons_folder():
        return False
    return (folder / editions.RECEIVED).is_file() or (
        holds_lessons(folder) and (folder.name == DEFAULT or (folder / "sample_notes").is_dir())
    )


def default_folder() -> Path:
    """The copy that she is standing in, or else `cosim-lessons` here."""
    here = Path.cwd()
    if _is_a_copy(here):
        return Path()
    if not Path(DEFAULT).is_dir():
        for folder in here.parents:
            if _is_a_copy(folder):
                return folder
    if here.is_relative_to(contents.lessons_folder()):  # never among the originals
        return contents.lessons_folder().parent / DEFAULT
    return Path(DEFAULT)


def chosen(named: Path | None) -> Path:
    """`cosim mine`, typed again from inside `mine`, means the same folder."""
    default = default_folder()
    if named is None or (str(named) == default.resolve().name and not named.exists()):
        return default
    return named


def learners_in(folder: Path) -> list[Path]:
    """The folder itself, or the copies up to two levels inside it, as a class's might be."""
    if holds_lessons(folder):
        return [folder]
    if holds_lessons(folder / DEFAULT):
        return [folder / DEFAULT]
    inside = sorted(folder.glob("[!.]*"))
    return [copy for each in inside for copy in (each, each / DEFAULT) if holds_lessons(copy)]


def server_on(folder: Path) -> str | None:
    """The address of a running Jupyter server through which these notebooks may be open."""
    from jupyter_server.serverapp import list_running_servers

    for server in list_running_servers():
        if folder.resolve().is_relative_to(Path(server["root_dir"]).resolve()):
            return server["url"]
    return None
