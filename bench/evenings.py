"""Plays whole decks through the real listener, policy and host, with recorded people in a simulated room.

    python -m bench.evenings RECORDINGS [--lang no da en] [--scene table party] [--decks 1]

Between turns the table echoes the result, counts the sips or talks. A player who is not heard says the value
again, and types it after three tries. A right read-back gets a recorded yes where the language has one, and
otherwise the value again. A wrong move is undone by typing. The dealer's lines take time but make no sound.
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
from ftd_voice.audio.buffers import to_samples
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Revealed
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Guess
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.floor import LETTERS_PER_SECOND
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE, Samples

_TRIES = 3
_STEP = to_samples(0.1)
_PATIENCE_SECONDS = 1.5  # for an answer, before the player tries again
_ECHO_SECONDS = 0.5
_TALK_BELOW_DB = 4
_MOST_COUNTED = 6
_SHARES = {"echo": 0.25, "count": 0.15, "talk": 0.3}  # of the turns that are followed by each


class Room:
    """A microphone in a crowd, and the dealer behind it."""

    def __init__(self, host: Host, recognizer: Recognizer, scenes: Scenes, scene: str) -> None:
        self.host, self._scenes, self._scene = host, scenes, SCENES[scene]
        self.said: list[Announcement] = []
        self._turns = TurnTaker(Listener(recognizer))
        self._air = np.zeros(0, np.float32)
        self._line_end: float | None = None
        self._answer(host.start(0))

    def surround(self, take: int) -> None:
        """Change to the room and the noise of this take."""
        self._take = take
        self._crowd = self._scenes.crowd(to_samples(60), self._scene.crowd_below_db, take)

    def sound(self, samples: Samples, below_db: float = 0) -> None:
        """Let someone say this, and wait until they have."""
        wet = self._scenes.in_room(np.pad(samples, (0, to_samples(_ECHO_SECONDS))), self._take, below_db)
        self._air = np.pad(self._air, (0, max(len(wet) - len(self._air), 0)))
        self._air[: len(wet)] += wet
        self.wait(len(samples) / HEARING_RATE)

    def wait(self, seconds: float) -> None:
        for _ in range(round(to_samples(seconds) / _STEP)):
            place = to_samples(self._turns.position)
            step = np.take(self._crowd, np.arange(_STEP) + place, mode="wrap")
            step[: len(self._air)] += self._air[:_STEP]
            self._air = self._air[_STEP:]
            for utterance in self._turns.hear(step):
                self._answer(self.host.hear(utterance, self._turns.position)[1])
            self._keep_time(self._turns.position)

    def let_dealer_finish(self) -> None:
        while self._line_end is not None:
            self.wait(0.1)

    def type(self, intent: Intent) -> None:
        self._answer(self.host.handle(Request(intent), self._turns.position))

    def _keep_time(self, now: float) -> None:
        if self._line_end is not None and now >= self._line_end:
            self._line_end = None
            self.host.line_ended(now)
        self._answer(self.host.tick(now))

    def _answer(self, announcements: list[Announcement]) -> None:
        self.said += announcements
        if letters := sum(len(line.say) for line in announcements):
            self._line_end = self._turns.position + letters / LETTERS_PER_SECOND
        if announcements:
            status = self.host.status
            self._turns.expect(status.expectation, status.prompt)


class Deck:
    """The people round the microphone."""

    def __init__(self, lang: str, part: Part, scenes: Scenes, room: Room, seed: int) -> None:
        self._room, self._scenes, self._random = room, scenes, random.Random(seed)
        self._numbers = [clip for clip in part.speech if clip.kind == "card" and clip.lang == lang]
        self._yeses = [clip for clip in part.answers(lang) if clip.text.lower() == "yes"]
        self._rng = np.random.default_rng(seed)
        self.counts: Counter[str] = Counter()

    def play(self, cards: int) -> None:
        host = self._room.host
        while (view := host.status.view).cards_left > 52 - cards:
            self._unmeant(lambda: self._room.wait(self._random.uniform(1, 3.5)))
            wanted = view.fitting if view.hint else range(5, 10)
            if ranks := sorted({clip.rank for clip in self._numbers if clip.rank != 1} & set(wanted)):
                self._guess(self._random.choice(ranks))
            else:
                self._room.type(guess(min(view.fitting)))  # nobody has recorded an ace
            if host.status.view.cards_left < view.cards_left and (last := host.status.view.last):
                self._unmeant(lambda: self._react(last))

    def _guess(self, rank: int) -> None:
        room, first = self._room, self._clip(rank)
        self.counts["guesses"] += 1
        for attempt in range(_TRIES):
            moves, lines = len(room.host.game.moves), len(room.said)
            confirms = self._yeses and room.host.status.pending == guess(rank)
            clip = self._random.choice(self._yeses) if confirms else self._clip(rank, first.speaker)
            room.sound(trimmed(clip.read()))
            for _ in range(round(_PATIENCE_SECONDS * 10)):
                if not any(line.say for line in room.said[lines:]):
                    room.wait(0.1)
            self.counts["silences"] += attempt == 0 and not any(line.say for line in room.said[lines:])
            if [getattr(move, "rank", None) for move in room.host.game.moves[moves:]] == [rank]:
                self.counts["at once"] += attempt == 0
                self.counts["within two"] += attempt <= 1
                return
            self._put_right(moves)
            self._unmeant(lambda: room.wait(0.4))
        self.counts["typed"] += 1
        room.type(guess(rank))

    def _react(self, result: Revealed) -> None:
        room, draw = self._room, self._random
        kind = draw.choices([*_SHARES, None], [*_SHARES.values(), 1 - sum(_SHARES.values())])[0]
        room.wait(draw.uniform(0.2, 1.2))
        if kind == "talk":
            room.sound(self._scenes.running_talk(to_samples(draw.uniform(2, 6)), self._rng), _TALK_BELOW_DB)
            return
        counted = range(1, min(result.amount, _MOST_COUNTED) + 1)
        numbers = {"echo": [draw.choice((result.card, result.amount))], "count": counted}.get(kind, ())
        speaker, pause = self._clip(2).speaker, draw.uniform(0.3, 1.0)
        for number in numbers:
            room.sound(trimmed(self._clip(number, speaker).read()))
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
                room = Room(host, recognizer, scenes, scene)
                people = Deck(lang, part, scenes, room, seed=deck)
                for third, cards in enumerate((17, 34, 52)):  # each in another room and noise
                    room.surround(3 * third + (third + deck) % 3)
                    people.play(cards)
                counts += people.counts
            shares = (
                f"{counts[name] / counts['guesses']:.0%}" for name in ("at once", "within two", "silences")
            )
            each = (f"{counts[name] / arguments.decks:.1f}" for name in ("typed", "wrong", "needless"))
            table.row(lang, scene, counts["guesses"], *shares, *each)


if __name__ == "__main__":
    main()
