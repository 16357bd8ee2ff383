"""`cosim update`, on a small course that changes and on worked copies of earlier releases."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from worked_copy import RELEASES, cells_of, copy_of_release, edit, save, snapshot

from cosim_helpers.course import command, contents, editions, folders
from cosim_helpers.course.merge import NOTE
from cosim_helpers.course.progress import progress
from tools import record_release
from tools.kernels import own_sockets

LESSON = "00_start_here.ipynb"


def text(id_, source):
    return {"cell_type": "markdown", "id": id_, "metadata": {}, "source": source}


def code(id_, source, *tags):
    more = {"cell_type": "code", "outputs": [], "execution_count": None}
    return text(id_, source) | more | {"metadata": {"tags": list(tags)} if tags else {}}


def printed(words):
    return [{"output_type": "stream", "name": "stdout", "text": words}]


TITLE = text("title", "# 00 · Start\n\n**About 5 minutes.**")
SETUP = code("setup", "import math\nimport os")
HELPER = code("helper", "table = {}\ntable['a'] = 2\n\ndef old(x):\n    return table['a'] * x")
ASK = text("ask", "Write it.")
STUB = code("stub", "def my_f(x):\n    return ...\n\n\nresult = my_f(4)", "exercise")
FOLDER = code("folder", "folder = 'samples'\nshown = old(folder)")
END = text("end", "The end.")
OLD = [TITLE, SETUP, HELPER, ASK, STUB, FOLDER, END]
ANSWER = STUB | {
    "source": STUB["source"].replace("...", "old(math.sqrt(x))"),
    "outputs": printed("Right."),
}
NEW_END = END | {"source": "A better end."}


def swapped(cells, *changes):
    return [next((new for new in changes if new["id"] == old["id"]), old) for old in cells]


def without(cells, *gone):
    return [cell for cell in cells if cell not in gone]


def run(cells):
    names = {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec(cell["source"], names)
    return names


def sources(cells):
    return [cell["source"] for cell in cells]


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    monkeypatch.setattr(folders, "server_on", lambda folder: None)


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The course's own folder. Hers is `mine`, copied from it before it changes."""
    source = tmp_path / "notebooks"
    (source / "sample_notes").mkdir(parents=True)
    save(source / LESSON, OLD)
    for name in ("help.md", "sample_notes/one.txt"):
        (source / name).write_text("old")
    (tmp_path / "released.json").write_text("{}")
    monkeypatch.setattr(contents, "lessons_folder", lambda: source)
    monkeypatch.setattr(editions, "RELEASED", tmp_path / "released.json")
    monkeypatch.chdir(tmp_path)
    command.main(["mine", "--copy-only"])
    return source


@pytest.fixture
def merged(course):
    def merge(hers, ours):
        path = Path("mine", LESSON)
        save(path, hers)
        before = path.read_bytes()
        save(course / LESSON, ours)
        command.main(["update", "mine"])
        after = snapshot("mine")
        assert before in after.values()
        command.main(["update", "mine"])
        assert snapshot("mine") == after
        cells = cells_of(path)
        assert len({cell["id"] for cell in cells}) == len(cells)
        nbformat.validate(json.loads(path.read_bytes()))
        return cells

    return merge


def test_her_answer_stays_under_our_new_check_where_we_moved_it(merged):
    stub = STUB | {"source": STUB["source"].replace("(4)", "(9)")}
    cells = merged(swapped(OLD, ANSWER), [TITLE, SETUP, HELPER, FOLDER, END, ASK, stub])
    assert cells[-1] == ANSWER | {"source": ANSWER["source"].replace("(4)", "(9)")}
    assert len(cells) == len(OLD) and run(cells)["result"] == 6


@pytest.mark.parametrize("opening", ["# A hint.\n", "more = 1\n"])
def test_a_changed_stub_is_shown_and_never_undoes_her_answer(merged, opening):
    ours = swapped(OLD, STUB | {"source": opening + STUB["source"]})
    cells = merged(swapped(OLD, ANSWER), ours)
    assert ANSWER in cells and any(opening in source for source in sources(cells))
    assert run(cells)["result"] == 4 and run(cells).keys() >= run(ours).keys()


def test_her_answer_keeps_what_it_used_from_cells_that_we_deleted(merged):
    ours = [TITLE, SETUP | {"source": "os = 'ours'"}, ASK, STUB, END]
    names = run(merged(swapped(OLD, ANSWER), ours))
    assert names["result"] == 4 and names["os"] == "ours"


@pytest.mark.parametrize("ours", [[FOLDER | {"source": "folder = 'new'"}], []])
def test_her_folder_cell_is_kept_as_text_and_its_output_is_not_spread(merged, ours):
    hers = FOLDER | {"source": "folder = 'diary'\nold(folder)", "outputs": printed("a secret")}
    cells = merged(swapped(OLD, hers), [TITLE, *ours, END])
    assert run(cells).get("folder") == ("new" if ours else None)
    assert cells[-2]["source"] == hers["source"] and cells[-3]["source"].startswith(NOTE)
    (holder,) = [name for name, held in snapshot("mine").items() if b"a secret" in held]
    assert holder.startswith("backups/")


