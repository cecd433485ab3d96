"""Human sentences under a stand-in grammar, since nobody has been recorded saying the game's.

Each phrase is a sentence of the grammar. Its longest word is a slot, which the most similar of the other
slots' words fill too, as the thirteen values fill a question. Only such words get references, as in the game.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from bench.bank import Ear, most_of
from bench.recordings import Recording
from bench.scenes import SCENES, Scenes, trimmed
from bench.synthetic import espeak
from ftd_voice.game.cards import RANKS
from ftd_voice.hearing.whisper.build.references import Takes, packed
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.scores import Scorers
from ftd_voice.hearing.whisper.search.references import References
from ftd_voice.hearing.whisper.search.tree import Tree
from ftd_voice.language.grammar import spoken_words
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.sound import HEARING_RATE, Samples

_PHRASES = 45
_SECONDS = (0.7, 2.8)
_PAUSE = round(0.18 * HEARING_RATE)
_SCENES = ("table", "quiet", "table", "party")
_VOICES = (("m7", 200), ("f3", 150), ("Annie", 170), ("m3", 130), ("f5", 150), ("Andy", 160))
_MOST_TOKENS = 20

Words = tuple[str, ...]


class Heard(NamedTuple):
    text: str
    hypotheses: list[Hypothesis]
    nearness: float  # of the nearest word that has references
    frames: int


class _Position:
    """As much of the grammar's `Position` as the search asks for."""

    asides, intent, is_talk = frozenset(), None, False

    def __init__(self, sentences: Sequence[Words]) -> None:
        self.meanings = [None] if () in sentences else []
        firsts = dict.fromkeys(words[0] for words in sentences if words)
        self.following = {w: _Position([s[1:] for s in sentences if s[:1] == (w,)]) for w in firsts}


def hear_stand_ins(ear: Ear, clips: list[Recording], scenes: Scenes) -> list[Heard]:
    """Each phrase in two scenes."""
    scorers = ear.recognizer.scorers
    phrases = _phrases(scorers, clips)
    slots = sorted({max(words, key=len) for words, _ in phrases})
    references, heard = _references(scorers, slots), []
    for index, (words, samples) in enumerate(phrases):
        slot = max(words, key=len)
        alike = process.extract(slot, slots, scorer=Levenshtein.normalized_distance, limit=len(RANKS))
        fillers = sorted(word for word, _, _ in alike)
        own = [tuple(filler if word == slot else word for word in words) for filler in fillers]
        start = _Position([*own, *(other for other, _ in phrases)])
        prompt = scorers.prompt(", ".join(fillers) + ".")
        for scene in (_SCENES[index % 2 * 2], _SCENES[index % 2 * 2 + 1]):
            segments = ear.cut(scenes.place(samples, scene, index // 2), SCENES[scene].lead_seconds)
            own = most_of(segments, len(samples) / HEARING_RATE)
            if own and own.samples is not None:
                sound = Encoding(scorers.network, own.samples)
                nearness = references.look_inside(references.project(sound.features))
                found = scorers.sentences.hear(Tree(prompt, sound), len(sound.features), nearness, start)
                nearest = max(nearness[word] for word in slots)
                heard.append(Heard(" ".join(words), found, nearest, len(sound.features)))
    return heard


def _phrases(scorers: Scorers, clips: list[Recording]) -> list[tuple[Words, Samples]]:
    """Short clips with their texts, and then pieces of the others as Whisper reads them without noise."""
    whole = [(clip.text, trimmed(clip.read())) for clip in clips if clip.text]
    pieces = [("", piece) for clip in clips if not clip.text for piece in _pieces(clip.read())]
    random.Random(0).shuffle(pieces)
    found: dict[Words, Samples] = {}
    for text, samples in whole + pieces:
        if len(found) < _PHRASES and _SECONDS[0] <= len(samples) / HEARING_RATE <= _SECONDS[1]:
            words = tuple(spoken_words(text or _transcript(scorers, samples)))
            if len(words) > 1 and "".join(words).replace("'", "").isalpha():
                found[words] = samples
    return list(found.items())


def _pieces(samples: Samples) -> Iterable[Samples]:
    energy = np.convolve(samples**2, np.ones(HEARING_RATE // 100), "same")
    audible = np.flatnonzero(energy > energy.max() / 1000)
    return (
        samples[run[0] : run[-1]] for run in np.split(audible, np.flatnonzero(np.diff(audible) > _PAUSE) + 1)
    )


def _transcript(scorers: Scorers, samples: Samples) -> str:
    tree = Tree(scorers.prompt(""), Encoding(scorers.network, np.pad(samples, _PAUSE)))
    node, tokens = tree.root, []
    while len(tokens) < _MOST_TOKENS:
        tree.grow()
        if (token := int(node.following.argmax())) >= scorers.vocabulary.end:
            return scorers.vocabulary.decode(tuple(tokens))
        node, tokens = tree.add(node, (token,)), [*tokens, token]
    return ""


def _references(scorers: Scorers, slots: list[str]) -> References:
    real, project = scorers.lexicon, scorers.references.project
    decoys = [word for word in real.decoys if word not in slots]

    def takes() -> Iterator[tuple[str, Samples]]:
        yield from ((word, take) for word, take in real.takes() if word in decoys)
        for word in slots:
            for voice, speed in _VOICES:
                yield word, trimmed(espeak(word, f"{real.language.espeak_voice}+{voice}", speed))

    lexicon = SimpleNamespace(decoys=decoys, takes=takes)
    running = Takes(scorers.network, lexicon).running_references(slots + decoys, project)
    arrays = {"mean": project.mean, "matrix": project.matrix, "values": np.array([]), "biases": np.array([])}
    return References(lexicon, arrays | packed("lone", running) | packed("running", running))
