"""Which recording is placed in which scene, for fitting and for measuring."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from bench.outcomes import spread
from bench.recordings import Part, Recording, Split, repeaters
from bench.scenes import ROOMS
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.language.typed import parse

LONGEST_TALK_SECONDS = 9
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
    repeating = repeaters(split.measurement.speech)
    repeated = [clip for clip in split.measurement.guesses(lang) if clip.speaker in repeating]
    others = [clip for part in parts for clip in _other_words(part, lang)]
    return [
        *in_turn(guesses, _MIXED, 6 if lang != "no" else 12),
        *in_turn(guesses, _AMID_TALK, 1 if lang != "no" else 3),
        *in_turn(others, _MIXED, 2 if few else 1),
        *in_turn(split.calibration.answers(lang), _MIXED, 1),
        *in_turn(noises, _MIXED, 3),
        *in_turn(_ones(parts, lang), _MIXED, 6),
        *(each for scene in ("table", "party") for each in _each_in_a_room(guesses, scene) if not few),
        *(each for scene in ("table", "party") for each in _each_in_a_room(repeated, scene)),
    ]


def for_measuring(split: Split, lang: str, noises: list[Recording]) -> list[Placing]:
    part = split.measurement
    guesses = part.guesses(lang)
    if len(guesses) < _FEW_CLIPS:
        times = {"quiet": 1, "table": 9, "party": 6, "music": 3, "lull": 1, "edge": 1, "over": 1}
        placed = [each for scene, count in times.items() for each in in_turn(guesses, [scene], count)]
    else:
        most = {"quiet": 80, "table": 300, "party": 150, "music": 60, "lull": 24, "edge": 24, "over": 24}
        placed = [each for scene, n in most.items() for each in _each_in_a_room(spread(guesses, n), scene)]
    return [
        *placed,
        *in_turn(spread(_other_words(part, lang), 150), _MIXED, 1),
        *in_turn(spread(part.answers(lang), 40), ("table", "party"), 1),
        *in_turn(noises, ("quiet", "table"), 2),
        *in_turn(_ones([part], lang), ("table", "party"), 6),
        *in_turn(
            spread([r for r in part.bystanders if r.seconds < LONGEST_TALK_SECONDS], 12),
            ("table", "party"),
            1,
        ),
    ]


def _ones(parts: Sequence[Part], lang: str) -> list[Recording]:
    """For counting the sips."""
    return list(spread([r for part in parts for r in part.speech if (r.lang, r.rank) == (lang, 1)], 4))


def _is_talk(clip: Recording) -> bool:
    """Some "other" words are commands, like "stop". Those are no fair test of keeping quiet."""
    intent = parse(load_grammar(clip.lang), clip.text, Expectation()) if clip.text else None
    return intent is None or intent.kind in (Kind.YES, Kind.NO)


def _other_words(part: Part, lang: str) -> list[Recording]:
    return [clip for clip in part.other_words(lang) if _is_talk(clip)]


def in_turn(clips: Sequence[Recording], scenes: Sequence[str], times: int) -> Iterator[Placing]:
    """Each clip so many times. The scenes go round, and so do each scene's rooms and noises."""
    for index, (clip, scene) in enumerate(zip((c for c in clips for _ in range(times)), cycle(scenes))):
        yield Placing(clip, scene, index // len(scenes))


def _each_in_a_room(clips: Sequence[Recording], scene: str) -> Iterator[Placing]:
    """A speaker stays in one room, so that one of their takes can be learned for another."""
    speakers = sorted({clip.speaker for clip in clips})
    for index, clip in enumerate(clips):
        yield Placing(clip, scene, index * ROOMS + speakers.index(clip.speaker) % ROOMS)