def test_both_wordings_of_a_paragraph_stay(merged):
    cells = merged(swapped(OLD, END | {"source": "My end."}), swapped(OLD, NEW_END))
    assert sources(cells)[-3::2] == ["A better end.", "My end."]


@pytest.mark.parametrize(
    "hers",
    [
        [
            text("top", "Mine."),
            *OLD[:3],
            code("own", "x = 1") | {"outputs": printed("1")},
            *OLD[3:],
        ],
        [TITLE, ASK, SETUP, HELPER, STUB, FOLDER, END],
        without(OLD, ASK, FOLDER),
        swapped(OLD, SETUP | {"source": "import math  # mine"}),
        [TITLE, SETUP | {"source": "import math"}, code("x", "import os"), *OLD[2:]],
    ],
    ids=["added", "moved", "deleted", "edited", "split"],
)
def test_what_she_did_stays_when_we_changed_something_else(merged, hers):
    assert merged(hers, swapped(OLD, NEW_END)) == swapped(hers, NEW_END)


@pytest.mark.parametrize(
    "hers",
    [
        without(OLD, HELPER),
        [TITLE, SETUP, ASK, STUB, FOLDER, END, HELPER],
        [TITLE, SETUP | {"id": "x", "source": "import math"}, code("setup", "import os"), *OLD[2:]],
    ],
    ids=["deleted", "moved", "split"],
)
def test_a_slip_that_would_break_the_new_lesson_is_undone(merged, hers):
    ours = swapped(OLD, SETUP | {"source": "import sys"})
    assert sources(merged(hers, ours)) == sources(ours)


def test_pasted_cells_with_one_id_all_stay(merged):
    cells = merged([*OLD[:5], ANSWER, FOLDER, END, END], swapped(OLD, NEW_END))
    assert ANSWER in cells and run(cells)["result"] == 4
    assert sources(cells)[-2:] == [NEW_END["source"], END["source"]]


def test_a_notebook_that_lost_its_ids_is_still_merged(merged):
    hers = [{key: cell[key] for key in cell.keys() - {"id"}} for cell in swapped(OLD, ANSWER)]
    assert merged(hers, swapped(OLD, NEW_END)) == swapped(OLD, ANSWER, NEW_END)


def test_a_second_update_knows_what_the_first_brought(merged):
    once = merged(swapped(OLD, ANSWER), swapped(OLD, NEW_END))
    best = END | {"source": "The best end."}
    assert merged(once, swapped(OLD, best)) == swapped(OLD, ANSWER, best)


