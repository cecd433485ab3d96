"""Whisper's scorers for one language, and what they make of one utterance."""

from collections.abc import Sequence
from functools import cached_property

from threadpoolctl import threadpool_limits

from ftd_voice.hearing.bursts import burst
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.references import Distance
from ftd_voice.hearing.whisper.search.sentences import Nearness, SentenceSearch
from ftd_voice.hearing.whisper.search.spotting import Spotter
from ftd_voice.hearing.whisper.search.tree import Prompt, Tree
from ftd_voice.hearing.whisper.search.word_scores import WordScorer
from ftd_voice.language.grammar import Position, load_grammar
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.sound import Samples

_NO_PHRASE_FRAMES = 46  # too short even for "no, nine", margins included


class Scorers:
    def __init__(self, checkpoint: Checkpoint, code: str) -> None:
        self.lexicon, self.grammar = Lexicon(code), load_grammar(code)
        self.vocabulary = Vocabulary(checkpoint)
        self._opening = self.vocabulary.opening(self.lexicon.language.whisper_code)
        self.network, self.references = ModelCache(checkpoint).load(self.lexicon)
        threadpool_limits(1, "blas")  # its idle threads spin, on the cores that the network needs
        self.words = WordScorer(self.network, self.vocabulary, self.lexicon)
        self.sentences = SentenceSearch(self.vocabulary, self.grammar.written)
        self.spotter = Spotter(self.grammar, self.vocabulary)

    def prompt(self, text: str) -> Prompt:
        return Prompt.live(self.network, self.vocabulary.prompt(text), self._opening)


class Scores:
    """Each part is worked out when it is first asked for, so the cascade pays only for what it reads.

    `earlier` is a look at the same utterance before it went on.
    """

    def __init__(self, scorers: Scorers, samples: Samples, earlier: "Scores | None" = None) -> None:
        self._scorers, self._samples = scorers, samples
        self._earlier = earlier.encoding if earlier else None

    @cached_property
    def encoding(self) -> Encoding:
        earlier, self._earlier = self._earlier, None
        return Encoding(self._scorers.network, self._samples, earlier)

    @cached_property
    def frames(self) -> Floats:
        return self._scorers.references.project(self.encoding.features)

    @cached_property
    def distances(self) -> dict[str, Distance]:
        return self._scorers.references.compare(self.frames)

    @cached_property
    def nearness(self) -> Nearness:
        return self._scorers.references.look_inside(self.frames)

    @cached_property
    def burst(self) -> float:
        return burst(self._samples)

    def log_probs(self, words: Sequence[str]) -> dict[str, float]:
        return self._scorers.words.log_probs(self.encoding, words)

    def sentences(self, start: Position) -> list[Hypothesis]:
        return self._scorers.sentences.hear(self._tree, len(self.frames), self.nearness, start)

    def spotted(self, start: Position) -> list[Hypothesis]:
        self._tree.grow()
        return self._scorers.spotter.spot(self._tree, self.nearness, start)

    @cached_property
    def _tree(self) -> Tree:
        scorers = self._scorers
        is_word = len(self.frames) <= _NO_PHRASE_FRAMES
        prompt = scorers.words.prompt if is_word else scorers.prompt(scorers.lexicon.sentence_prompt)
        return Tree(prompt, self.encoding)
