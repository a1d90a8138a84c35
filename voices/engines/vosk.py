"""Recognises speech with Vosk, held to the game's vocabulary."""

import json
from pathlib import Path

import vosk

from voices.audio import RATE, Samples, to_pcm
from voices.recognizer import UNKNOWN, Vocabulary

_QUIETER_THAN_ERRORS = -3  # Kaldi logs straight to the terminal.
_CHUNK_BYTES = 3200


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(_QUIETER_THAN_ERRORS)
        # Given anything but a path, Vosk downloads a model.
        self._model = vosk.Model(model_path=str(folder))

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        decoder = self._decoder(vocabulary)
        pcm = to_pcm(samples)
        results = [
            decoder.Result()
            for start in range(0, len(pcm), _CHUNK_BYTES)
            if decoder.AcceptWaveform(pcm[start : start + _CHUNK_BYTES])
        ]
        results.append(decoder.FinalResult())
        return " ".join(word for result in results for word in json.loads(result)["text"].split())

    def _decoder(self, vocabulary: Vocabulary) -> vosk.KaldiRecognizer:
        """A fresh decoder: they cost little, and changing the grammar of one can abort."""
        phrases = {*vocabulary.words, *(hint.lower() for hint in vocabulary.hints)}
        grammar = sorted(phrase for phrase in phrases if self._knows(phrase))
        if not grammar:
            # An empty grammar crashes Vosk; with none at all it takes dictation.
            return vosk.KaldiRecognizer(self._model, RATE)
        if self._knows(UNKNOWN):
            grammar.append(UNKNOWN)
        return vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False))

    def _knows(self, phrase: str) -> bool:
        return phrase.isprintable() and all(
            self._model.vosk_model_find_word(word) >= 0 for word in phrase.split(" ")
        )