def test_a_recorded_release_needs_no_list_in_her_folder(merged, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nversion = "7.0"')
    record_release.main([str(tmp_path)])
    with pytest.raises(SystemExit):
        record_release.main([str(tmp_path)])
    Path("mine", editions.RECEIVED).unlink()
    assert merged(swapped(OLD, ANSWER), swapped(OLD, NEW_END)) == swapped(OLD, ANSWER, NEW_END)


def test_untouched_files_are_refreshed_and_hers_are_named(course, capsys):
    Path("mine/sample_notes/one.txt").write_text("mine")
    Path("mine/sample_notes/two.txt").write_text("mine")
    shutil.copy(f"mine/{LESSON}", "mine/again.ipynb")
    for name in ("help.md", "sample_notes/one.txt", "raw3.txt"):
        (course / name).write_text("new")
    command.main(["mine", "--copy-only"])
    assert "Newer lessons are waiting" in capsys.readouterr().out
    command.main(["update", "mine"])
    now, said = snapshot("mine"), capsys.readouterr().out
    assert [now["help.md"], now["sample_notes/one.txt"]] == [b"new", b"mine"]
    assert all(
        name in said for name in ("sample_notes/one.txt", "sample_notes/two.txt", "again.ipynb")
    )
    command.main(["mine", "--copy-only"])
    assert "Newer" not in capsys.readouterr().out


@pytest.mark.parametrize("why", ["cannot be read", "is read-only", "is a link", "has none of our"])
def test_what_cannot_be_updated_is_left_alone_and_named(course, capsys, why):
    path = Path("mine", LESSON)
    {
        "cannot be read": lambda: path.write_bytes(path.read_bytes()[:99]),
        "is read-only": lambda: path.chmod(0o444),
        "is a link": lambda: path.symlink_to(path.rename("elsewhere").resolve()),
        "has none of our": lambda: save(path, [text("a", "Mine.")]),
    }[why]()
    before = snapshot("mine")
    save(course / LESSON, swapped(OLD, NEW_END))
    command.main(["update", "mine"])
    assert snapshot("mine") == before
    assert f"Left alone: {LESSON} {why}" in capsys.readouterr().out


@pytest.mark.parametrize("mishap", ["kill", "Ctrl-C", "full disk"])
def test_stopping_at_any_write_loses_nothing(course, monkeypatch, mishap):
    save(Path("mine", LESSON), swapped(OLD, ANSWER, END | {"source": "My end."}))
    save(course / LESSON, swapped(OLD, NEW_END, STUB | {"source": f"# Hint.\n{STUB['source']}"}))
    for name in ("help.md", "raw3.txt"):
        (course / name).write_text("new")
    shutil.copytree("mine", "whole")
    command.main(["update", "whole"])
    before, after = snapshot("mine"), snapshot("whole")
    names = contents.course_files()
    for writes in count():
        folder = shutil.copytree("mine", f"try{writes}")
        left = iter(range(writes))

        def fsync(file, left=left):
            if next(left, None) is None:
                os.ftruncate(file, 1)
                raise OSError(errno.ENOSPC, "Full") if mishap == "full disk" else KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            if mishap == "kill":  # nothing is cleared up
                patch.setattr(Path, "unlink", lambda *_, **__: None)
            try:
                command.main(["update", folder])
                break
            except SystemExit as stop:
                assert "Nothing is lost" in str(stop)
        now = snapshot(folder)
        assert all(now.get(name) in (before.get(name), after[name]) for name in names)
        assert before[LESSON] in now.values()
        command.main(["update", folder])
        assert all(snapshot(folder)[name] == after[name] for name in names)
    assert writes > 5


@pytest.mark.parametrize("version", RELEASES)
def test_the_archive_is_the_release_that_is_recorded(version):
    for name, notebook in RELEASES[version]["notebooks"].items():
        prints = {cell["id"]: editions.cell_fingerprint(cell) for cell in notebook["cells"]}
        assert prints == editions.releases()[version][name]["cells"]


def test_every_released_exercise_keeps_its_cell():
    files = contents.course_files()
    lost = [
        (name, check)
        for release in editions.releases().values()
        for name, edition in release.items()
        for id_, check in edition.get("checks", {}).items()
        if id_ not in editions.edition_of(files[name])["checks"]
    ]
    assert lost == []


def test_an_assignment_begun_in_the_first_release_keeps_its_answers(tmp_path):
    path = copy_of_release(tmp_path / "mine") / contents.ASSIGNMENT
    save(path, RELEASES["0.1.0"]["notebooks"][contents.ASSIGNMENT]["cells"])
    edit(path, "3a7897ff", source="Two thirds.")
    command.main(["update", str(path.parent)])
    ours = cells_of(contents.course_files()[contents.ASSIGNMENT])
    expected = ["Two thirds." if cell["id"] == "3a7897ff" else cell["source"] for cell in ours]
    assert sources(cells_of(path)) == expected


OWN_FILES = {
    "09_search_engine.ipynb": ("b4352c7e", "sample_notes"),
    "10_plagiarism_checker.ipynb": ("5d832b93", "sample_essays/handed_in"),
    "12_photos.ipynb": ("f9ee80dc", "sample_picture.jpg"),
    "14_assistant.ipynb": ("64a449d5", "sample_notes"),
}


def run_all(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        config=own_sockets(),
        force_raise_errors=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    nbformat.write(notebook, path)


def passed(folder, name):
    (lesson,) = [each for each in progress(folder) if each.lesson.file == name]
    return {each.name for each in lesson.exercises if each.state == "passed"}


@pytest.mark.thorough
@pytest.mark.model
@pytest.mark.parametrize(
    ("version", "name"), [(each, name) for each in RELEASES for name in RELEASES[each]["answers"]]
)
def test_a_worked_release_runs_after_the_update_with_every_pass(tmp_path, version, name):
    folder = copy_of_release(tmp_path / "mine", [name], version)
    path, answers = folder / name, RELEASES[version]["answers"][name]
    hers = [answer["source"].rpartition("\n\n\n")[0] for answer in answers.values()]
    if name in OWN_FILES:
        id_, sample = OWN_FILES[name]
        (cell,) = [cell for cell in cells_of(path) if cell["id"] == id_]
        hers.append(cell["source"].replace(sample, f"./{sample}"))
        edit(path, id_, source=hers[-1])
    before = passed(folder, name)
    assert len(before) == len(answers)
    command.main(["update", str(folder)])
    assert [each for each in hers if each not in "\n".join(sources(cells_of(path)))] == []
    assert passed(folder, name) == before
    run_all(path)
    assert passed(folder, name) == before


@pytest.mark.thorough
@pytest.mark.model
@pytest.mark.parametrize("name", RELEASES["0.2.0"]["answers"])
def test_a_worked_copy_of_0_2_0_still_runs_with_no_update(tmp_path, name):
    folder = copy_of_release(tmp_path / "mine", [name], "0.2.0")
    samples = shutil.ignore_patterns("*.ipynb")
    shutil.copytree(contents.lessons_folder(), folder, ignore=samples, dirs_exist_ok=True)
    run_all(folder / name)
    assert len(passed(folder, name)) == len(RELEASES["0.2.0"]["answers"][name])
