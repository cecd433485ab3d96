"""Feeds Vosk an utterance while it is spoken, and takes the words out."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import vosk

from ftd_voice.hearing.vosk.model import Model
from ftd_voice.hearing.vosk.phrases import Words
from ftd_voice.sound import HEARING_RATE, Samples


class Word(NamedTuple):
    text: str | None  # None for speech outside the grammar
    confidence: float
    start: float  # seconds into the utterance
    end: float


class Stream:
    def __init__(self, model: Model, sentences: Iterable[Words]) -> None:
        phrases = [" ".join(words) for words in sentences]
        self._unknown_word = model.unknown_word
        if model.unknown_word:
            # Vosk counts phrases to weigh them. Once among thousands, other talk would never be the answer.
            phrases += [model.unknown_word, f"{model.unknown_word} {model.unknown_word}"] * (
                len(phrases) // 4
            )
        self._decoder = vosk.KaldiRecognizer(
            model.handle, HEARING_RATE, json.dumps(phrases, ensure_ascii=False)
        )
        self._decoder.SetWords(True)
        self._fed = 0  # samples of this utterance
        self._earlier = 0  # samples of all before it, from which Vosk counts its times

    def follow(self, samples: Samples) -> None:
        """Decode what is new in `samples`, the utterance so far."""
        if len(samples) > self._fed:
            pcm = np.clip(samples[self._fed :], -1, 1) * np.iinfo(np.int16).max
            self._decoder.AcceptWaveform(pcm.astype(np.int16).tobytes())
            self._fed = len(samples)

    def finish(self) -> list[Word]:
        """The words of all that was followed. What is followed next is decoded from its beginning."""
        if not self._fed:
            return []
        result = json.loads(self._decoder.FinalResult()).get("result", [])
        offset = self._earlier / HEARING_RATE
        self._earlier, self._fed = self._earlier + self._fed, 0
        return [
            Word(
                None if word["word"] == self._unknown_word else word["word"],
                word["conf"],
                word["start"] - offset,
                word["end"] - offset,
            )
            for word in result
        ]
