"""Derives a language's references: its synthetic takes, placed in rooms, encoded, projected and blended."""

import zlib
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.build.projection import fit_projection, trained_projection
from ftd_voice.hearing.whisper.build.rooms import MARGINS, Rooms
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import FRAME_SAMPLES, Floats
from ftd_voice.hearing.whisper.model.network import Network
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import Projection, unit
from ftd_voice.hearing.whisper.search.warping import align, with_margins
from ftd_voice.hearing.whisper.search.word_scores import WordScorer
from ftd_voice.language.grammar import load_grammar
from ftd_voice.sound import Samples

# Each take is placed twice, and successive takes go round these crowd levels. None is a quiet room.
_CROWD_BELOW_DB = ((None, 16), (22, 11))
_TAKES_PER_REFERENCE = 3
_RUNNING_CROWD_BELOW_DB = (None, 16, 22, None, 14, 20)  # one for each voice
_WORDS_IN_A_STRING = 5
_LONE_SHARE = 0.8  # of the work

_EVERY_NTH_DECOY = 9
_DECOY_CROWD_BELOW_DB = 14
_EVENED_OUT = 0.5  # the rest of a word's head start may be real likeness to talk


class Takes:
    """A lexicon's takes in the encoder's terms. A word comes out the same whichever others are asked for."""

    def __init__(self, network: Network, lexicon: Lexicon) -> None:
        self._network = network
        self._takes: dict[str, list[Samples]] = defaultdict(list)
        for word, samples in lexicon.takes():
            self._takes[word].append(samples)
        self._decoys = [take for word in lexicon.decoys for take in self._takes[word]]
        self._rooms = Rooms(self._decoys)

    def features(self, word: str) -> list[Floats]:
        self._rooms.reseed(zlib.crc32(word.encode()))
        return [
            Encoding(self._network, self._rooms.place(samples, level)).features
            for index, samples in enumerate(self._takes[word])
            for level in _CROWD_BELOW_DB[(index + 1) // 2 % 2]  # out of step with the two pronunciations
        ]

    def running_references(self, words: list[str], project: Projection) -> dict[str, list[Floats]]:
        """Each voice says the words in random strings, and their frames are cut out again."""
        self._rooms.reseed(0)
        random, features = np.random.default_rng(0), defaultdict(list)
        for voice, level in enumerate(_RUNNING_CROWD_BELOW_DB):
            for string in np.array_split(random.permutation(words), len(words) // _WORDS_IN_A_STRING):
                takes = [self._takes[word][voice % len(self._takes[word])] for word in string]
                frames = Encoding(self._network, self._rooms.place(np.concatenate(takes), level)).features
                edges = np.cumsum([MARGINS[0], *map(len, takes)]) // FRAME_SAMPLES
                for word, cut in zip(string, np.split(frames, edges)[1:-1], strict=True):
                    features[word].append(cut)
        return {word: [with_margins(each) for each in blend(features[word], project)] for word in words}

    def word_biases(self, scorer: WordScorer, values: list[str]) -> Floats:
        """What to add to each value's log probability. Whatever is said, Whisper prefers "to" to "dame"."""
        self._rooms.reseed(0)
        placed = (self._rooms.place(take, _DECOY_CROWD_BELOW_DB) for take in self._decoys[::_EVERY_NTH_DECOY])
        scores = [scorer.log_probs(Encoding(self._network, samples), values) for samples in placed]
        usual = np.mean([[score[word] for word in values] for score in scores], axis=0)
        return np.asarray(_EVENED_OUT * (np.median(usual) - usual), np.float32)


def derive_references(
    checkpoint: Checkpoint, network: Network, lexicon: Lexicon, report: Callable[[float], None]
) -> dict[str, NDArray[Any]]:
    """The arrays for `References`. `report` takes the share that is done."""
    takes, lone, words = Takes(network, lexicon), {}, lexicon.lone + lexicon.decoys
    for index, word in enumerate(words):
        lone[word] = takes.features(word)
        report(_LONE_SHARE * index / len(words))
    projection = trained_projection(checkpoint) or fit_projection([lone[word] for word in lexicon.lone])
    running = takes.running_references(lexicon.running + lexicon.decoys, projection)
    every_value = {w for words in load_grammar(lexicon.language.code).value_words.values() for w in words}
    values = [word for word in lexicon.common if word in every_value]
    return {
        "mean": projection.mean,
        "matrix": projection.matrix,
        **packed("lone", {word: blend(features, projection) for word, features in lone.items()}),
        **packed("running", running),
        "values": np.array(values),
        "biases": takes.word_biases(WordScorer(network, Vocabulary(checkpoint), lexicon), values),
    }


def packed(name: str, references: dict[str, list[Floats]]) -> dict[str, NDArray[Any]]:
    """End to end, in a byte a number. A frame's length is not kept, since it is always one."""
    owned = [(word, reference) for word in references for reference in references[word]]
    frames = np.concatenate([reference for _, reference in owned])
    return {
        f"{name}.frames": np.round(127 * frames / np.abs(frames).max(axis=1, keepdims=True)).astype(np.int8),
        f"{name}.lengths": np.array([len(reference) for _, reference in owned]),
        f"{name}.words": np.array([word for word, _ in owned]),
    }


def blend(features: list[Floats], project: Projection) -> list[Floats]:
    """A few references, each the mean of all takes in the timing of one. Averaging takes out their noise."""
    takes = [project(each) for each in features]
    return [
        unit(anchor + sum(take[align(anchor, take)] for take in takes))
        for anchor in takes[::_TAKES_PER_REFERENCE]
    ]
