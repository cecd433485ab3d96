"""A folder of recordings, described by its manifest.tsv."""

import csv
from dataclasses import dataclass
from pathlib import Path

from ftd_voice.audio.files import read_sound
from ftd_voice.sound import Samples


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


def guesses(recordings: list[Recording], lang: str) -> list[Recording]:
    """Human value words. A bare "one" is never played outright, so it is left out."""
    return [r for r in recordings if r.kind == "card" and r.lang == lang and r.human and r.rank != 1]


def talk(recordings: list[Recording], lang: str) -> list[Recording]:
    """Human speech that is no guess."""
    return [r for r in recordings if r.kind == "other" and r.lang == lang and r.human]
