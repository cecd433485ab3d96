"""The decoder's log probability that an utterance is one word and nothing more."""

from collections.abc import Sequence

import numpy as np

from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.network import Encoded, Network
from ftd_voice.hearing.whisper.rooms import Rooms
from ftd_voice.hearing.whisper.tail import Tail
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.tree import Prompt, Tree
from ftd_voice.language.grammar import load_grammar
from ftd_voice.sound import HEARING_RATE

ONE_WORD_FRAMES = 58  # margins included

_EVERY_NTH_DECOY = 9
_CROWD_BELOW_DB = 14
_EVENED_OUT = 0.5  # the rest of a word's head start may be real likeness to talk


class WordScorer:
    def __init__(self, network: Network, tail: Tail, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self._network, self._tail, self._vocabulary, self._lexicon = network, tail, vocabulary, lexicon
        self._grammar = load_grammar(lexicon.language.code)
        hiss = np.random.default_rng(0).standard_normal(HEARING_RATE // 2, dtype=np.float32)
        tokens = vocabulary.prompt(lexicon.word_prompt), vocabulary.opening(lexicon.language.whisper_code)
        self._prompt = Prompt.cached(network, *tokens, network.encode(hiss, tail))

    def log_probs(self, sound: Encoded, words: Sequence[str]) -> dict[str, float]:
        """Of each word in any spelling, and then the end."""
        tree, end, full_stops = Tree(self._prompt, sound), self._vocabulary.end, self._vocabulary.full_stops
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

    def handicaps(self) -> dict[str, float]:
        """What to add to each value's log probability. Whatever is said, Whisper prefers "to" to "dame"."""
        every_value = {word for words in self._grammar.value_words.values() for word in words}
        values = [word for word in self._lexicon.common if word in every_value]
        decoys = [take for word, take in self._lexicon.takes() if word in self._lexicon.decoys]
        rooms = Rooms(decoys)
        placed = (rooms.place(take, _CROWD_BELOW_DB) for take in decoys[::_EVERY_NTH_DECOY])
        scores = [self.log_probs(self._network.encode(samples, self._tail), values) for samples in placed]
        usual = np.mean([[score[word] for word in values] for score in scores], axis=0)
        return dict(zip(values, (_EVENED_OUT * (np.median(usual) - usual)).tolist(), strict=True))
