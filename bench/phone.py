"""How many guesses are played right at once by the local path, through the table phone, and held to talk.

    python -m bench.phone RECORDINGS [--lang no da en] [--takes 60] [--jitter 30] [--requests]

The takes go into Chromium's stand-in microphone, and in real time through the page, a jittery network and
the server. What comes out is heard by the live listener and host, as the takes themselves are.
bench.phone_gap measures the reply gap, and bench.phone_echo the echo.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright
from scipy.signal import correlate

from bench.outcomes import Figures
from bench.phone_rig import Heard, Tape, jittery
from bench.recordings import load_recordings, split
from bench.scenes import SCENES, Scenes
from ftd_voice.audio.buffers import to_samples
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Hinted, Revealed
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.host import Host
from ftd_voice.language.catalog import languages
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE, Samples
from tests.end_to_end.pulse import wait_for
from tests.screens.phone.chromium import NO_WEBSOCKET, Phone

_BLOCK = to_samples(0.02)
_MARGIN = to_samples(4)  # before the first take and after the last, and how far one is sought
_THUMB = to_samples(0.3)  # the button is held so long before a recording, and after it
_ALIKE = 0.8  # a correlation. Half a sample of delay costs some of it.
_SINCE_THE_CALL = 1.0  # seconds, when a take begins

Take = list[Heard]


def in_blocks(sound: Samples, deaf: np.ndarray | None = None) -> Take:
    starts = range(0, len(sound), _BLOCK)
    return [Heard(sound[at : at + _BLOCK], deaf is not None and bool(deaf[at])) for at in starts]


def through_phone(takes: list[Samples], jitter_ms: float, script: str) -> Iterator[Take]:
    sound = np.pad(np.concatenate(takes), _MARGIN)
    with (
        closing(Tape()) as tape,
        jittery(tape.screen.url, jitter_ms) as by_proxy,
        sync_playwright() as playwright,
        Phone(playwright, tape.screen.url, script=script, sound=sound, arguments=[by_proxy]) as phone,
    ):
        phone.tap()
        wait_for(lambda: tape.blocks, "the phone's sound")
        time.sleep(len(sound) / HEARING_RATE)
    blocks = [block for block in tape.blocks if isinstance(block, Heard)]
    arrived = np.pad(np.concatenate([block.samples for block in blocks]), (0, len(sound)))
    deaf = np.pad(
        np.concatenate([np.full(len(block.samples), block.deaf) for block in blocks]), (0, len(sound))
    )
    start = _MARGIN
    for take in takes:
        earliest = max(start - _MARGIN, 0)
        start = earliest + _place(take, arrived[earliest : start + len(take) + _MARGIN])
        yield in_blocks(arrived[start : start + len(take)], deaf[start:])
        start += len(take)


def _place(take: Samples, sound: Samples) -> int:
    return int(correlate(sound, take, mode="valid").argmax())


def is_whole(take: Samples, arrived: Take) -> bool:
    """On a busy machine Chromium's stand-in skips, and sound comes late."""
    likeness = np.corrcoef(take, np.concatenate([block.samples for block in arrived]))[0, 1]
    return likeness > _ALIKE and not any(block.deaf for block in arrived)


def played(take: Take, language: str, recognizer: Recognizer, held: range = range(0)) -> int | None:
    """The first guess of a game, if the take brings one. `held` is in samples."""
    host = Host(Game(Setup(("Ola", "Kim", "Per"), Rules()), Shuffle.new(1, [])), language)
    host.start(-5)
    host.line_ended(-_SINCE_THE_CALL)
    turns = TurnTaker(listener := Listener(recognizer))
    turns.expect(host.status.expectation, host.status.prompt)
    recognizer.reset()
    for count, block in enumerate(take):
        listener.set_held(count * _BLOCK in held)
        turns.set_deaf(block.deaf)
        utterances = turns.hear(block.samples) + (turns.flush() if count == len(take) - 1 else [])
        for utterance in utterances:
            if answer := host.hear(utterance, turns.position)[1]:
                guesses = (line.event.guess for line in answer if isinstance(line.event, Hinted | Revealed))
                return next(guesses, None)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--scenes", nargs="+", default=["quiet", "table"], choices=SCENES)
    parser.add_argument("--takes", type=int, default=60, help="for each language and scene")
    parser.add_argument("--jitter", type=float, default=30, metavar="MS")
    parser.add_argument("--requests", action="store_true", help="without a WebSocket")
    arguments = parser.parse_args()
    recordings = split(load_recordings(arguments.recordings)).measurement
    scenes, script = Scenes(recordings), NO_WEBSOCKET if arguments.requests else ""
    figures = Figures(
        "Played right (and wrong)", "Language", "Scene", "Takes", "Arrived whole", "Local", "Phone", "Held"
    )
    for language in arguments.lang:
        recognizer, spoken = load_recognizer("whisper", None, language, None), recordings.guesses(language)
        order = np.resize(np.random.default_rng(0).permutation(len(spoken)), arguments.takes)
        for scene in arguments.scenes:
            takes = [scenes.place(spoken[index].read(), scene, take) for take, index in enumerate(order)]
            edge = to_samples(SCENES[scene].lead_seconds) - _THUMB
            right, wrong, whole = Counter[int](), Counter[int](), 0
            arrivals = through_phone(takes, arguments.jitter, script)
            for index, take, arrived in zip(order, takes, arrivals, strict=True):
                whole += is_whole(take, arrived)
                paths = (
                    (in_blocks(take), range(0)),
                    (arrived, range(0)),
                    (arrived, range(edge, len(take) - edge)),
                )
                for path, (blocks, held) in enumerate(paths):
                    guess = played(blocks, language, recognizer, held)
                    right[path] += guess == spoken[index].rank
                    wrong[path] += guess not in (spoken[index].rank, None)
            figures.row(
                language, scene, len(takes), whole, *(f"{right[path]} ({wrong[path]})" for path in range(3))
            )


if __name__ == "__main__":
    main()
