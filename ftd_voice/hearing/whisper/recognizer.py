"""The Whisper engine: one run of the encoder, then a word or a sentence."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from ftd_voice.hearing.recognizer import Features, Recognition
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.sentences import SentenceHearer
from ftd_voice.hearing.whisper.search.taught import Taught
from ftd_voice.hearing.whisper.search.tree import Prompt
from ftd_voice.hearing.whisper.search.word_scores import ONE_WORD_FRAMES, WordScorer
from ftd_voice.hearing.whisper.search.words import WordHearer
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.hypothesis import Hypothesis, likeliest
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.sound import Samples

_LONGEST_WORD_FRAMES = round(1.8 * FRAMES_PER_SECOND)  # margins included
_NO_PHRASE_FRAMES = 50  # too short even for "I guess two"


class WhisperRecognizer:
    def __init__(self, checkpoint: Checkpoint, code: str, wake_word: str | None = None) -> None:
        self.fingerprint, self.feature_width = checkpoint.fingerprint, checkpoint.shape.width
        self._grammar, self._wake_word = load_grammar(code), wake_word
        lexicon, vocabulary = Lexicon(code), Vocabulary(checkpoint)
        opening = vocabulary.opening(lexicon.language.whisper_code)
        self.network, self.references = ModelCache(checkpoint).load(lexicon)
        threadpool_limits(1, "blas")  # its idle threads spin, on the cores that the network needs
        sentence_prompt = Prompt.live(self.network, vocabulary.prompt(lexicon.sentence_prompt), opening)
        scorer = WordScorer(self.network, vocabulary, lexicon)
        self.words = WordHearer(lexicon, scorer, self.references.biases)
        self._sentences = SentenceHearer(self._grammar, vocabulary, sentence_prompt)
        self._taught = Taught()
        self._sound: Encoding | None = None

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        start = self._grammar.spoken(expectation, self._wake_word)
        sound = self._sound = Encoding(self.network, samples, self._sound)
        frames = self.references.project(sound.features)
        whole, part = self.references.compare(frames)
        learned = self._taught.log_odds(frames)

        def taught(found: list[Hypothesis]) -> tuple[Hypothesis, ...]:
            return tuple(replace(h, log_odds=h.log_odds + learned(h.intent)) for h in found)

        found = self.words.hear(sound, whole, part, start) if len(frames) <= _LONGEST_WORD_FRAMES else []
        if not _is_settled(taught(found), len(frames)):
            sentences = self._sentences.hear(sound, part, start)
            found += [each for each in sentences if not (each.intent and each.text in self.words)]
        return Recognition(taught(found), sound.features.astype(np.float16))

    def learn(self, intent: Intent, features: Features) -> None:
        self._taught.add(intent, self.references.project(features.astype(np.float32)))

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Whisper needs the whole utterance."""

    def reset(self) -> None:
        self._sound = None


def _is_settled(words: tuple[Hypothesis, ...], frames: int) -> bool:
    """Whether no sentence need be sought. The search costs as much as two guesses."""
    best, share = likeliest(words)
    if frames <= _NO_PHRASE_FRAMES and best and best.intent and best.intent.kind is Kind.GUESS:
        return share >= 0.3
    return share >= (0.6 if frames <= ONE_WORD_FRAMES else 0.9)
