"""Find, download and load the sentence model, or say what stands in the way."""

import errno
import os
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
# A file with damaged weights still loads, and gives wrong vectors.
_CHECKSUMS = {"tokenizer.json": 0xC3F77764, "onnx/model.onnx": 0xD89D07A7}
_PACKAGES = {
    "huggingface_hub": '"huggingface_hub>=0.34"',
    "onnxruntime": '"onnxruntime>=1.20,<2"',
    "tokenizers": '"tokenizers>=0.22,<1"',
}

# onnxruntime reads this once, as it is imported, so set it before anything can import it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

# The folder that `use_copy` has put in the place of a model's name.
own_copies: dict[str | Path, Path] = {}


class ModelUnavailableError(RuntimeError):
    """The model cannot be had. The message gives the cause, and what to do."""


def save_model(folder: str | Path) -> None:
    """Put the course's model in `folder` as plain files, to carry to a computer that is offline."""
    for name in _CHECKSUMS:
        source, target = _file(DEFAULT_MODEL, name), Path(folder).expanduser() / name
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with suppress(shutil.SameFileError):
                shutil.copyfile(source, target)
        except OSError as error:
            raise ModelUnavailableError(_disk_advice(error, folder) or str(error)) from None


def use_copy(folder: str | Path) -> None:
    """From now on, read the course's model from a folder that `save_model` wrote."""
    for name in _CHECKSUMS:
        if not _is_sound(path := _in_folder(Path(folder).expanduser(), name), name):
            raise ModelUnavailableError(
                f"{path} is damaged, or is not of the course's model, {DEFAULT_MODEL}. The "
                "lessons' stored vectors fit no other. Replace the folder with a fresh copy."
            )
    own_copies[DEFAULT_MODEL] = Path(folder).expanduser().resolve()


@cache
def load_tokenizer(model: str | Path) -> "Tokenizer":
    # Before any download, which would be in vain.
    _library("onnxruntime")
    tokenizer = _load(_library("tokenizers").Tokenizer.from_file, model, "tokenizer.json")
    # The default model's file asks for every text to be cut or padded to 128 tokens.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


@cache
def load_session(model: str | Path) -> "InferenceSession":
    onnxruntime = _library("onnxruntime")
    # For a program that imported onnxruntime first, and for Windows' own tracing.
    onnxruntime.disable_telemetry_events()
    loader = partial(onnxruntime.InferenceSession, providers=["CPUExecutionProvider"])
    return _load(loader, model, "onnx/model.onnx")


def _load(loader: Callable[[str], Any], model: str | Path, name: str) -> Any:
    path = _file(model, name)
    try:
        return loader(str(path))
    except Exception as error:  # Neither library has a narrower class for all that can go wrong.
        if model == DEFAULT_MODEL:
            advice = (
                f"{path} is sound, but could not be loaded ({type(error).__name__}: {error}). "
                "Close other programs to free some memory, then restart the kernel."
            )
        elif _is_folder(model):
            advice = f"{path} is damaged. Replace it with a fresh copy."
        else:
            advice = f"{path} is damaged. Delete the folder {path.parents[name.count('/') + 2]}, "
            advice += "and it will be downloaded again."
        raise ModelUnavailableError(advice) from error


def _file(model: str | Path, name: str) -> Path:
    model = own_copies.get(model, model)
    if _is_folder(model):
        return _in_folder(Path(model).expanduser(), name)
    _library("huggingface_hub.file_download")
    hub, is_ours = _library("huggingface_hub"), model == DEFAULT_MODEL
    # The course's model is public, so nobody's Hugging Face account need be named to fetch it.
    revision, token = (REVISION, False) if is_ours else (None, None)
    cached = None
    try:
        cached = hub.try_to_load_from_cache(model, name, revision=revision)
        if isinstance(cached, str) and (not is_ours or _is_sound(Path(cached), name)):
            return Path(cached)
        with _without_telemetry(hub):
            # This fails at once without a network, where the download would retry for a long time.
            address = hub.hf_hub_url(model, name, revision=revision)
            hub.get_hf_file_metadata(address, token=token, timeout=10)
            if isinstance(cached, str):
                Path(cached).unlink()
            # Unless it is forced, the hub links to what it has stored, damaged or not.
            path = hub.hf_hub_download(
                model, name, revision=revision, token=token, force_download=True
            )
    except Exception as error:  # The hub's versions use HTTP libraries with unrelated errors.
        damage = f"The stored copy of {name} is damaged. " if isinstance(cached, str) else ""
        raise ModelUnavailableError(damage + _download_advice(error, str(model), hub)) from None
    if is_ours and not _is_sound(Path(path), name):
        raise ModelUnavailableError(
            f"{name} arrived damaged. Try again, on another network if this one has a filter."
        )
    return Path(path)


