"""The decoder's log probability that an utterance is one word and nothing more."""

from collections.abc import Sequence

import numpy as np

from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.network import Network
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.tree import Prompt, Tree
from ftd_voice.language.grammar import load_grammar
from ftd_voice.sound import HEARING_RATE

ONE_WORD_FRAMES = 58  # margins included


class WordScorer:
    def __init__(self, network: Network, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self._vocabulary = vocabulary
        self._grammar = load_grammar(lexicon.language.code)
        hiss = np.random.default_rng(0).standard_normal(HEARING_RATE // 2, dtype=np.float32)
        tokens = vocabulary.prompt(lexicon.word_prompt), vocabulary.opening(lexicon.language.whisper_code)
        self.prompt = Prompt.cached(network, *tokens, Encoding(network, hiss))

    def log_probs(self, sound: Encoding, words: Sequence[str]) -> dict[str, float]:
        """Of each word in any spelling, and then the end."""
        tree, end, full_stops = Tree(self.prompt, sound), self._vocabulary.end, self._vocabulary.full_stops
        written = {word: self._vocabulary.spellings(word, self._grammar.written(word)) for word in words}
        leaves = {word: [tree.add(tree.root, tokens) for tokens in written[word]] for word in words}
        # A full stop is as good as the end, unless there is room for more: "Seven. No."
        roomy = len(sound.features) > ONE_WORD_FRAMES
        stops = {word: tree.add(leaves[word][-1], (full_stops[0],)) for word in words if roomy}
        tree.grow()
        log_probs = {}
        for word, spellings in leaves.items():
            stays_stopped = stops[word].following[end] if roomy else 0
            stopped = [leaf.log_prob + leaf.following[full_stops] + stays_stopped for leaf in spellings]
            ended = [leaf.log_prob + leaf.following[end] for leaf in spellings]
            log_probs[word] = float(np.logaddexp.reduce(np.append(stopped, ended)))
        return log_probs
