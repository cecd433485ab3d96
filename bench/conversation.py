"""Counts what the dealer does during real conversation and songs, none of which is meant for it."""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio

from bench.outcomes import Table, listen, recognizers
from bench.recordings import Recording, load_recordings, split
from bench.scenes import LEVEL, Scenes, loudest_frame, trimmed
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.host.utterance import Action
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Kind
from ftd_voice.sound import HEARING_RATE, Samples

_SOUND_FILES = (".flac", ".m4a", ".mp3", ".ogg", ".wav")
_HARMLESS = {*QUESTIONS, Kind.REPEAT}  # answering these changes nothing
_PIECE_SECONDS = 20  # of one file, so that many voices are heard
_BREATH_SECONDS = (0.3, 0.8)


class Conversation:
    """`folder` has a folder of sound files for each language code, and one named songs."""

    def __init__(self, recordings: list[Recording], folder: Path) -> None:
        self._recordings, self._folder = recordings, folder
        self._part = split(recordings).measurement
        self.scenes = Scenes(self._part)

    def talk(self, lang: str, minutes: float) -> Samples:
        """Unbroken talk at the table. The recordings' sentences add to what the folder has."""
        own = [r.path for r in self._part.bystanders if r.lang == lang]
        return self.scenes.place(_joined(own + self._files(lang), minutes), "table", 0)

    def songs(self, minutes: float) -> Samples:
        own = [r.path for r in self._recordings if r.kind == "music"]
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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.conversation", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("conversation", type=Path, help=Conversation.__doc__)
    parser.add_argument("--model")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--minutes", type=float, default=5, help="of talk, a language. Songs get a third.")
    arguments = parser.parse_args()
    conversation = Conversation(load_recordings(arguments.recordings), arguments.conversation)
    columns = ("Minutes", "Moves", "Other answers", "Processor seconds a minute", "Answered")
    table = Table("Conversation and songs", "Language", "Sound", *columns)
    songs = conversation.songs(arguments.minutes / 3)
    for lang, recognizer in recognizers(arguments.model, arguments.lang):
        for name, sound in {"talk": conversation.talk(lang, arguments.minutes), "songs": songs}.items():
            began, minutes = time.process_time(), len(sound) / HEARING_RATE / 60
            answers = [
                each.decision
                for each in listen(recognizer, sound)
                if each.decision.action is not Action.IGNORE
            ]
            cost = (time.process_time() - began) / minutes
            moves = Counter(
                each.action is Action.PLAY and each.intent.kind not in _HARMLESS for each in answers
            )
            texts = ", ".join(f"{each.action.name.lower()} {each.text}" for each in answers)
            table.row(lang, name, f"{minutes:.1f}", moves[True], moves[False], f"{cost:.1f}", texts)


if __name__ == "__main__":
    main()
