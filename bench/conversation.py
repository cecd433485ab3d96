"""Counts what the dealer does during real conversation and songs, none of which is meant for it."""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from bench.bank import Ear, Segment
from bench.cache import remembered
from bench.measured import Measured, decided
from bench.outcomes import Figures
from bench.recordings import Recording, load_recordings, split
from bench.scenes import LEVEL, Scenes, loudest_frame, trimmed
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.host.utterance import Action, Decision
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Expectation, Kind, Lesson
from ftd_voice.sound import HEARING_RATE, Samples

_SOUND_FILES = (".flac", ".m4a", ".mp3", ".ogg", ".wav")
_HARMLESS = {*QUESTIONS, Kind.REPEAT}  # answering these changes nothing
_SONG_MINUTES = 3
_PIECE_SECONDS = 30  # of one file, so that many voices are heard
_BREATH_SECONDS = (0.3, 0.8)


class Conversation:
    """`folder` has a folder of sound files for each language code, and one named songs."""

    def __init__(self, recordings: list[Recording], folder: Path) -> None:
        self._folder = folder
        self._part = split(recordings).measurement
        self.scenes = Scenes(self._part)

    def talk(self, lang: str, minutes: float) -> Samples:
        """Unbroken talk at the table. For want of any in the folder, the sentences that were fitted on."""
        files = self._files(lang) or [r.path for r in self._part.bystanders if r.lang == lang]
        return self.scenes.place(_joined(files, minutes), "table", 0)

    def songs(self, minutes: float) -> Samples:
        own = [r.path for r in self._part.music]
        return self.scenes.in_room(_joined(own + self._files("songs"), minutes), 0)

    def _files(self, name: str) -> list[Path]:
        return sorted(path for path in (self._folder / name).rglob("*") if path.suffix in _SOUND_FILES)


def _joined(files: list[Path], minutes: float) -> Samples:
    rng, pieces, length = np.random.default_rng(0), [], round(minutes * 60 * HEARING_RATE)
    for index in rng.permutation(len(files)):
        sound = trimmed(decode_audio(str(files[index])))[-_PIECE_SECONDS * HEARING_RATE :]
        breath = round(rng.uniform(*_BREATH_SECONDS) * HEARING_RATE)
        pieces.append(np.pad(sound * (LEVEL / loudest_frame(sound)), (0, breath)))
        if sum(map(len, pieces)) >= length:
            break
    return np.concatenate(pieces)[:length]


def _answers(ear: Ear, segments: list[Segment], lessons: tuple[Lesson, ...]) -> list[Decision]:
    decisions = (each.decision for each in decided(ear, segments, Expectation(lessons=lessons)))
    return [each for each in decisions if each.action is not Action.IGNORE]


def _moves(decision: Decision) -> bool:
    return decision.action is Action.PLAY and decision.intent.kind not in _HARMLESS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.conversation", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("conversation", type=Path, help=Conversation.__doc__)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--minutes", type=float, default=45, help="of talk a language, at most")
    arguments = parser.parse_args()
    recordings = load_recordings(arguments.recordings)
    conversation = Conversation(recordings, arguments.conversation)
    columns = ("Minutes", "Moves", "Other answers", "Moves after a deck", "Other answers", "Answered")
    figures = Figures("Conversation and songs", "Language", "Sound", *columns)
    for lang in arguments.lang:
        with Ear(lang) as ear:
            (table := Measured(ear, recordings).table("table", room=0, seed=0)).play_deck()
            sounds = {
                "talk": conversation.talk(lang, arguments.minutes),
                "songs": conversation.songs(_SONG_MINUTES),
            }
            for name, sound in sounds.items():
                segments = remembered(f"{name}-{lang}-{len(sound)}", partial(ear.cut, sound))
                before, after = (_answers(ear, segments, each) for each in ((), table.lessons))
                counts = [
                    sum(_moves(each) == moves for each in found)
                    for found in (before, after)
                    for moves in (1, 0)
                ]
                texts = ", ".join(f"{each.action.name.lower()} {each.text}" for each in before)
                figures.row(lang, name, f"{len(sound) / HEARING_RATE / 60:.1f}", *counts, texts)


if __name__ == "__main__":
    main()
