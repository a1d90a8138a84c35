"""`whodunit setup`: fetches a speech model, and proves that it works."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voices import proof
from voices.audio import Samples
from voices.errors import Unavailable
from voices.models import MODELS, Model, candidates
from voices.recognizer import engine_for, open_model

_INTERRUPTED = 130
_BY_TEXT = "The game can still be played by typing."


class _Declined(Exception):
    """The player does not want the download."""


def run(*, yes: bool, recognizer: str = "auto") -> int:
    """Leave a working recogniser installed, and return the exit status."""
    models = candidates(recognizer)
    if not models:
        names = ", ".join(model.engine for model in MODELS)
        _tell(f"There is no recogniser called {recognizer!r}. Choose auto, {names}.")
        return 2
    try:
        return _set_up(models, yes=yes)
    except _Declined:
        _tell(f"Nothing was fetched; `whodunit setup --yes` does it without asking. {_BY_TEXT}")
        return 1
    except KeyboardInterrupt:
        _tell("\nStopped. Run `whodunit setup` again to carry on from here.")
        return _INTERRUPTED


def _set_up(models: list[Model], *, yes: bool) -> int:
    takes = _test_recordings()
    for model in models:
        if model.is_installed:
            _tell(f"{model.title} is installed in {model.folder}.")
            with _reporting_faults():
                _check(model, model.folder, takes)
                return _ready(model)
    for model in models:
        with _reporting_faults():
            _fetch(model, takes, yes=yes)
            return _ready(model)
    _tell(f"Listening is not set up. Run `whodunit setup` to try again. {_BY_TEXT}")
    return 1


def _test_recordings() -> list[Samples]:
    with _reporting_faults():
        return proof.recordings()
    _tell("Without a voice to test it on, a model can only be checked for loading.")
    return []


def _fetch(model: Model, takes: list[Samples], *, yes: bool) -> None:
    # These bring in an HTTP client, which a game has no use for.
    from voices.download import host_of
    from voices.install import install

    engine_for(model)  # A model is no use without its library.
    hosts = " or ".join(map(host_of, model.sources()))
    _tell(f"{model.title}: {_megabytes(model.download_size)} MB from {hosts}, for {model.folder}.")
    if not (yes or _agrees("Fetch it? [Y/n] ")):
        raise _Declined
    install(
        model,
        on_progress=_progress(model.download_size),
        check=lambda folder: _check(model, folder, takes),
    )


def _check(model: Model, folder: Path, takes: list[Samples]) -> None:
    recognizer = open_model(model, folder)
    if takes:
        heard = proof.prove(recognizer, takes)
        _tell(f'Said "{proof.PHRASE}"; it heard "{heard}".')


def _ready(model: Model) -> int:
    _tell(f"{model.title} is ready. The game needs no network from now on.")
    return 0


def _agrees(question: str) -> bool:
    print(question, end="", flush=True)
    try:
        return input().strip().lower() in ("", "y", "yes")
    except (EOFError, OSError, UnicodeDecodeError):
        print()
        return False


def _progress(total: int) -> Callable[[int], None]:
    """Report each tenth on a line of its own, which suits a log and a screen reader too."""
    reported = 0

    def report(so_far: int) -> None:
        nonlocal reported
        if (tenths := 10 * so_far // total) != reported:
            reported = tenths
            _tell(f"{10 * tenths:5}%  {_megabytes(so_far)} of {_megabytes(total)} MB")

    return report


@contextmanager
def _reporting_faults() -> Iterator[None]:
    try:
        yield
    except Unavailable as fault:
        _tell(str(fault))


def _megabytes(size: int) -> int:
    return math.ceil(size / 1_000_000)


def _tell(message: str) -> None:
    print(message, flush=True)
