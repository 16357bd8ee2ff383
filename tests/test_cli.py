import json
import os
import subprocess
import sys
import time
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from jupyterlab.labapp import LabApp

from cosim_helpers.course import command, contents, editions
from tools.browser import addresses_listened_on

FILES = ["00_start_here.ipynb", "raw1.txt", "sample_essays/one.txt"]
# What running the lessons in place leaves beside them, none of which is handed out.
STRAYS = [".ipynb_checkpoints/old.ipynb", "__pycache__/x.pyc", "sample_essays/.DS_Store"]
STRAYS += ["my_search/index.npz", "any name/texts.json", "sentence-model/tokenizer.json"]
STRAYS += ["read-only_00_start_here.ipynb", "00_start_here-Copy1.ipynb", "pupils.csv", "diary.md"]


def original(name):
    return json.dumps({"nbformat": 4, "metadata": {"name": name}, "cells": []})


@pytest.fixture
def launches(tmp_path, monkeypatch):
    """A course of three files, an empty working folder, and the options JupyterLab is given."""
    for name in [*FILES, *STRAYS]:
        file = tmp_path / "course" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(original(name))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(contents, "lessons_folder", lambda: tmp_path / "course")
    started = []
    monkeypatch.setattr(LabApp, "launch_instance", started.append)
    return started


def held(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {
        file.relative_to(folder).as_posix(): file.read_text()
        for file in files
        if file.name != editions.RECEIVED
    }


def test_copies_the_lessons_and_nothing_hidden(launches, capsys):
    command.main(["--copy-only"])
    assert held("cosim-lessons") == {name: original(name) for name in FILES}
    assert capsys.readouterr().out == f"Copied 3 files to {Path('cosim-lessons').resolve()}.\n"
    assert launches == []


def test_keeps_a_learners_work_and_restores_what_was_deleted(launches, capsys):
    command.main(["my lessons", "--copy-only"])
    Path("my lessons/00_start_here.ipynb").write_text("my answers")
    Path("my lessons/sample_essays/one.txt").write_text("")
    Path("my lessons/raw1.txt").unlink()
    command.main(["my lessons", "--copy-only"])
    assert held("my lessons") == {
        "00_start_here.ipynb": "my answers",
        "sample_essays/one.txt": "",
        "raw1.txt": original("raw1.txt"),
    }
    said = capsys.readouterr().out
    assert "Copied 1 file to " in said
    assert "Cannot read 00_start_here.ipynb. For a fresh copy, rename yours" in said


@pytest.mark.parametrize(
    "inside, named", [("mine", []), ("mine/sample_essays", []), ("mine", ["mine"])]
)
def test_inside_her_folder_makes_no_second_copy(launches, inside, named):
    command.main(["mine", "--copy-only"])
    folder = Path("mine").resolve()
    os.chdir(inside)
    command.main(named)
    assert sorted(held(folder)) == FILES
    assert f"--ServerApp.root_dir={folder}" in launches[0]


def test_a_full_disk_leaves_no_half_file(launches, monkeypatch):
    def fsync(file):
        if Path("cosim-lessons", editions.RECEIVED).exists():
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(SystemExit, match="No space left"):
        command.main([])
    assert held("cosim-lessons") == {}


def test_advice_runs_when_cosim_is_not_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    said = subprocess.check_output(command.typed("--version"), shell=True, text=True)
    assert said == f"cosim {version('cosim-helpers')}\n"


def test_does_not_write_through_a_broken_link(launches):
    Path("raw1.txt").symlink_to("elsewhere.txt")
    command.main([".", "--copy-only"])
    assert not Path("elsewhere.txt").exists()


def test_expands_a_quoted_tilde(launches, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    command.main(["~/mine", "--copy-only"])
    assert sorted(held(tmp_path / "mine")) == FILES


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/lessons"])
def test_a_bad_folder_gets_advice_and_harms_nothing(launches, folder):
    Path("notes.txt").write_text("mine")
    with pytest.raises(SystemExit, match=r"Cannot copy the lessons to notes\.txt.*name a folder"):
        command.main([folder])
    assert held(".") == {"notes.txt": "mine"}
    assert launches == []


def test_options_after_two_dashes_go_to_jupyterlab(launches):
    command.main(["--", "--port", "9000", "--copy-only"])
    assert launches[0][-3:] == ["--port", "9000", "--copy-only"]
    assert f"--ServerApp.root_dir={Path('cosim-lessons').resolve()}" in launches[0]


def test_jupyterlabs_option_without_the_dashes_is_refused(launches, capsys):
    with pytest.raises(SystemExit):
        command.main(["--port=9000"])
    assert "--port=9000" in capsys.readouterr().err
    assert held(".") == {}


def test_opens_the_first_lesson_on_loopback_behind_a_token(tmp_path, monkeypatch):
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

        lesson = f"/api/contents/{contents.FIRST_LESSON}"
        assert len(info["token"]) >= 32
        assert status(lesson) == 403
        assert status(f"{lesson}?token={info['token']}") == 200
        (opening_page,) = tmp_path.glob("RUNTIME/jpserver-*-open.html")
        assert (
            f"/lab/tree/{contents.FIRST_LESSON}?token={info['token']}" in opening_page.read_text()
        )
        assert addresses_listened_on(server.pid) <= {"127.0.0.1", "::1"}

        monkeypatch.setenv("JUPYTER_RUNTIME_DIR", variables["JUPYTER_RUNTIME_DIR"])
        folder = tmp_path / "cosim-lessons"
        (folder / "help.md").unlink()
        with pytest.raises(SystemExit, match="JupyterLab is running"):
            command.main(["update", str(folder)])
        assert not (folder / "help.md").exists()
        command.main(["update", str(folder), "--tabs-closed"])
        assert (folder / "help.md").exists()
    finally:
        server.terminate()
        server.wait()
