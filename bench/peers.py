"""The usual ways to do the job. Each is handed the whole take, and plays its answer or nothing."""

import os
import tempfile
from pathlib import Path

import numpy as np
import pocketsphinx
from faster_whisper import WhisperModel
from rapidfuzz import fuzz, process, utils

from bench.ctranslate import convert
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.language.catalog import load_language
from ftd_voice.language.grammar import load_grammar
from ftd_voice.sound import Samples

_SIMILARITY = 60


def _ranks(lang: str) -> dict[str, int]:
    return {word: rank for rank, words in load_grammar(lang).value_words.items() for word in words}


class FasterWhisper:
    """A greedy transcript in int8, then the nearest value word or number."""

    name = "faster-whisper + rapidfuzz"

    def __init__(self, checkpoint: Checkpoint) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = str(convert(checkpoint, Path(folder), "int8"))
            self._model = WhisperModel(path, compute_type="int8", cpu_threads=min(os.cpu_count() or 1, 4))

    def speaks(self, lang: str) -> bool:
        return True

    def play(self, samples: Samples, lang: str) -> int | None:
        segments, _ = self._model.transcribe(
            samples,
            language=load_language(lang).whisper_code,
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=16,
        )
        ranks = _ranks(lang) | {str(rank): rank for rank in range(1, 14)}
        text = "".join(segment.text for segment in segments)
        nearest = process.extractOne(
            text, list(ranks), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=_SIMILARITY
        )
        return ranks[nearest[0]] if nearest else None


class PocketSphinx:
    """Its English model, with a grammar of the value words."""

    name = "PocketSphinx + grammar"

    def __init__(self) -> None:
        self._ranks = _ranks("en")
        self._decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
        grammar = f"#JSGF V1.0; grammar values; public <value> = {' | '.join(self._ranks)};"
        self._decoder.add_jsgf_string("values", grammar)
        self._decoder.activate_search("values")

    def speaks(self, lang: str) -> bool:
        return lang == "en"

    def play(self, samples: Samples, lang: str) -> int | None:
        self._decoder.start_utt()
        self._decoder.process_raw((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        self._decoder.end_utt()
        hypothesis = self._decoder.hyp()
        return self._ranks.get(hypothesis.hypstr) if hypothesis else None
