"""Transcribes audio files, loading a recogniser only when the first one comes."""

from gm.core.fault import Fault
from voices.errors import BadAudio, Unavailable
from voices.models import Choice
from voices.recognizer import Recognizer, Vocabulary, load


class Recordings:
    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self._recognizer: Recognizer | None = None

    def transcribe(self, path: str, vocabulary: Vocabulary) -> str:
        from voices.listener import hear, read_audio

        try:
            samples = read_audio(path)
            self._recognizer = self._recognizer or load(self._choice)
            return hear(samples, self._recognizer, vocabulary)
        except (BadAudio, Unavailable) as error:
            raise Fault(str(error)) from None
        except Exception as error:  # Whatever stops the recogniser must not stop the game.
            raise Fault(f"Listening has failed ({error}). `whodunit setup` tests it.") from None
