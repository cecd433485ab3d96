"""The reply gap with the computer's own devices and with a table phone, and whether the dealer hears itself.

    python -m bench.phone_gap RECORDINGS [--lang no] [--guesses 16] [--jitter 30]

The real `ftd-voice play` and Chromium share a virtual sound card, where all that is played is heard.
The gap is that of bench.reply_gap. Run it on an otherwise idle machine.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from bench.outcomes import Figures
from bench.phone_rig import phone_on_table
from bench.recordings import Recording, load_recordings, split
from bench.reply_gap import playing, timed_guess
from tests.end_to_end.player import Player
from tests.end_to_end.pulse import SoundServer
from tests.screens.phone.chromium import NO_WEBSOCKET

_BOTH = ("--mic", "phone", "--speaker", "phone")
_PATHS = {
    "local": ((), ""),
    "websocket": (_BOTH, ""),
    "requests": (_BOTH, NO_WEBSOCKET),
    "microphone": (_BOTH[:2], ""),
    "speaker": (_BOTH[2:], ""),
}


def measure(
    language: str, recordings: list[Recording], path: str, jitter_ms: float
) -> tuple[list[float], int]:
    """The gaps of the guesses that were played at once, and how many utterances nobody had made."""
    options, script = _PATHS[path]
    with ExitStack() as opened:
        table, home = opened.enter_context(SoundServer()), opened.enter_context(tempfile.TemporaryDirectory())
        game = opened.enter_context(playing(table, home, language, options))
        player = Player(table, game, yes=None)
        if options:
            url, playwright = game.wait_for("screen")["speaker_url"], opened.enter_context(sync_playwright())
            opened.enter_context(phone_on_table(playwright, table, url, jitter_ms, script))
            player.next_event("phone", state="connected")
        gaps, unspoken = [], 0
        for recording in recordings:
            read = len(game.events)
            gaps += timed_guess(table, player, recording)
            unspoken += max(sum(event["event"] == "heard" for event in game.events[read:]) - 1, 0)
    return gaps, unspoken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--lang", default="no")
    parser.add_argument("--guesses", type=int, default=16, choices=range(1, 51), metavar="1..50")
    parser.add_argument("--jitter", type=float, default=30, metavar="MS")
    parser.add_argument("--paths", nargs="+", default=list(_PATHS), choices=_PATHS)
    arguments = parser.parse_args()
    spoken = split(load_recordings(arguments.recordings)).measurement.guesses(arguments.lang)
    order = np.resize(np.random.default_rng(0).permutation(len(spoken)), arguments.guesses)
    figures = Figures("Reply gap", "Path", "Median", "90th percentile", "Played at once", "Heard itself")
    for path in arguments.paths:
        gaps, unspoken = measure(arguments.lang, [spoken[index] for index in order], path, arguments.jitter)
        median, slow = np.percentile(gaps or [np.nan], (50, 90))
        figures.row(path, f"{median:.0f} ms", f"{slow:.0f} ms", f"{len(gaps)} of {len(order)}", unspoken)


if __name__ == "__main__":
    main()
