import errno
import hashlib
import os
import shutil
import socket
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cosim_helpers import ModelUnavailableError, embed, save_model
from cosim_helpers.language import model
from cosim_helpers.lessons._model import load_model

SENTENCES = ["The cat sleeps on the sofa.", "A kitten naps on a couch.", "Interest rates rose."]
REPORT_SHAPE = """
from cosim_helpers import ModelUnavailableError, embed
try:
    print(embed(["hello"]).shape)
except ModelUnavailableError as error:
    print(error)
"""


def run_python(script, **environment):
    switches = ("HF_HUB_OFFLINE", "TELEMETRY", "DO_NOT_TRACK", "HF_HUB_DISABLE_XET", "XDG_", "CI")
    inherited = {k: v for k, v in os.environ.items() if not any(each in k for each in switches)}
    return subprocess.run(
        [sys.executable, "-c", script],
        env=inherited | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"} | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
    )


def empty_cache(folder):
    return {"HF_HOME": str(folder), "HF_HUB_CACHE": str(folder / "hub")}


@pytest.fixture
def model_folder():
    embed("Fetch the model.")
    return model._file(model.DEFAULT_MODEL, "tokenizer.json").parent


@pytest.fixture
def local_hub(model_folder):
    """The address of a stand-in for Hugging Face, and the list of requests that it has had."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            return super().translate_path(
                path.partition(f"/resolve/{model.REVISION}")[2] or "/missing"
            )

        def end_headers(self):
            self.send_header("X-Repo-Commit", model.REVISION)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            super().end_headers()

        def log_message(self, *_):
            requests.append((self.path, self.headers["Authorization"]))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=model_folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


@pytest.mark.model
def test_a_local_folder_gives_the_same_vectors(model_folder):
    for folder in (model_folder, str(model_folder)):
        assert embed(SENTENCES, model=folder) == pytest.approx(embed(SENTENCES), abs=1e-6)


@pytest.mark.model
def test_first_use_shows_progress_and_later_uses_are_silent_and_offline(local_hub, tmp_path):
    address, requests = local_hub
    settings = empty_cache(tmp_path) | {"HF_ENDPOINT": address, "TQDM_POSITION": "-1"}
    first = run_python(REPORT_SHAPE, HF_HUB_DISABLE_PROGRESS_BARS="0", **settings)
    assert first.stdout.strip() == "(1, 384)"
    assert "100%" in first.stderr
    requests.clear()
    second = run_python(REPORT_SHAPE, **settings)
    assert (second.stdout.strip(), second.stderr, requests) == ("(1, 384)", "", [])


@pytest.mark.model
def test_no_network_gives_one_plain_message(tmp_path):
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{never_listening.getsockname()[1]}"
        result = run_python(REPORT_SHAPE, HF_ENDPOINT=address, **empty_cache(tmp_path))
    assert "Check your internet connection" in result.stdout
    assert result.stderr == ""


@pytest.mark.model
def test_a_folder_without_a_sound_model_is_named(tmp_path, model_folder):
    with pytest.raises(ModelUnavailableError, match=r"no .*tokenizer\.json"):
        embed("hello", model=tmp_path)
    (tmp_path / "tokenizer.json").write_text("damaged")
    with pytest.raises(ModelUnavailableError, match=r"tokenizer\.json is damaged"):
        embed("hello", model=tmp_path)
    (tmp_path / "tokenizer.json").write_bytes((model_folder / "tokenizer.json").read_bytes())
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx" / "model.onnx").write_text("damaged")
    with pytest.raises(ModelUnavailableError, match=r"model\.onnx is damaged"):
        embed("hello", model=tmp_path)


@pytest.fixture
def hub(monkeypatch, tmp_path, local_hub):
    """The hub's library, in this process, with an empty cache and the stand-in to download from."""
    import huggingface_hub

    address = local_hub[0]
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    return huggingface_hub


@pytest.mark.model
@pytest.mark.parametrize(
    "first",
    ["", "import huggingface_hub.file_download, tokenizers", "import cosim_helpers, onnxruntime"],
)
def test_only_the_model_is_requested_and_stored(first, local_hub, tmp_path):
    address, requests = local_hub
    only_the_stand_in = f"""
import sys
def watch(event, arguments):
    if event == "socket.connect" and arguments[1][1] != {address.rpartition(":")[2]}:
        print("tried", arguments[1])
        raise OSError
sys.addaudithook(watch)
{first}
"""
    homes = dict.fromkeys(["HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"], str(tmp_path))
    settings = homes | empty_cache(tmp_path) | {"HF_ENDPOINT": address, "HF_TOKEN": "made-up"}
    assert run_python(only_the_stand_in + REPORT_SHAPE, **settings).stdout.strip() == "(1, 384)"
    assert [path.name for path in tmp_path.iterdir()] == ["hub"]
    start = f"/{model.DEFAULT_MODEL}/resolve/{model.REVISION}"
    assert set(requests) == {(f"{start}/tokenizer.json", None), (f"{start}/onnx/model.onnx", None)}


