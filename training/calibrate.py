"""Fits the weights that turn the evidence for a word into a probability, on voices never measured.

Usage: python -m bench.calibrate RECORDINGS
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ftd_voice.audio.tape import Blocks
from ftd_voice.audio.utterances import CHUNK_SAMPLES, POST_ROLL, Cutter
from ftd_voice.hearing.whisper.readings import prior
from scipy.optimize import minimize
from scipy.special import logsumexp

from bench.recordings import Recording, guesses, load_recordings, other_words, split_voices
from bench.scenes import NOISE_BELOW_DB, Scenes
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer
from ftd_voice.hearing.whisper.search.words import MOST_CANDIDATES, Evidence, meaning
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.sound import Samples

_TAKES = 450  # of guesses and of other words, in each language
_OTHER_WORDS_PER_GUESS = 1.5
_RIDGE = 5e-5


class Take(NamedTuple):
    lang: str
    rank: int  # 0 for another word
    evidence: list[Evidence]  # for each candidate
    priors: list[float]
    ranks: list[int]  # what each candidate would play: 0 for nothing, -1 for a command


def loudest_utterance(samples: Samples) -> Samples | None:
    cutter, found = Cutter(), []
    for chunk in Blocks(CHUNK_SAMPLES)(samples):
        if (utterance := cutter.push(chunk)) and cutter.count - utterance.end >= POST_ROLL:
            found.append((utterance.peak_db, cutter.samples(utterance)))
            cutter.finish(utterance)
    return max(found, key=lambda pair: pair[0])[1] if found else None


def collect(lang: str, clips: list[Recording], scenes: Scenes) -> list[Take]:
    recognizer, start = (
        WhisperRecognizer(find_checkpoint(None), lang),
        load_grammar(lang).spoken(Expectation()),
    )
    takes = []
    for index in range(_TAKES):
        clip, scene = clips[index * len(clips) // _TAKES], list(NOISE_BELOW_DB)[index % 3]
        if (samples := loudest_utterance(scenes.place(clip.read(), scene, index // 3))) is None:
            continue
        sound = recognizer.network.encode(samples, recognizer.tail)
        distances = recognizer.references.compare(recognizer.references.project(sound.features))
        evidence = recognizer.words.weigh(sound, *distances, start)
        intents = [meaning(word, start) for word in evidence]
        ranks = [0 if i is None or i.kind in (Kind.YES, Kind.NO) else i.rank or -1 for i in intents]
        priors = [
            recognizer.words.prior(word) + prior(intent, Expectation())
            for word, intent in zip(evidence, intents, strict=True)
        ]
        spare = MOST_CANDIDATES - len(evidence)  # filled with words that cannot win
        filled = [*evidence.values(), *[Evidence(0, 0, 0, 0, 0, 0)] * spare]
        takes.append(Take(lang, clip.rank or 0, filled, priors + [-1e3] * spare, ranks + [-1] * spare))
    return takes


def fit(takes: list[Take]) -> None:
    """Multinomial logistic regression: one class for each candidate word, and one for table talk."""
    langs = sorted({take.lang for take in takes})
    features = np.array([[[*e[:-1], *(t.lang == lang for lang in langs)] for e in t.evidence] for t in takes])
    priors = np.array([take.priors for take in takes])
    played = np.array([[*take.ranks, 0] for take in takes])
    truth = np.array([take.rank for take in takes])
    right = played == truth[:, None]
    weights = np.where(truth == 0, _OTHER_WORDS_PER_GUESS, 1) * right.any(axis=1)

    def log_shares(parameters: np.ndarray) -> np.ndarray:
        odds = np.pad(features @ parameters + priors, ((0, 0), (0, 1)))
        return odds - logsumexp(odds, axis=1, keepdims=True)

    def loss(parameters: np.ndarray) -> float:
        likelihoods = logsumexp(np.where(right, log_shares(parameters), -1e3), axis=1)
        return _RIDGE * (parameters[: -len(langs)] ** 2).sum() - np.average(likelihoods, weights=weights)

    fitted = minimize(loss, np.zeros(features.shape[2])).x
    shared, constants = fitted[: -len(langs)], fitted[-len(langs) :]
    print("WEIGHTS =", Evidence(*np.round([*shared, constants.min()], 2).tolist()))
    for lang, constant in zip(langs, constants, strict=True):
        print(f"{lang}: word_odds: {constant - constants.min():.1f}")


def main(folder: Path) -> None:
    recordings = load_recordings(folder)
    scenes, (voices, _) = Scenes(recordings), split_voices(recordings)
    takes = []
    for lang in (language.code for language in languages()):
        if not guesses(voices, lang):
            print(
                f"{lang}: no voice to spare. Take word_odds from a language that Whisper knows about as well."
            )
            continue
        takes += collect(lang, guesses(voices, lang), scenes) + collect(
            lang, other_words(voices, lang), scenes
        )
    fit(takes)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
