"""A folder of recordings, described by its manifest.tsv."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

from ftd_voice.audio.files import read_sound
from ftd_voice.sound import HEARING_RATE, Samples

_MANY_VOICES = 10
_LONGEST_WORD_SECONDS = 1.25


@dataclass(frozen=True)
class Recording:
    path: Path
    lang: str
    kind: str  # card, other, yesno, noise, music or rir
    rank: int | None
    text: str
    speaker: str
    human: bool

    def read(self) -> Samples:
        return read_sound(self.path)


def load_recordings(folder: Path) -> list[Recording]:
    if not (folder / "manifest.tsv").is_file():
        raise SystemExit(
            f"{folder} has no manifest.tsv. Give a folder of recordings, as docs/hearing.md describes."
        )
    with (folder / "manifest.tsv").open(encoding="utf-8") as file:
        return [
            Recording(
                path=folder / row["path"],
                lang=row["lang"],
                kind=row["kind"],
                rank=int(row["rank"]) if row["rank"] else None,
                text=row["text"],
                speaker=row["speaker"],
                human=row["voice"] == "human",
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def split_voices(recordings: list[Recording]) -> tuple[list[Recording], list[Recording]]:
    """Speech to calibrate on, and speech to measure on. No voice is in both.

    Measuring gets every person who says the values, except that a language with many gives up a third.
    """
    speech = [r for r in recordings if r.kind in ("card", "other", "yesno")]
    measured: set[str] = set()
    for lang in {r.lang for r in speech}:
        own = [r for r in speech if r.lang == lang and r.human]
        with_values = {r.speaker for r in own if r.kind == "card"}
        if len(with_values) > _MANY_VOICES:
            measured |= {r.speaker for r in own if zlib.crc32(r.speaker.encode()) % 3}
        else:
            measured |= with_values
    return [r for r in speech if r.speaker not in measured], [r for r in speech if r.speaker in measured]


def guesses(recordings: list[Recording], lang: str) -> list[Recording]:
    """Value words. A bare "one" is never played outright, so it is left out."""
    return [r for r in recordings if r.kind == "card" and r.lang == lang and r.rank != 1]


def talk(recordings: list[Recording], lang: str) -> list[Recording]:
    """Speech that is no guess."""
    return [r for r in recordings if r.kind == "other" and r.lang == lang]


def other_words(recordings: list[Recording], lang: str) -> list[Recording]:
    """The talk that is as short as a guess."""
    return [r for r in talk(recordings, lang) if len(r.read()) <= _LONGEST_WORD_SECONDS * HEARING_RATE]