@pytest.mark.model
@pytest.mark.parametrize("damage", ["one byte", "then deleted", "link lost its target"])
def test_a_damaged_download_is_replaced(damage, hub):
    path = model._file(model.DEFAULT_MODEL, "tokenizer.json")
    sound = path.read_bytes()
    path.write_bytes(sound.replace(b"volcano", b"volcanx"))
    if damage != "one byte":
        (path if damage == "then deleted" else path.resolve()).unlink()
    assert model._file(model.DEFAULT_MODEL, "tokenizer.json").read_bytes() == sound


@pytest.mark.model
@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(errno.ENOSPC, "No space"), "disk .* is full"),
        (OSError(errno.EACCES, "Denied", "a file"), "read-only"),
        (ImportError("No SSL"), "%pip install"),
    ],
)
def test_the_network_is_not_blamed_for_other_faults(error, advice, hub, monkeypatch):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(hub.file_download, "http_get", fail)
    with pytest.raises(ModelUnavailableError, match=advice):
        model._file(model.DEFAULT_MODEL, "tokenizer.json")


@pytest.mark.model
def test_an_unknown_model_is_not_blamed_on_the_network(hub):
    with pytest.raises(ModelUnavailableError, match="Check the name"):
        embed("hello", model="no/such-model")


@pytest.mark.parametrize("package", ["huggingface_hub.file_download", "onnxruntime", "tokenizers"])
def test_a_missing_package_gives_the_install_command(package, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ModelUnavailableError, match=r'%pip install .*"onnxruntime>=') as caught:
        embed("hello", model="some/model")
    assert sys.executable in str(caught.value)


def test_a_package_that_does_not_load_is_named(tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    said = run_python(REPORT_SHAPE, PYTHONPATH=str(tmp_path)).stdout
    assert "onnxruntime is installed, but does not load (DLL load failed)" in said
    assert "--force-reinstall" in said


def test_the_install_advice_names_the_versions_that_the_project_needs():
    project = (Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8")
    assert all(requirement in project for requirement in model._PACKAGES.values())


@pytest.mark.model
@pytest.mark.parametrize(("name", "argument"), [("sentence-model", ""), ("stick", "model='stick'")])
def test_a_saved_model_serves_a_lesson_offline(name, argument, tmp_path, monkeypatch):
    save_model(tmp_path / "saved")
    assert not any(path.is_symlink() for path in tmp_path.rglob("*"))
    shutil.move(tmp_path / "saved", tmp_path / name)
    monkeypatch.chdir(tmp_path)
    script = f"from cosim_helpers.lessons._model import load_model; load_model({argument})"
    result = run_python(script + REPORT_SHAPE, HF_HUB_OFFLINE="1", **empty_cache(tmp_path))
    assert result.stdout.strip() == "(1, 384)"


def test_a_lesson_refuses_another_model_and_offers_its_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JPY_SESSION_NAME", "13_embeddings.ipynb")
    (tmp_path / "tokenizer.json").write_text("{}")
    (tmp_path / "read-only_14_assistant.ipynb").write_text("hers")
    with pytest.raises(ModelUnavailableError, match="not of the course's model"):
        load_model(model=tmp_path)
    assert b'"output_type"' in (tmp_path / "read-only_13_embeddings.ipynb").read_bytes()
    assert (tmp_path / "read-only_14_assistant.ipynb").read_text() == "hers"


@pytest.mark.browser
@pytest.mark.thorough
def test_run_all_without_a_network_ends_on_a_message_that_keeps_still(tmp_path, monkeypatch):
    from playwright.sync_api import expect

    from tools import browser

    for name, value in (empty_cache(tmp_path) | {"HF_HUB_OFFLINE": "1"}).items():
        monkeypatch.setenv(name, value)
    with browser.jupyter_lab(tmp_path / "course") as lab:
        with lab.open("13_embeddings.ipynb") as page:
            link = page.get_by_role("link", name="lesson 13").first
            browser.command(page, "notebook:run-all-cells")
            expect(link).to_be_in_viewport(timeout=60_000)
            # Run All's own scroll to the last cell can come this late.
            page.wait_for_timeout(1000)
            page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 1e6)")
            page.wait_for_timeout(1000)
            expect(link).to_be_in_viewport(timeout=60_000)

        with lab.open("13_embeddings.ipynb") as page:
            link = page.get_by_role("link", name="lesson 13").first
            title = page.get_by_role("heading", name="13 · Embeddings")
            title.click()
            browser.command(page, "notebook:move-cursor-down")
            browser.command(page, "notebook:run-cell")
            expect(link).to_be_in_viewport(timeout=60_000)
            page.wait_for_timeout(1000)
            expect(title).to_be_in_viewport()
            link.click()
            expect(page.get_by_role("tab", name="read-only_13")).to_be_visible(timeout=60_000)