def _is_folder(model: str | Path) -> bool:
    folder = Path(model).expanduser()
    return not isinstance(model, str) or folder.is_dir() or folder.is_absolute()


def _in_folder(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise ModelUnavailableError(
            f"There is no {folder / name}. A model folder holds tokenizer.json and onnx/model.onnx."
        )
    return folder / name


def _is_sound(path: Path, name: str) -> bool:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum == _CHECKSUMS[name]


@contextmanager
def _without_telemetry(hub: ModuleType) -> Iterator[None]:
    """Set the hub's constants, as it may have read the environment already.

    Its Xet transport reports on transfers and keeps logs, so plain HTTPS is used.
    """
    settings = vars(hub.constants)
    before = {name: settings[name] for name in ("HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_XET")}
    settings.update(dict.fromkeys(before, True))
    try:
        yield
    finally:
        settings.update(before)


def _download_advice(error: Exception, model: str, hub: ModuleType) -> str:
    if advice := _disk_advice(error, hub.constants.HF_HUB_CACHE):
        return advice
    start = f"Could not download the model {model} from Hugging Face"
    if isinstance(error, ImportError):
        return f"{start}: {error}. {_install_advice(_PACKAGES['huggingface_hub'])}"
    if hub.constants.HF_HUB_OFFLINE:
        return f"{start}, because HF_HUB_OFFLINE is set. Unset it, and start Jupyter again."
    status = getattr(getattr(error, "response", None), "status_code", None)
    is_unknown = status in (401, 404) or isinstance(error, hub.errors.HFValidationError)
    if is_unknown and model != DEFAULT_MODEL:
        return f"{start}, and there is no such folder. Check the name, and that it has ONNX files."
    if status:
        return f"{start}: the request was refused ({status}). Try later, or on another network."
    return (
        f"{start} ({type(error).__name__}). Check your internet connection, then try again: "
        "it is needed only once."
    )


def _disk_advice(error: Exception, folder: str | Path) -> str:
    number = getattr(error, "errno", None)
    if number in (errno.ENOSPC, errno.EDQUOT):
        return f"The disk that holds {folder} is full. Free 200 MB on it, then try again."
    # A firewall's refusal has the same number, but names no file.
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) and getattr(error, "filename", None):
        return (
            f"The model cannot be stored in {folder}, which is read-only or not yours. "
            "Make that folder writable, then try again."
        )
    return ""


def _library(name: str) -> ModuleType:
    package = name.partition(".")[0]
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        advice = f"Embeddings need the package {error.name}. "
        advice += _install_advice(" ".join(_PACKAGES.values()))
    except Exception as error:  # A broken installation can raise anything.
        advice = f"The package {package} is installed, but does not load ({error}). "
        advice += _install_advice(f"--force-reinstall --no-deps {_PACKAGES[package]}")
        if sys.platform == "win32":
            advice += "\nIf a DLL is missing, install Microsoft's Visual C++ Redistributable."
    raise ModelUnavailableError(advice)


def _install_advice(arguments: str) -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return (
        f"Run this in a new cell, then restart the kernel:\n\n    %pip install {arguments}\n\n"
        f"Outside a notebook, run:\n\n    {python} -m pip install {arguments}\n\n"
        "If pip finds no onnxruntime, none is made for this Python on this computer. Install the "
        "course with conda instead, as its README shows: that brings a Python which has one."
    )
