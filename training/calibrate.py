"""Fits the weights that turn the evidence for a word into log odds, on voices and rooms never measured.

The result goes to models/weights.json.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from bench.outcomes import spread
from bench.recordings import Part, load_recordings, split
from bench.scenes import SCENES, Scenes
from bench.takes import endpointed, is_talk
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.recognizer import LONGEST_WORD_FRAMES, WhisperRecognizer
from ftd_voice.hearing.whisper.search.weights import OTHER_LANGUAGES, weights_file
from ftd_voice.hearing.whisper.search.words import MOST_CANDIDATES, meaning
from ftd_voice.host.policy import THRESHOLDS
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Doubt, Expectation, Intent, Kind

_BY_REFERENCES = ("distance", "least_distance", "decoy", "length")
_REGRESSIONS = {"references": _BY_REFERENCES, "decoder": (*_BY_REFERENCES, "log_prob", "any_log_prob")}
_SCENES = ("quiet", "table", "party", "table")
_OTHER_WORDS_PER_GUESS = 1.5
_RIDGE = 5e-5
_NOTHING, _COMMAND = 0, -1  # what a candidate would play, beside the ranks
_IMPOSSIBLE = -1e3


class Take(NamedTuple):
    lang: str
    rank: int  # _NOTHING for another word
    evidence: list[dict[str, float]]  # for each candidate
    priors: list[float]
    plays: list[int]


def collect(lang: str, part: Part, scenes: Scenes, count: int) -> Iterator[Take]:
    """`count` guesses and as many other words. Few clips are used again in other surroundings."""
    recognizer, start = (
        WhisperRecognizer(find_checkpoint(None), lang),
        load_grammar(lang).spoken(Expectation()),
    )
    for clips in (part.guesses(lang), [clip for clip in part.other_words(lang) if is_talk(clip)]):
        clips = list(spread(clips, count))
        for take in range(count):
            clip, scene = clips[take * len(clips) // count], _SCENES[take % len(_SCENES)]
            samples = endpointed(
                scenes.place(clip.read(), scene, take), SCENES[scene].lead_seconds + clip.seconds / 2
            )
            sound = None if samples is None else Encoding(recognizer.network, samples)
            if sound is None or len(sound.features) > LONGEST_WORD_FRAMES:
                continue
            distances = recognizer.references.compare(recognizer.references.project(sound.features))
            nearest = recognizer.words.nearest(*distances, len(sound.features), start)
            candidates = recognizer.words.decoded(nearest, sound)
            plays, priors = zip(
                *(_at_a_first_guess(meaning(word, start)) for word in candidates), strict=True
            )
            priors = [
                prior + recognizer.words.prior(word) for word, prior in zip(candidates, priors, strict=True)
            ]
            yield Take(lang, clip.rank or _NOTHING, list(candidates.values()), priors, list(plays))


def fit(takes: list[Take], names: tuple[str, ...]) -> dict[str, dict[str, float]]:
    """Multinomial logistic regression: a class for each candidate word, and a last one for table talk."""
    langs = sorted({take.lang for take in takes})
    shape = (len(takes), MOST_CANDIDATES + 1)
    features = np.zeros((*shape, len(names) + len(langs)))
    priors, right = np.full(shape, _IMPOSSIBLE), np.zeros(shape, bool)
    for row, take in enumerate(takes):
        count, language = len(take.plays), [take.lang == lang for lang in langs]
        features[row, :count] = [[*(each[name] for name in names), *language] for each in take.evidence]
        priors[row, :count], right[row, :count] = take.priors, np.equal(take.plays, take.rank)
        priors[row, -1], right[row, -1] = 0, take.rank == _NOTHING
    weights = np.where(right[:, -1], _OTHER_WORDS_PER_GUESS, 1) * right.any(axis=1)

    def loss(parameters: np.ndarray) -> float:
        log_odds = features @ parameters + priors
        likelihoods = logsumexp(np.where(right, log_odds, _IMPOSSIBLE), axis=1) - logsumexp(log_odds, axis=1)
        return _RIDGE * (parameters[: len(names)] ** 2).sum() - np.average(likelihoods, weights=weights)

    fitted = minimize(loss, np.zeros(features.shape[2])).x.round(2).tolist()
    constants = dict(zip(langs, fitted[len(names) :], strict=True))
    # A language without voices is taken to be one that Whisper knows least.
    constants[OTHER_LANGUAGES] = max(constants.values())
    return {"weights": dict(zip(names, fitted, strict=False)), "constants": constants}


def _at_a_first_guess(intent: Intent | None) -> tuple[int, float]:
    """What a candidate would play, and the policy's prior for it."""
    if intent is None:
        return _NOTHING, THRESHOLDS.command
    if intent.kind in (Kind.YES, Kind.NO):
        return _NOTHING, THRESHOLDS.stray
    if intent.kind is Kind.GUESS:
        return _NOTHING if intent.doubt is Doubt.EVERYDAY else intent.rank, 0.0
    return _COMMAND, THRESHOLDS.command


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.calibrate", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--takes", type=int, default=240, help="of guesses and of other words, a language")
    arguments = parser.parse_args()
    part = split(load_recordings(arguments.recordings)).calibration
    scenes, langs = Scenes(part), [each.code for each in languages() if part.guesses(each.code)]
    takes = [take for lang in langs for take in collect(lang, part, scenes, arguments.takes)]
    fitted = {"format": 1} | {stage: fit(takes, names) for stage, names in _REGRESSIONS.items()}
    weights_file().write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(f"Fitted on {len(takes)} takes: {weights_file()}")


if __name__ == "__main__":
    main()
