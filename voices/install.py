"""Turns a model's downloads into an installed folder, which appears whole or not at all."""

import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from voices import inventory
from voices.download import fetch
from voices.errors import Unavailable, missing_library
from voices.models import Model, models_folder


def install(
    model: Model, *, on_progress: Callable[[int], None], check: Callable[[Path], None]
) -> None:
    """Download and build `model`, and put it in place unless `check` raises on the result."""
    downloads = models_folder() / "downloads" / model.name
    try:
        downloads.mkdir(parents=True, exist_ok=True)
        with FileLock(downloads.parent / "lock", timeout=0), _workbench() as bench:
            _download(model, downloads, on_progress)
            built = bench / model.name
            _build(model, downloads, built)
            inventory.record(built)
            check(built)
            if model.folder.exists():
                model.folder.rename(bench / "replaced")
            built.rename(model.folder)
            shutil.rmtree(downloads)
    except Timeout as error:
        raise Unavailable("Another `whodunit setup` is running. Let it finish.") from error
    except ImportError as error:
        raise missing_library(error) from error
    except OSError as error:
        raise Unavailable(
            f"Could not write to {models_folder()}: {error.strerror or error}. "
            "Make room there, or name another folder in WHODUNIT_MODELS."
        ) from error


@contextmanager
def _workbench() -> Iterator[Path]:
    """An empty folder beside the models, since a rename is atomic only within one disk."""
    bench = models_folder() / "unfinished"
    shutil.rmtree(bench, ignore_errors=True)
    bench.mkdir()
    try:
        yield bench
    finally:
        shutil.rmtree(bench, ignore_errors=True)


def _download(model: Model, folder: Path, on_progress: Callable[[int], None]) -> None:
    finished = 0

    def report(so_far: int) -> None:
        on_progress(finished + so_far)

    for asset in model.assets:
        fetch(asset, model.sources(), folder, report)
        finished += asset.size


def _build(model: Model, downloads: Path, target: Path) -> None:
    match model.engine:
        case "vosk":
            # The archive holds one folder, named after the model.
            with zipfile.ZipFile(downloads / model.assets[0].name) as archive:
                archive.extractall(target.parent)
        case "whisper":
            from voices.engines.whisper_weights import convert

            convert(downloads, target)
