"""How soon the real `ftd-voice play` answers on a virtual sound card, and what it costs to leave it running.

    python -m bench.reply_gap RECORDINGS [--lang no da en] [--guesses 20] [--echo 0.4]

The gap runs from the end of a recorded guess to the dealer's first sound, as the sound card gets it.
With --echo, the dealer's voice comes back to the microphone so many seconds after that.
It counts guesses that were played at once. Run it on an otherwise idle machine.
"""

import argparse
import itertools
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import psutil
from scipy.signal import correlate

from bench.recordings import Recording, load_recordings, split
from ftd_voice.language.catalog import languages
from ftd_voice.sound import HEARING_RATE, Samples
from ftd_voice.speaking.synthesizer import polish
from tests.command import Playing
from tests.end_to_end.player import Player
from tests.end_to_end.pulse import AUDIBLE, SoundServer

_THINKING_SECONDS = 2.1  # past the time in which a value may be a shout at the last result
_QUIET_SECONDS = 12  # and shorter than the wait for a reminder
_SPEECH_DB = 25  # a guess ends where it has fallen this far below its loudest moment
_FRAME = HEARING_RATE // 100


def speech_end(guess: Samples) -> int:
    power = np.square(guess[: len(guess) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
    return (int(np.flatnonzero(power > power.max() / 10 ** (_SPEECH_DB / 10))[-1]) + 1) * _FRAME


def gap_ms(table: Samples, sent: Samples, guess: Samples) -> float:
    """`table` holds the guess, which has no tail, and `sent` the reply."""
    end = int(correlate(table, guess, mode="valid").argmax()) + len(guess)
    reply = np.flatnonzero(np.abs(sent[end + _FRAME :]) > AUDIBLE)[0] + _FRAME
    return 1000 * float(reply) / HEARING_RATE


def playing(server: SoundServer, home: str, language: str, options: Sequence[str]) -> Playing:
    table = ("--lang", language, "--players", "Ola,Kim,Per", "--seed", "1", "--pace", "quick")
    return Playing(*table, *options, env=server.environment | {"FTD_VOICE_HOME": home})


def timed_guess(server: SoundServer, player: Player, recording: Recording) -> list[float]:
    """The gap, if the guess is played at once. One that is read back is typed, so that the game goes on."""
    guess = polish(recording.read(), HEARING_RATE)
    guess = guess[: speech_end(guess)]
    time.sleep(_THINKING_SECONDS)
    position = server.position
    answer = player.speak(guess, patience=3)
    if answer and answer["event"] in ("hint", "reveal"):
        return [gap_ms(server.since(position), server.sent_since(position), guess)]
    if answer and answer["event"] == "confirm":
        player.type(str(recording.rank))
    return []


def family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def quiet_share(process: psutil.Process) -> float:
    """Of one core, for the program and its helpers."""

    def used() -> float:
        return sum(sum(member.cpu_times()[:2]) for member in family(process))

    before = used()
    time.sleep(_QUIET_SECONDS)
    return (used() - before) / _QUIET_SECONDS


def measure(language: str, recordings: list[Recording], count: int, echo: float, options: list[str]) -> str:
    with SoundServer(echo) as server, tempfile.TemporaryDirectory() as home:
        began = time.monotonic()
        with playing(server, home, language, options) as game:
            game.wait_for("start")
            ready = time.monotonic() - began
            player, process = Player(server, game, yes=None), psutil.Process(game.process.pid)
            gaps, megabytes = [], 0
            for recording in itertools.islice(itertools.cycle(recordings), count):
                gaps += timed_guess(server, player, recording)
                megabytes = max(megabytes, sum(p.memory_info().rss for p in family(process)) // 10**6)
            time.sleep(2 * _THINKING_SECONDS)
            share = quiet_share(process)
    mean, (median, slow) = np.mean(gaps or np.nan), np.percentile(gaps or [np.nan], (50, 90))
    return (
        f"| {language} | {median:.0f} ms | {mean:.0f} ms | {slow:.0f} ms | {len(gaps)} of {count} "
        f"| {ready:.1f} s | {megabytes} MB | {share:.1%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], epilog="Other options go to `play`."
    )
    parser.add_argument("recordings", type=Path, help="a folder with a manifest.tsv")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--guesses", type=int, default=20, choices=range(1, 51), metavar="1..50")
    parser.add_argument("--echo", type=float, default=0, metavar="SECONDS")
    arguments, options = parser.parse_known_args()
    recordings = split(load_recordings(arguments.recordings)).measurement
    print("| Language | Median gap | Mean | 90th percentile | Played | Ready | Resident | Core when quiet |")
    print("|---|---|---|---|---|---|---|---|", flush=True)
    for language in arguments.lang:
        spoken = recordings.guesses(language)
        order = np.random.default_rng(0).permutation(len(spoken))
        shuffled = [spoken[index] for index in order]
        print(measure(language, shuffled, arguments.guesses, arguments.echo, options), flush=True)


if __name__ == "__main__":
    main()
