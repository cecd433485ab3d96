"""Whether a guess over the dealer's line gets through, with each echo canceller alone and with both.

    python -m bench.echo

The room, the speaker and the voices are simulated, so this compares the cancellers and is no accuracy figure.
"""

from collections import Counter
from contextlib import ExitStack, closing
from unittest.mock import patch

import numpy as np
from scipy.signal import resample_poly

from bench.outcomes import Figures
from ftd_voice.audio.echo import cancellers
from ftd_voice.sound import HEARING_RATE, Samples
from ftd_voice.speaking.system_voice import SystemVoice
from tests.runtime.table import Table, room, spoken

_LEFT_OUT = {"both": (), "Kalman filter": ("EchoCanceller",), "WebRTC": ("KalmanCanceller",)}
_BEFORE_THE_END = (0.7, 0.9, 1.1, 1.3, 1.5, 1.7)  # seconds, where the guess begins
_DRIFT = 100e-6
_OVERSAMPLING = 8


class _NoCanceller:
    def __init__(self, *_: object) -> None:
        pass

    def process(self, heard: Samples, played: Samples) -> Samples:
        return heard


class _PoorSpeaker(Table):
    def __init__(self, fault: str) -> None:
        self._fault = fault
        super().__init__(response=0.5 * room(0.5, 0.3))

    def echo(self, sound: Samples) -> Samples:
        if self._fault == "distorts":
            return np.tanh(4 * sound) / 4
        if self._fault == "drifts":
            fine, steps = resample_poly(sound, _OVERSAMPLING, 1), np.arange(len(sound))
            late = (self.turns.position * HEARING_RATE + steps) * _DRIFT
            return np.interp((steps - late) * _OVERSAMPLING, np.arange(len(fine)), fine)
        return sound


def main() -> None:
    with closing(SystemVoice("gmq/nb")) as dealer, closing(SystemVoice("gmw/en-US")) as player:
        opening = spoken(dealer, "Ess er lavest.", "Ola er dealer.", "Kari begynner.")
        result, guess = spoken(dealer, "Ni?", "Nei, en tier.", "Kari, to slurker."), spoken(player, "Seven.")
    figures = Figures("Guesses over a line", "Canceller", "Speaker", "Whole", "Muffled", "Lost", "Why")
    for name, left_out in _LEFT_OUT.items():
        for fault in ("sound", "distorts", "drifts"):
            with ExitStack() as patches:
                for canceller in left_out:
                    patches.enter_context(patch.object(cancellers, canceller, _NoCanceller))
                table, counts, reasons = _PoorSpeaker(fault), Counter(), set()
            for line in (opening, result):
                table.wait(table.dealer(line) + 0.6)
            for early in _BEFORE_THE_END:
                table.heard, end = [], table.dealer(result)
                table.turns.dropped.clear()
                table.player(guess, after=end - early)
                table.wait(end + 0.9)
                counts[table.heard[0].damaged if table.heard else None] += 1
                if not table.heard:
                    reasons.update(table.turns.dropped or ["the listener got none of the line"])
            figures.row(name, fault, counts[False], counts[True], counts[None], "; ".join(sorted(reasons)))


if __name__ == "__main__":
    main()
