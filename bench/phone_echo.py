"""The browser's echo cancelling against ours, and against listening only between lines.

    python -m bench.phone_echo RECORDINGS [--lines 12] [--jitter 30]

Chromium plays the dealer's lines into a virtual sound card and hears them there. That echo has no room and no
distortion, so it is the best case for both cancellers. Every second line has a recorded guess over it.
"""

import argparse
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from bench.outcomes import Figures
from bench.phone_rig import Heard, Played, Tape, phone_on_table
from bench.recordings import Recording, load_recordings, split
from ftd_voice.audio.speakers import Clip
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import likeliest
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE
from ftd_voice.speaking.synthesizer import polish
from ftd_voice.speaking.system_voice import SystemVoice
from tests.end_to_end.pulse import SoundServer, wait_for
from tests.runtime.table import spoken

_BROWSER_CANCELS = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = ({ audio }) => open({ audio: { ...audio, echoCancellation: true } });
"""
_VALUES = ("To", "Tre", "Fire", "Fem", "Seks", "Sju", "Åtte", "Ni", "Ti")
_LEVEL = 0.4  # so that the dealer and a player together do not clip
_GUESS_AFTER_SECONDS, _PAUSE_SECONDS = 0.7, 1.5

Stretch = list[Heard | Played]


def record(guesses: list[Recording | None], jitter_ms: float, script: str) -> list[Stretch]:
    """A line and the pause after it, for each guess or None."""
    with (
        SoundServer() as table,
        closing(Tape()) as tape,
        closing(SystemVoice("gmq/nb")) as dealer,
        sync_playwright() as playwright,
        phone_on_table(playwright, table, tape.screen.url, jitter_ms, script),
    ):
        wait_for(lambda: len(tape.blocks) > 300, "the phone's sound")
        stretches = []
        for number, guess in enumerate(guesses, 1):
            line = spoken(dealer, f"{_VALUES[number % len(_VALUES)]}?", "Nei, en konge.", "Kari, to slurker.")
            ended = threading.Event()
            tape.switchboard.play(Clip(_LEVEL * line, HEARING_RATE, number, ended.set))
            if guess:
                time.sleep(_GUESS_AFTER_SECONDS)
                table.play(_LEVEL * polish(guess.read(), HEARING_RATE))
            ended.wait()
            time.sleep(_PAUSE_SECONDS)
            stretch, tape.blocks = tape.blocks, []
            stretches.append(stretch)
    return stretches


def hear(
    stretches: list[Stretch], recognizer: Recognizer, *, ours: bool, gated: bool
) -> list[list[Utterance]]:
    recognizer.reset()
    turns, heard = TurnTaker(Listener(recognizer)), []
    for stretch in stretches:
        heard.append([])
        for block in stretch:
            if isinstance(block, Heard):
                turns.set_deaf(gated and block.deaf)
                heard[-1] += turns.hear(block.samples)
            elif ours:
                turns.play(*block)
    return heard


def is_right(utterance: Utterance, guess: Recording) -> bool:
    best, share = likeliest(utterance.hypotheses)
    return share > 0.5 and best.intent is not None and best.intent.rank == guess.rank


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--lines", type=int, default=12, help="alone, and as many with a guess")
    parser.add_argument("--jitter", type=float, default=30, metavar="MS")
    arguments = parser.parse_args()
    people = split(load_recordings(arguments.recordings)).measurement.guesses("no")
    order = np.resize(np.random.default_rng(0).permutation(len(people)), arguments.lines)
    guesses = [each for index in order for each in (None, people[index])]
    recognizer = load_recognizer("whisper", None, "no", None)
    raw, cancelled = (record(guesses, arguments.jitter, script) for script in ("", _BROWSER_CANCELS))
    figures = Figures(
        f"{arguments.lines} lines alone, and as many with a guess over them",
        *("Echo cancelling", "Heard itself", "Guess right", "Of those, muffled", "Guess lost"),
    )
    for name, stretches, ours, gated in (
        ("none", raw, False, False),
        ("the browser's", cancelled, False, False),
        ("ours", raw, True, False),
        ("both", cancelled, True, False),
        ("between lines only", raw, True, True),
    ):
        heard = hear(stretches, recognizer, ours=ours, gated=gated)
        over = zip(heard[1::2], guesses[1::2], strict=True)
        right = [
            found[0] for all_, guess in over if (found := [each for each in all_ if is_right(each, guess)])
        ]
        muffled = sum(each.damaged for each in right)
        figures.row(name, sum(map(bool, heard[::2])), len(right), muffled, arguments.lines - len(right))


if __name__ == "__main__":
    main()
