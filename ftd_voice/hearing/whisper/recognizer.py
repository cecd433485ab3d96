"""The Whisper engine: one run of the encoder, then a word or a sentence."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from ftd_voice.hearing.recognizer import SURE, Features, Recognition
from ftd_voice.hearing.whisper.built import Built
from ftd_voice.hearing.whisper.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.learned import Learned
from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.readings import ACCEPT, Reading, decide
from ftd_voice.hearing.whisper.sentences import SentenceHearer
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.tree import Prompt
from ftd_voice.hearing.whisper.word_scores import ONE_WORD_FRAMES, WordScorer
from ftd_voice.hearing.whisper.words import WordHearer
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.sound import Samples

_LONGEST_WORD_FRAMES = round(1.8 * FRAMES_PER_SECOND)  # margins included
_NO_PHRASE_FRAMES = 50  # too short even for "I guess two"


class WhisperRecognizer:
    def __init__(self, checkpoint: Checkpoint, code: str, wake_word: str | None = None) -> None:
        self.fingerprint = checkpoint.fingerprint
        self._grammar, self._wake_word = load_grammar(code), wake_word
        lexicon, vocabulary = Lexicon(code), Vocabulary(checkpoint)
        opening = vocabulary.opening(lexicon.language.whisper_code)
        self.network, self.tail, self.references = Built(checkpoint).load(lexicon)
        threadpool_limits(1, "blas")  # its idle threads spin, on the cores that the network needs
        sentence_prompt = Prompt.live(self.network, vocabulary.prompt(lexicon.sentence_prompt), opening)
        scorer = WordScorer(self.network, self.tail, vocabulary, lexicon)
        self.words = WordHearer(lexicon, scorer, self.references.handicaps)
        self._sentences = SentenceHearer(self._grammar, vocabulary, sentence_prompt)
        self._learned = Learned()

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        start = self._grammar.spoken(expectation, self._wake_word)
        sound = self.network.encode(samples, self.tail)
        frames = self.references.project(sound.features)
        whole, part = self.references.compare(frames)
        learned = self._learned.odds(frames)

        def judge(readings: list[Reading]) -> Recognition:
            known = [replace(r, odds=r.odds + learned.get(r.intent, 0)) if r.intent else r for r in readings]
            return replace(decide(known, expectation), features=sound.features.astype(np.float16))

        words = self.words.hear(sound, whole, part, start) if len(frames) <= _LONGEST_WORD_FRAMES else []
        if _is_settled(recognition := judge(words), len(frames)):
            return recognition
        sentences = self._sentences.hear(sound, part, start)
        return judge(words + [r for r in sentences if not (r.intent and r.text in self.words)])

    def learn(self, intent: Intent, features: Features) -> None:
        self._learned.add(intent, self.references.project(features.astype(np.float32)))

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Whisper needs the whole utterance."""

    def reset(self) -> None:
        """Nothing is kept between calls."""


def _is_settled(by_word: Recognition, frames: int) -> bool:
    """Whether no sentence need be sought. The search costs as much as two guesses."""
    if frames <= _NO_PHRASE_FRAMES and by_word.intent and by_word.intent.kind is Kind.GUESS:
        return True
    return by_word.confidence >= (ACCEPT if frames <= ONE_WORD_FRAMES else SURE)
