import json
import os
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from jupyterlab.labapp import LabApp

from cosim_helpers.course import command
from tools.browser import addresses_listened_on

FILES = ["00_start_here.ipynb", "essays/one.txt", "raw1.txt"]


@pytest.fixture
def launches(tmp_path, monkeypatch):
    """A course of three files, an empty working folder, and the options JupyterLab is given."""
    for name in [*FILES, ".ipynb_checkpoints/old.ipynb", "__pycache__/x.pyc"]:
        file = tmp_path / "course" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"original {name}")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(command, "lessons_folder", lambda: tmp_path / "course")
    started = []
    monkeypatch.setattr(LabApp, "launch_instance", started.append)
    return started


def contents(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_copies_the_lessons_and_nothing_hidden(launches, capsys):
    command.main(["--copy-only"])
    assert contents("cosim-lessons") == {name: f"original {name}" for name in FILES}
    assert capsys.readouterr().out == "Copied 3 files to cosim-lessons.\n"
    assert launches == []


def test_keeps_a_learners_work_and_restores_what_was_deleted(launches, capsys):
    command.main(["my lessons", "--copy-only"])
    Path("my lessons/00_start_here.ipynb").write_text("my answers")
    Path("my lessons/essays/one.txt").write_text("")
    Path("my lessons/raw1.txt").unlink()
    command.main(["my lessons", "--copy-only"])
    assert contents("my lessons") == {
        "00_start_here.ipynb": "my answers",
        "essays/one.txt": "",
        "raw1.txt": "original raw1.txt",
    }
    said = capsys.readouterr().out
    assert "Copied 1 file to my lessons." in said
    assert "Kept your own copy of: 00_start_here.ipynb, essays/one.txt." in said
    assert "rename or delete yours" in said


def test_does_not_write_through_a_broken_link(launches):
    Path("raw1.txt").symlink_to("elsewhere.txt")
    command.main([".", "--copy-only"])
    assert not Path("elsewhere.txt").exists()


def test_expands_a_quoted_tilde(launches, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    command.main(["~/mine", "--copy-only"])
    assert sorted(contents(tmp_path / "mine")) == FILES


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/lessons"])
def test_a_bad_folder_gets_advice_and_harms_nothing(launches, folder):
    Path("notes.txt").write_text("mine")
    with pytest.raises(SystemExit, match=r"Cannot copy the lessons to notes\.txt.*Name a folder"):
        command.main([folder])
    assert contents(".") == {"notes.txt": "mine"}
    assert launches == []


def test_options_after_two_dashes_go_to_jupyterlab(launches):
    command.main(["--", "--port", "9000", "--copy-only"])
    assert launches[0][-3:] == ["--port", "9000", "--copy-only"]
    assert f"--ServerApp.root_dir={Path('cosim-lessons').resolve()}" in launches[0]


def test_jupyterlabs_option_without_the_dashes_is_refused(launches, capsys):
    with pytest.raises(SystemExit):
        command.main(["--port=9000"])
    assert "--port=9000" in capsys.readouterr().err
    assert contents(".") == {}


def test_opens_the_first_lesson_on_loopback_behind_a_token(tmp_path):
    variables = {
        f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "DATA", "RUNTIME")
    }
    server = subprocess.Popen(
        [sys.executable, "-m", "cosim_helpers.course.command", "--", "--no-browser", "--port=0"],
        cwd=tmp_path,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
    )
    try:
        # Jupyter writes its runtime files first, and listens afterwards.
        while not addresses_listened_on(server.pid):
            assert server.poll() is None
            time.sleep(0.05)
        info = json.loads(next(tmp_path.glob("RUNTIME/jpserver-*.json")).read_text())

        def status(address):
            connection = HTTPConnection(urlsplit(info["url"]).netloc, timeout=60)
            connection.request("GET", address)
            with connection.getresponse() as response:
                return response.status

        lesson = f"/api/contents/{command.FIRST_LESSON}"
        assert len(info["token"]) >= 32
        assert status(lesson) == 403
        assert status(f"{lesson}?token={info['token']}") == 200
        (opening_page,) = tmp_path.glob("RUNTIME/jpserver-*-open.html")
        assert f"/lab/tree/{command.FIRST_LESSON}?token={info['token']}" in opening_page.read_text()
        assert addresses_listened_on(server.pid) <= {"127.0.0.1", "::1"}
    finally:
        server.terminate()
        server.wait()
