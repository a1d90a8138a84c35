"""Recognises speech with Whisper on CTranslate2, leaning towards the game's vocabulary."""

import os
import re
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voices.audio import RATE, Samples
from voices.engines.spectrogram import log_mel
from voices.recognizer import UNKNOWN, Vocabulary

# Encoding Whisper's usual 30 s takes several times as long; under 10 s it starts to repeat itself.
_SHORTEST_WINDOW = 10 * RATE
_LONGEST_WINDOW = 30 * RATE
_TRAILING_SILENCE = 2 * RATE

_TASK = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")

# Whisper takes its prompt for what was said just before. Unless that shows terse answers and bare
# numbers, it hears "five" as "bye" and "eight" as "hey".
_SHORT_ANSWERS = "Commands: yes, no, 7, 15, 4"
_LONGEST_PROMPT = 120  # tokens, each of which costs time

_GUESSES = 5
_STRANGE_WORD_COST = 3.0  # in log probability: a known word wins at a twentieth of the odds
_TOKENS_A_SECOND = 8  # faster than anyone talks

_WORD = re.compile(r"\w+(?:'\w+)*")
_STAGE_DIRECTION = re.compile(r"\[.*?]|\(.*?\)|\*.*?\*")


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=min(4, os.cpu_count() or 1)
        )

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        if not samples.any():
            return ""
        samples = samples[:_LONGEST_WINDOW]
        prompt = self._prompt(vocabulary)
        most_tokens = round(_TOKENS_A_SECOND * (1 + len(samples) / RATE))
        (result,) = self._model.generate(
            _features(samples),
            [prompt],
            beam_size=_GUESSES,
            num_hypotheses=_GUESSES,
            length_penalty=0,
            return_scores=True,
            # CTranslate2 generates at most half of max_length, and no more than the prompt leaves.
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),
        )
        if len(result.sequences_ids[0]) >= most_tokens:
            return UNKNOWN  # It was stuck in a loop.
        guesses = [_words(self._tokenizer.decode(ids)) for ids in result.sequences_ids]
        words = _best_spelling(guesses, result.scores, vocabulary)
        # A word said alone often comes back as a list of itself, after the pattern of the prompt.
        return words[0] if len(set(words)) == 1 else " ".join(words)

    def _prompt(self, vocabulary: Vocabulary) -> list[str]:
        # Reduced to words, a hint cannot smuggle in one of Whisper's <|control|> tokens.
        hints = (self._tokens(", " + " ".join(_WORD.findall(hint))) for hint in vocabulary.hints)
        context = self._tokens(f" {_SHORT_ANSWERS}")
        for hint in hints:
            # Given half a hint, Whisper finishes it instead of listening.
            if len(context) + len(hint) > _LONGEST_PROMPT:
                break
            context += hint
        return ["<|startofprev|>", *context, ".", *_TASK]

    def _tokens(self, text: str) -> list[str]:
        return self._tokenizer.encode(text, add_special_tokens=False).tokens


def _features(samples: Samples) -> ctranslate2.StorageView:
    window = np.clip(len(samples) + _TRAILING_SILENCE, _SHORTEST_WINDOW, _LONGEST_WINDOW)
    levelled = samples * (0.5 / np.abs(samples).max())
    padded = np.pad(levelled, (0, window - len(samples)))
    return ctranslate2.StorageView.from_array(log_mel(padded)[np.newaxis])


def _best_spelling(
    guesses: list[list[str]], log_probabilities: list[float], vocabulary: Vocabulary
) -> list[str]:
    """The first guess, unless another is nearly as likely and has more of the game's words."""
    known = vocabulary.words.union(*map(_words, vocabulary.hints))

    def merit(index: int) -> float:
        strange = sum(word not in known and not word.isdecimal() for word in guesses[index])
        return log_probabilities[index] - _STRANGE_WORD_COST * strange

    # A shorter guess would win by leaving strange words out, and turn table talk into a command.
    rivals = (index for index, words in enumerate(guesses) if len(words) == len(guesses[0]))
    return guesses[max(rivals, key=merit)]


def _words(text: str) -> list[str]:
    return _WORD.findall(_STAGE_DIRECTION.sub(" ", text).lower().replace("’", "'"))
