"""What a speech recogniser is, and how to load whichever one is installed."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from voices import inventory
from voices.audio import Samples
from voices.errors import Unavailable, missing_library
from voices.models import Choice, Model, candidates

UNKNOWN = "[unk]"


@dataclass(frozen=True)
class Vocabulary:
    """What the listener may be about to hear."""

    words: frozenset[str]
    """Every lower-case word that a command may contain, with numbers written as words."""
    hints: tuple[str, ...] = ()
    """A few names or phrases that are most expected now."""


class Recognizer(Protocol):
    name: str

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        """The words of one utterance in lower case, or "" if it has none.

        For a word outside the vocabulary an engine gives its best spelling, or else "[unk]".
        Numbers may come as words or as digits.
        """


def load(choice: Choice) -> Recognizer:
    """Load the best installed recogniser that fits the choice. This never uses the network."""
    faults = []
    for model in candidates(choice):
        if model.is_installed:
            try:
                return open_model(model, model.folder)
            except Unavailable as fault:
                faults.append(str(fault))
    if faults:
        raise Unavailable(" ".join(faults))
    if choice == "auto":
        raise Unavailable("No speech model is installed. Run `whodunit setup` to fetch one.")
    raise Unavailable(
        f"The {choice.title()} speech model is not installed. "
        f"Run `whodunit setup --recognizer {choice}` to fetch it."
    )


def open_model(model: Model, folder: Path) -> Recognizer:
    """Start the model's engine on the files in `folder`."""
    engine = engine_for(model)
    try:
        inventory.verify(folder)
        return engine(folder)
    except Exception as error:  # Vosk and the tokenizer raise nothing more specific.
        raise Unavailable(
            f"The {model.title} model in {folder} is damaged. "
            f"Run `whodunit setup --recognizer {model.engine}` to fetch it again."
        ) from error


def engine_for(model: Model) -> Callable[[Path], Recognizer]:
    """Import the engine that runs a model."""
    try:
        match model.engine:
            case "vosk":
                from voices.engines.vosk import Vosk

                return Vosk
            case "whisper":
                from voices.engines.whisper import Whisper

                return Whisper
    except (ImportError, OSError) as error:
        raise missing_library(error) from error
