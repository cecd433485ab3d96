"""Fits models/weights.json, and the same weights without each speaker that the benchmarks measure.

The first run fills the cache, which takes an hour on one core.
"""

import argparse
import json
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from bench.bank import Ear, Take
from bench.cache import keep, remembered
from bench.folds import FOLDS, Folds
from bench.outcomes import spread
from bench.plans import LONGEST_TALK_SECONDS, for_fitting, in_turn
from bench.recordings import SENTENCE_SECONDS, Recording, Split, body_sounds, load_recordings, split
from bench.scenes import Scenes
from ftd_voice.combiner import WEIGHTS, WEIGHTS_FILE
from ftd_voice.language.catalog import languages
from training import rows
from training.lines import lines
from training.regression import Row, fit
from training.stand_in import hear_stand_ins

# No recording shows how often these are said, and there is no Vosk model to fit on.
STATED = {
    "word.rare": -2.0,  # "dronning", "sjuer", or a value in another language
    "said.command": -1.0,
    "said.stray_answer": -2.0,  # a yes or no that answers nothing
    "said.awaited": 1.5,
    "reaction.countdown.constant": 3.5,  # It runs on within a second, sooner than anyone answers a hint.
    "reaction.countdown.pause": -2.0,
    "vosk.constant": -4.55,
    "vosk.confidence": 7.0,
}
_GROUPS = ("words", "sentences", "situation")
_DECKS = 18  # a language
_TALK_CLIPS = 50


class Fitter:
    """Each fit is in force for the rows of the next."""

    def __init__(self, folds: Folds) -> None:
        self.folds, self._by_fold = folds, remembered("folds", lambda: {fold: {} for fold in FOLDS})
        WEIGHTS.update(STATED)

    def fit(self, found: Sequence[Row], *parts: str) -> None:
        """The weights with one of `parts` in their names."""
        names = {
            name for row in found for each in row.rivals for name in each if any(p in name for p in parts)
        }
        free = sorted(names - set(STATED))
        for fold, weights in self._by_fold.items():
            weights |= fit([row for row in found if row.fold != fold], free, WEIGHTS | weights)
        WEIGHTS.update(fitted := fit(found, free, WEIGHTS))
        print(f"{len(found)} rows: {fitted}", flush=True)
        keep("folds", self._by_fold)
        stored = {"format": 2, "weights": dict(sorted(WEIGHTS.items()))}
        WEIGHTS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


def _bank(ear: Ear, scenes: Scenes, parts: Split, recordings: list[Recording]) -> list[Take]:
    def plan():
        talk = [
            r for r in _sentences(recordings, ear.lang) if SENTENCE_SECONDS < r.seconds < LONGEST_TALK_SECONDS
        ]
        yield from for_fitting(parts, ear.lang, body_sounds(recordings))
        yield from in_turn(lines(ear.lang), ("quiet", "table"), 1)
        yield from in_turn(spread(talk, _TALK_CLIPS), ("table", "quiet", "table", "party"), 1)

    return ear.bank("fitting", scenes, plan())


def _sentences(recordings: list[Recording], lang: str) -> list[Recording]:
    return [r for r in recordings if (r.lang, r.kind, r.human) == (lang, "other", True) and r.seconds > 1.25]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.fit", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("stories", type=Path, help="a set of Norwegian sentences with their texts")
    parser.add_argument("--only", nargs="+", choices=_GROUPS, default=_GROUPS)
    arguments = parser.parse_args()
    parts = split(recordings := load_recordings(arguments.recordings))
    recordings += load_recordings(arguments.stories)
    langs = [each.code for each in languages() if parts.measurement.guesses(each.code)]
    scenes, fitter = Scenes(parts.calibration), Fitter(folds := Folds(parts))
    with ExitStack() as opened:
        ears = [opened.enter_context(Ear(lang, "fitting")) for lang in langs]
        banks = [(ear, _bank(ear, scenes, parts, recordings)) for ear in ears]
        if "words" in arguments.only:
            found = [row for ear, takes in banks for row in rows.words(ear, takes, folds)]
            fitter.fit(found, "word.", ".references.", ".decoder.")
        if "sentences" in arguments.only:
            found, gate = [], []
            for ear, takes in banks:
                clips = [r for r in _sentences(recordings, ear.lang) if not r.speaker.startswith("gcompris")]
                heard = remembered(
                    f"stand-ins-{ear.lang}", lambda e=ear, c=clips: hear_stand_ins(e, c, scenes)
                )
                found += rows.sentences(ear, takes, heard, folds)
                gate += rows.gate(ear, takes, heard)
            fitter.fit(found, "sentence.", "spotting.")
            fitter.fit(gate, "gate.")
        if "situation" in arguments.only:  # What the table does next depends on the weights, so run it twice.
            heard = [each for ear, takes in banks for each in rows.evenings(ear, takes, _DECKS)]
            fitter.fit([rows.situation(each) for each in heard], "said.", "reaction.")


if __name__ == "__main__":
    main()
