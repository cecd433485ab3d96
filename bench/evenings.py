"""Plays whole decks through the real listener, policy and host, with recorded people in a simulated room.

    python -m bench.evenings RECORDINGS [--lang no da en] [--scene table party] [--decks 1]

Between turns the table echoes the result, counts the sips or talks. A player who is not heard says the value
again, and types it after three tries. A right read-back gets a recorded yes where the language has one, and
otherwise the value again. A wrong read-back is turned down, and a wrong move undone, by typing.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from bench.outcomes import Table, guess
from bench.recordings import Part, Recording, load_recordings, split
from bench.scenes import SCENES, Scenes, trimmed
from bench.simulation import Simulation
from ftd_voice.audio.buffers import to_samples
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Revealed
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Guess
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.host.host import Host
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.sound import Samples

_TRIES = 3
_PATIENCE_SECONDS = 1.5  # for an answer, before the player tries again
_ECHO_SECONDS = 0.5
_TALK_BELOW_DB = 4
_MOST_COUNTED = 6
_SHARES = {"echo": 0.25, "count": 0.15, "talk": 0.3}  # of the turns that are followed by each


class Deck:
    """The people round the microphone."""

    def __init__(self, lang: str, part: Part, scenes: Scenes, room: Simulation, seed: int) -> None:
        self._room, self._scenes, self._random = room, scenes, random.Random(seed)
        self._numbers = [clip for clip in part.speech if clip.kind == "card" and clip.lang == lang]
        self._yeses = [clip for clip in part.answers(lang) if clip.text.lower() == "yes"]
        self._rng = np.random.default_rng(seed)
        self.counts: Counter[str] = Counter()

    def play(self, cards: int, scene: str, take: int) -> None:
        """Play until so many cards are used, in the room and the noise of this take."""
        host, self._take = self._room.host, take
        self._room.noise = self._scenes.crowd(to_samples(60), SCENES[scene].crowd_below_db, take)
        while (view := host.status.view).cards_left > 52 - cards:
            self._unmeant(self._think)
            wanted = view.fitting if view.hint else range(5, 10)
            if ranks := sorted({clip.rank for clip in self._numbers if clip.rank != 1} & set(wanted)):
                self._guess(self._random.choice(ranks))
            else:
                self._room.type(guess(min(view.fitting)))  # nobody has recorded an ace
            if host.status.view.cards_left < view.cards_left and (last := host.status.view.last):
                self._unmeant(lambda: self._react(last))

    def _say(self, samples: Samples, below_db: float = 0) -> None:
        wet = self._scenes.in_room(np.pad(samples, (0, to_samples(_ECHO_SECONDS))), self._take, below_db)
        self._room.sound(wet, _ECHO_SECONDS)

    def _think(self) -> None:
        self._room.let_dealer_call()
        self._room.wait(self._random.uniform(0.6, 3))

    def _guess(self, rank: int) -> None:
        room, first = self._room, self._clip(rank)
        self.counts["guesses"] += 1
        for attempt in range(_TRIES):
            moves, lines = len(room.host.game.moves), len(room.said)
            confirms = self._yeses and room.host.status.pending == guess(rank)
            clip = self._random.choice(self._yeses) if confirms else self._clip(rank, first.speaker)
            self._say(trimmed(clip.read()))
            for _ in range(round(_PATIENCE_SECONDS * 10)):
                if not any(line.say for line in room.said[lines:]):
                    room.wait(0.1)
            self.counts["silences"] += attempt == 0 and not any(line.say for line in room.said[lines:])
            if [getattr(move, "rank", None) for move in room.host.game.moves[moves:]] == [rank]:
                self.counts["at once"] += attempt == 0
                self.counts["within two"] += attempt <= 1
                return
            self._put_right(moves)
            if room.host.status.pending not in (None, guess(rank)):
                room.let_dealer_finish()
                room.type(Intent(Kind.NO))
            self._unmeant(lambda: room.wait(0.4))
        self.counts["typed"] += 1
        room.type(guess(rank))

    def _react(self, result: Revealed) -> None:
        room, draw = self._room, self._random
        kind = draw.choices([*_SHARES, None], [*_SHARES.values(), 1 - sum(_SHARES.values())])[0]
        room.wait(draw.uniform(0.2, 1.2))
        if kind == "talk":
            self._say(self._scenes.running_talk(to_samples(draw.uniform(2, 6)), self._rng), _TALK_BELOW_DB)
            return
        counted = range(1, min(result.amount, _MOST_COUNTED) + 1)
        numbers = {"echo": [draw.choice((result.card, result.amount))], "count": counted}.get(kind, ())
        speaker, pause = self._clip(2).speaker, draw.uniform(0.3, 1.0)
        for number in numbers:
            self._say(trimmed(self._clip(number, speaker).read()))
            room.wait(pause)

    def _unmeant(self, stretch: Callable[[], None]) -> None:
        """Once the dealer has finished, let a stretch pass in which nobody means to move."""
        room = self._room
        moves, lines = len(room.host.game.moves), len(room.said)
        room.let_dealer_finish()
        stretch()
        room.wait(0.4)
        self.counts["needless"] += sum(
            line.name in ("confirm", "confirm_command", "not_caught") for line in room.said[lines:]
        )
        self._put_right(moves)
        room.let_dealer_finish()

    def _put_right(self, moves: int) -> None:
        """Take back whatever was played beyond so many moves."""
        room = self._room
        if room.host.status.paused:
            self.counts["wrong"] += 1
            room.type(Intent(Kind.RESUME))
        wrong = room.host.game.moves[moves:]
        self.counts["wrong"] += len(wrong)
        if wrong and room.host.status.pending:
            room.type(Intent(Kind.NO))
        for _ in (move for move in wrong if isinstance(move, Guess)):
            room.type(Intent(Kind.UNDO))

    def _clip(self, rank: int, speaker: str | None = None) -> Recording:
        """In that speaker's voice if possible."""
        clips = [clip for clip in self._numbers if clip.rank == rank]
        return self._random.choice([clip for clip in clips if clip.speaker == speaker] or clips)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.evenings", description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--scene", nargs="+", default=["table", "party"], choices=["table", "party"])
    parser.add_argument("--decks", type=int, default=1)
    arguments = parser.parse_args()
    part = split(load_recordings(arguments.recordings)).measurement
    scenes = Scenes(part)
    table = Table(
        "Whole evenings",
        *("Language", "Scene", "Guesses", "Played at once", "Within two tries", "Met with silence"),
        *("Typed, a deck", "Wrong moves, a deck", "Needless questions, a deck"),
    )
    for lang in arguments.lang:
        recognizer = load_recognizer("whisper", None, lang)
        for scene in arguments.scene:
            counts: Counter[str] = Counter()
            for deck in range(arguments.decks):
                host = Host(Game(Setup(("A", "B", "C"), Rules()), Shuffle.new(deck)), lang)
                room = Simulation(host, recognizer, noise=np.zeros(1, np.float32))
                people = Deck(lang, part, scenes, room, seed=deck)
                for third, cards in enumerate((17, 34, 52)):  # each in another room and noise
                    people.play(cards, scene, take=3 * third + (third + deck) % 3)
                counts += people.counts
            shares = (
                f"{counts[name] / counts['guesses']:.0%}" for name in ("at once", "within two", "silences")
            )
            each = (f"{counts[name] / arguments.decks:.1f}" for name in ("typed", "wrong", "needless"))
            table.row(lang, scene, counts["guesses"], *shares, *each)


if __name__ == "__main__":
    main()
