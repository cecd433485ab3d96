"""Hears a single word: references pick a few candidates, and the decoder scores those."""

from typing import NamedTuple

import numpy as np

from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.network import Encoded
from ftd_voice.hearing.whisper.readings import Reading
from ftd_voice.hearing.whisper.references import Distances
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.tree import Node, Prompts, Tree
from ftd_voice.language.grammar import Grammar, Position

_CANDIDATES = 7
RARE_ODDS = -1.5


class Evidence(NamedTuple):
    """What speaks for one word. Nothing in it depends on which word that is."""

    log_prob: float  # of the word and then the end, averaged over the prompts
    lead: float  # the same, less what the decoder's own first choice at each step would have got
    distance: float  # to the word's references
    talk: float
    decoy: float
    constant: float = 1.0


# A logistic regression over all words and languages. `python -m bench.calibrate` fits it.
WEIGHTS = Evidence(log_prob=0.45, lead=0.3, distance=-16.0, talk=-5.0, decoy=14.0, constant=7.0)


class WordHearer:
    def __init__(self, lexicon: Lexicon, grammar: Grammar, vocabulary: Vocabulary, prompts: Prompts) -> None:
        self._prompts = prompts
        self._rare = set(lexicon.rare)
        self._endings = [vocabulary.end, *vocabulary.full_stops]
        words = lexicon.common + lexicon.rare
        self._spellings = {word: vocabulary.spellings(word, grammar.written(word)) for word in words}

    def __contains__(self, word: str) -> bool:
        return word in self._spellings

    def hear(self, sound: Encoded, whole: Distances, part: Distances, start: Position) -> list[Reading]:
        return [
            Reading(word, start.following[word].intent, float(np.dot(WEIGHTS, evidence)) + self.prior(word))
            for word, evidence in self.weigh(sound, whole, part, start).items()
        ]

    def prior(self, word: str) -> float:
        return RARE_ODDS if word in self._rare else 0.0

    def weigh(
        self, sound: Encoded, whole: Distances, part: Distances, start: Position
    ) -> dict[str, Evidence]:
        """The evidence for the likeliest of the words that are a sentence from `start`."""
        distances = {
            word: (whole.words[word] + part.words[word]) / 2
            for word in self._spellings
            if word in start.following and start.following[word].intent
        }
        candidates = sorted(distances, key=lambda word: distances[word] + self.prior(word) / WEIGHTS.distance)
        if not candidates:
            return {}
        tree = Tree(self._prompts, sound)
        leaves = {
            word: [[tree.add(root, tokens) for tokens in self._spellings[word]] for root in tree.roots]
            for word in candidates[:_CANDIDATES]
        }
        tree.grow()
        talk, decoy = (whole.talk + part.talk) / 2, (whole.decoy + part.decoy) / 2
        evidence = {}
        for word, by_prompt in leaves.items():
            scores = np.mean(
                [np.logaddexp.reduce([self._score(leaf) for leaf in ends]) for ends in by_prompt], axis=0
            )
            evidence[word] = Evidence(float(scores[0]), float(scores[1]), distances[word], talk, decoy)
        return evidence

    def _score(self, leaf: Node) -> tuple[float, float]:
        log_prob = leaf.log_prob + float(np.logaddexp.reduce(leaf.following[self._endings]))
        lead = log_prob
        node: Node | None = leaf
        while node:
            lead -= node.first_choice
            node = node.parent
        return log_prob, lead
