"""Plays whole decks to the real host with recorded voices in the table scene, and counts the repairs.

Usage: python -m bench.decks RECORDINGS [--lang no] [--decks 10] [--learn]
"""

import argparse
import itertools
import random
from collections import Counter
from pathlib import Path
from statistics import median

import psutil

from bench.outcomes import Table, answered, guess, listen
from bench.recordings import Recording, guesses, load_recordings, split_voices
from bench.scenes import Scenes
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Decision, Recognizer
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request, Source
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Intent, Kind

_TRIES = 3  # before the player gives up and types
_COLUMNS = ("guesses", "read-backs", "said again", "typed", "corrections")


class Evening:
    """The player's yes, no and "I said nine" always arrive: there are no recordings of them."""

    def __init__(self, lang: str, clips: list[Recording], scenes: Scenes, recognizer: Recognizer) -> None:
        self._lang, self._clips, self._scenes, self._recognizer = lang, clips, scenes, recognizer
        self._random, self._takes, self._clock = random.Random(0), itertools.count(), itertools.count(step=3)

    def play_deck(self, seed: int, learn: bool) -> tuple[Counter[str], list[float]]:
        game = Game(Setup(("A", "B", "C"), Rules.of("norwegian")), Shuffle.new(seed, ()))
        self._host, self._counts, self._times = Host(game, self._lang), Counter(), []
        self._host.start(next(self._clock))
        while self._host.status.view.cards_left:
            likely = self._host.status.expectation.likely
            if clips := [clip for clip in self._clips if clip.rank in likely]:
                self._guess(self._random.choice(clips))
            else:
                self._send(guess(min(likely)), Source.TYPED)  # nobody has recorded an ace
            for features, rank in self._host.take_stood() if learn else ():
                self._recognizer.learn(guess(rank), features)
        return self._counts, self._times

    def _guess(self, clip: Recording) -> None:
        self._counts["guesses"] += 1
        for attempt in range(_TRIES):
            self._counts["said again"] += attempt > 0
            if self._try(clip):
                return
        self._counts["typed"] += 1
        self._send(guess(clip.rank), Source.TYPED)

    def _try(self, clip: Recording) -> bool:
        samples = self._scenes.place(clip.read(), "table", next(self._takes))
        heard = answered(listen(self._recognizer, samples, self._host.status.expectation))
        if heard is None or heard.recognition.intent.kind is not Kind.GUESS:
            return False
        self._times.append(heard.ms)
        intent, sure = heard.recognition.intent, heard.recognition.decision is Decision.ACCEPT
        names = self._send(intent, Source.VOICE, sure=sure, token=heard.recognition.features)
        if "confirm" in names:
            self._counts["read-backs"] += 1
            self._send(Intent(Kind.YES if intent.rank == clip.rank else Kind.NO), Source.VOICE)
            return intent.rank == clip.rank
        played = not names.isdisjoint(("hint", "reveal"))
        if played and intent.rank != clip.rank:
            self._counts["corrections"] += 1
            self._send(Intent(Kind.CORRECT, clip.rank), Source.VOICE)
        return played

    def _send(self, intent: Intent, source: Source, **details) -> set[str]:
        return {
            line.name for line in self._host.handle(Request(intent, source, **details), next(self._clock))
        }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.decks", description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--decks", type=int, default=10)
    parser.add_argument(
        "--learn", action="store_true", help="flatters accuracy where each value has one take"
    )
    arguments = parser.parse_args()
    recordings = load_recordings(arguments.recordings)
    scenes, voices = Scenes(recordings), split_voices(recordings)[1]
    table = Table("Decks in the table scene", "Language", "Deck", *map(str.capitalize, _COLUMNS), "ms", "MB")
    for lang in arguments.lang:
        evening = Evening(lang, guesses(voices, lang), scenes, load_recognizer("whisper", None, lang))
        for deck in range(1, arguments.decks + 1):
            counts, times = evening.play_deck(deck, arguments.learn)
            megabytes = psutil.Process().memory_info().rss / 1e6
            table.row(
                lang, deck, *(counts[name] for name in _COLUMNS), f"{median(times):.0f}", f"{megabytes:.0f}"
            )


if __name__ == "__main__":
    main()
