"""The Whisper engine. It is a cascade, and each stage runs only while the one before leaves doubt.

1. The encoder's lower layers and the references settle a clear word, and drop talk without a game word.
2. The last layers and one run of the decoder score the nearest words.
3. A beam search looks for a sentence of the grammar.
4. A value is looked for at the edge of a short phrase.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from ftd_voice.hearing.recognizer import Features, Recognition
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.sentences import SentenceHearer, word_gains
from ftd_voice.hearing.whisper.search.spotting import Spotter, is_value
from ftd_voice.hearing.whisper.search.taught import Taught
from ftd_voice.hearing.whisper.search.tree import Prompt, Tree
from ftd_voice.hearing.whisper.search.word_scores import ONE_WORD_FRAMES, WordScorer
from ftd_voice.hearing.whisper.search.words import WordHearer
from ftd_voice.language.grammar import Position, load_grammar
from ftd_voice.language.hypothesis import Hypothesis, likeliest, posteriors
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.sound import Samples

# Lengths in frames, with some 22 of margins.
_NO_PHRASE_FRAMES = 46  # too short even for "no, nine"
LONGEST_WORD_FRAMES = 90
_LONGEST_SPOTTED_FRAMES = 135

# Probabilities.
_CLEAR = 0.9
_NEARLY_CLEAR = 0.7
_LIKELY = 0.5
_POSSIBLE = 0.1  # below this, a value leaves a very short sound open to the grammar's other words
_NO_WORD = 0.002  # all the nearest words together, by the references

# A sentence is sought only if it seems to hold a word of the game. The longer it is, the more of it can
# resemble one by chance, so the more that word must gain.
_GAIN_PER_FRAME = 0.04
_EVEN_FRAMES = 105  # at which it need gain nothing


class WhisperRecognizer:
    def __init__(self, checkpoint: Checkpoint, code: str, wake_word: str | None = None) -> None:
        self.fingerprint, self.feature_width = checkpoint.fingerprint, checkpoint.shape.width
        self._grammar, self._wake_word = load_grammar(code), wake_word
        lexicon, vocabulary = Lexicon(code), Vocabulary(checkpoint)
        opening = vocabulary.opening(lexicon.language.whisper_code)
        self.network, self.references = ModelCache(checkpoint).load(lexicon)
        threadpool_limits(1, "blas")  # its idle threads spin, on the cores that the network needs
        self._sentence_prompt = Prompt.live(self.network, vocabulary.prompt(lexicon.sentence_prompt), opening)
        scorer = WordScorer(self.network, vocabulary, lexicon)
        self._word_prompt = scorer.prompt
        self.words = WordHearer(lexicon, scorer, self.references.biases)
        self._sentences = SentenceHearer(self._grammar, vocabulary)
        self._spotter = Spotter(self._grammar, vocabulary)
        self._game_words, self._taught = lexicon.running, Taught()
        self._sound: Encoding | None = None
        self._opening: list[Hypothesis] = []  # a value that was clear at an earlier pause in this utterance

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        sound = self._sound = Encoding(self.network, samples, self._sound)
        self._opening = self._opening if sound.goes_on else []
        frames = self.references.project(sound.features)
        taught = self._taught.log_odds(frames)
        found: tuple[Hypothesis, ...] = ()
        for stage, enough in self._stages(sound, frames, self._grammar.spoken(expectation, self._wake_word)):
            found = tuple(replace(each, log_odds=each.log_odds + taught(each.intent)) for each in stage)
            if _is_settled(found, enough):
                break
        best, share = likeliest(found)
        if best and share >= _CLEAR and best.text in self.words and is_value(best.intent):
            self._opening = [replace(best, log_odds=0.0, spotted=True)]  # as likely a guess as talk
        return Recognition(found, sound.features.astype(np.float16))

    def learn(self, intent: Intent, features: Features) -> None:
        self._taught.add(intent, self.references.project(features.astype(np.float32)))

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Whisper waits for a pause."""

    def reset(self) -> None:
        self._sound = None

    def _stages(
        self, sound: Encoding, frames: Floats, start: Position
    ) -> Iterator[tuple[list[Hypothesis], float]]:
        """The hypotheses after each stage, and the probability at which the best one ends the cascade."""
        length, words = len(frames), []
        if length <= LONGEST_WORD_FRAMES:
            candidates = self.words.nearest(*self.references.compare(frames), length, start)
            words = self.words.hypotheses(candidates, start)
            if length <= ONE_WORD_FRAMES:
                yield words, _CLEAR
            if sum(posteriors([each.log_odds for each in words])) >= _NO_WORD:
                words = self.words.hypotheses(self.words.decoded(candidates, sound), start)
            yield words, _enough_for_a_word(words, length)
        gains = word_gains(self.references.look_inside(frames))
        least_gain = _GAIN_PER_FRAME * (length - _EVEN_FRAMES)
        if not self._opening and max(gains[word] for word in self._game_words) < least_gain:
            yield words, 0
            return
        tree = Tree(self._word_prompt if length <= _NO_PHRASE_FRAMES else self._sentence_prompt, sound)
        sentences = self._sentences.hear(tree, length, gains, start)
        found = words + [each for each in sentences if not (each.intent and each.text in self.words)]
        yield found, _LIKELY
        if ONE_WORD_FRAMES < length <= _LONGEST_SPOTTED_FRAMES:
            yield found + (self._spotter.spot(tree, gains, start) or self._opening), 0


def _is_settled(found: Sequence[Hypothesis], enough: float) -> bool:
    best, share = likeliest(found)
    return best is not None and share >= enough


def _enough_for_a_word(words: Sequence[Hypothesis], length: int) -> float:
    """The less room there is for a sentence, the less a word needs."""
    best, _ = likeliest(words)
    if length <= _NO_PHRASE_FRAMES and best and best.intent and best.intent.kind is Kind.GUESS:
        return _POSSIBLE
    return _NEARLY_CLEAR if length <= ONE_WORD_FRAMES else _CLEAR
