"""Folders of recordings, each with a manifest.tsv, and their split into calibration and measurement."""

import csv
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import soundfile

from ftd_voice.audio.files import read_sound
from ftd_voice.game.cards import RANKS
from ftd_voice.sound import Samples

_MANY_VOICES = 10
_LONGEST_WORD_SECONDS = 1.25
SENTENCE_SECONDS = 2.0
_SPEECH = ("card", "other", "word", "yesno")
# Whole sources, since the rooms of one house, and two cuts of one café, are alike.
_CALIBRATION_SOUNDS = ("openair", "blanket", "noice-coffee", "opsound")
_MEASUREMENT_SOUNDS = ("house", "noice-quiet", "LOS ROMBOS")
_BODY_SOUNDS = "scratch"  # laughs, coughs, sneezes and screams


@dataclass(frozen=True)
class Recording:
    path: Path
    lang: str
    kind: str  # card, other, word, yesno, noise, music or rir
    rank: int | None
    text: str
    speaker: str
    human: bool

    def read(self) -> Samples:
        return read_sound(self.path)

    @cached_property
    def seconds(self) -> float:
        return float(soundfile.info(self.path).duration)


@dataclass(frozen=True)
class Part:
    """Voices, and the surroundings to place them in."""

    speech: list[Recording]
    bystanders: list[Recording]  # what crowds and running talk are made of
    rooms: list[Recording]
    noises: list[Recording]
    music: list[Recording]

    def guesses(self, lang: str) -> list[Recording]:
        return guesses(self.speech, lang)

    def answers(self, lang: str) -> list[Recording]:
        """Yes and no."""
        return [r for r in self.speech if r.kind == "yesno" and r.lang == lang]

    def talk(self, lang: str) -> list[Recording]:
        """Speech that is no guess."""
        return [r for r in self.speech if r.kind in ("other", "word") and r.lang == lang]

    def other_words(self, lang: str) -> list[Recording]:
        """The talk that is as short as a guess."""
        return [r for r in self.talk(lang) if r.seconds <= _LONGEST_WORD_SECONDS]


class Split(NamedTuple):
    """No speaker, room or noise is in both parts, and no measured speaker is a bystander in either."""

    calibration: Part
    measurement: Part


def load_recordings(folder: Path) -> list[Recording]:
    """Those of the folder's own manifest, and of the manifests in the folders just below it."""
    manifests = sorted([*folder.glob("manifest.tsv"), *folder.glob("*/manifest.tsv")])
    if not manifests:
        raise SystemExit(
            f"{folder} has no manifest.tsv. Give a folder of recordings, as docs/hearing.md describes."
        )
    return [recording for manifest in manifests for recording in _read_manifest(manifest)]


def split(recordings: list[Recording]) -> Split:
    """Every person who says the values is measured, but a language with many gives a third to calibration.

    Those who say only sentences are the measurement's bystanders. All other voices calibrate.
    """
    with_values = {r.lang for r in recordings if r.kind == "card"}
    speech = [r for r in recordings if r.kind in _SPEECH and r.lang in with_values]
    talkers = _talkers(speech)
    measured = {name for lang in with_values for name in _measured(speech, lang)} - talkers
    calibrating = [r for r in speech if r.speaker not in measured | talkers]

    def sounds(sources: tuple[str, ...]) -> list[list[Recording]]:
        own = [r for r in recordings if r.speaker.startswith(sources)]
        return [[r for r in own if r.kind == kind] for kind in ("rir", "noise", "music")]

    return Split(
        Part(
            calibrating,
            [r for r in calibrating if r.human and r.kind in ("other", "word")],
            *sounds(_CALIBRATION_SOUNDS),
        ),
        Part(
            [r for r in speech if r.speaker in measured],
            [r for r in speech if r.speaker in talkers],
            *sounds(_MEASUREMENT_SOUNDS),
        ),
    )


def guesses(recordings: list[Recording], lang: str) -> list[Recording]:
    """Value words. A bare "one" is never played outright, so it is left out."""
    return [r for r in recordings if r.kind == "card" and r.lang == lang and r.rank != 1]


def body_sounds(recordings: list[Recording]) -> list[Recording]:
    return [r for r in recordings if r.speaker == _BODY_SOUNDS]


def repeaters(recordings: Iterable[Recording]) -> list[str]:
    """The speakers with several recordings of each value. They show what a player's own takes are worth."""
    counts = Counter(r.speaker for r in recordings if r.kind == "card")
    return sorted(speaker for speaker, count in counts.items() if count > len(RANKS))


def _talkers(speech: list[Recording]) -> set[str]:
    """The speakers who say no value, and mostly sentences."""
    lengths: dict[str, list[bool]] = {}
    for recording in (r for r in speech if r.kind == "other"):
        lengths.setdefault(recording.speaker, []).append(recording.seconds > SENTENCE_SECONDS)
    with_values = {r.speaker for r in speech if r.kind == "card"}
    return {speaker for speaker, long in lengths.items() if sum(long) > len(long) / 2} - with_values


def _measured(speech: list[Recording], lang: str) -> set[str]:
    people = [r for r in speech if r.lang == lang and r.human]
    with_values = {r.speaker for r in people if r.kind == "card"}
    if len(with_values) <= _MANY_VOICES:
        return with_values
    return {r.speaker for r in people if zlib.crc32(r.speaker.encode()) % 3}


def _read_manifest(manifest: Path) -> list[Recording]:
    with manifest.open(encoding="utf-8") as file:
        return [
            Recording(
                path=manifest.parent / row["path"],
                lang=row["lang"],
                kind=row["kind"],
                rank=int(row["rank"]) if row["rank"] else None,
                text=row["text"],
                speaker=row["speaker"],
                human=row["voice"] == "human",
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
