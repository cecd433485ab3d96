"""Which recording is placed in which scene, for fitting and for measuring."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from bench.outcomes import spread
from bench.recordings import Part, Recording, Split
from bench.takes import is_talk

_FEW_CLIPS = 60  # a language with fewer hears each of them in many surroundings
_MIXED = ("quiet", "table", "party", "table", "music", "party")
_AMID_TALK = ("lull", "edge", "over")


class Placing(NamedTuple):
    clip: Recording
    scene: str
    take: int  # picks the room and the noise


def for_fitting(split: Split, lang: str, noises: list[Recording]) -> list[Placing]:
    """The calibration voices. A language with few people adds those, to be left out in turn."""
    few = len(split.measurement.guesses(lang)) < _FEW_CLIPS
    parts = [*split] if few else [split.calibration]
    guesses = [clip for part in parts for clip in part.guesses(lang)]
    others = [clip for part in parts for clip in _other_words(part, lang)]
    return [
        *_in_turn(guesses, _MIXED, 6 if lang != "no" else 12),
        *_in_turn(guesses, _AMID_TALK, 1 if lang != "no" else 3),
        *_in_turn(others, _MIXED, 2 if few else 1),
        *_in_turn(split.calibration.answers(lang), _MIXED, 1),
        *_in_turn(noises, _MIXED, 3),
    ]


def for_measuring(split: Split, lang: str, noises: list[Recording]) -> list[Placing]:
    part = split.measurement
    guesses = part.guesses(lang)
    if len(guesses) < _FEW_CLIPS:
        times = {"quiet": 1, "table": 9, "party": 9, "music": 3, "lull": 2, "edge": 2, "over": 2}
        placed = [each for scene, count in times.items() for each in _in_turn(guesses, [scene], count)]
    else:
        most = {"quiet": 120, "table": 400, "party": 400, "music": 120, "lull": 48, "edge": 48, "over": 48}
        placed = [each for scene, n in most.items() for each in _in_turn(spread(guesses, n), [scene], 1)]
    return [
        *placed,
        *_in_turn(spread(_other_words(part, lang), 240), _MIXED, 1),
        *_in_turn(spread(part.answers(lang), 60), ("table", "party"), 1),
        *_in_turn(noises, ("quiet", "table"), 2),
    ]


def _other_words(part: Part, lang: str) -> list[Recording]:
    return [clip for clip in part.other_words(lang) if is_talk(clip)]


def _in_turn(clips: Sequence[Recording], scenes: Sequence[str], times: int) -> Iterator[Placing]:
    """Each clip so many times. The scenes go round, and so do each scene's rooms and noises."""
    for index, (clip, scene) in enumerate(zip((c for c in clips for _ in range(times)), cycle(scenes))):
        yield Placing(clip, scene, index // len(scenes))
