"""Two ways to take the echo out of the microphone, and a watch on whether either has converged.

WebRTC's canceller copes with distorting speakers and drifting clocks, but muffles a player along with the
echo. Plain subtraction leaves the player whole, so it is preferred wherever it proves to be enough.
`bench.echo` shows that neither does alone.
"""

from collections import deque
from dataclasses import dataclass
from statistics import median

import numpy as np
from pywebrtc_audio import EchoCanceller

from ftd_voice.audio.buffers import power, to_samples
from ftd_voice.sound import HEARING_RATE, Samples

BLOCK = to_samples(0.02)
LEAD = to_samples(0.016)  # how long before its echo a canceller must get each sound

_PARTS = 20  # blocks of reverberation that subtraction covers
_STEADINESS = 0.9995  # how much of the room stays the same from block to block
_CANCELLED = 0.005  # the share of the echo that may be left: 23 dB down
_STANDING_OUT = 0.03  # the share of the echo beyond which a rest may be a player
_MONITOR_BLOCKS = 40
_CLEAN_RUN = 35  # of those
_MONITOR_MEMORY = 200
_MONITOR_SHARE = 0.65  # the rest may be players who answer over the dealer


@dataclass(frozen=True, eq=False)
class Cancelled:
    """A block of the microphone during a line."""

    samples: Samples
    stands_out: bool  # louder than the room and than anything that the echo should leave
    muffled: bool
    realigned: bool = False  # the delay has just changed, so what came before may be echo


class KalmanCanceller:
    """Learns the room's response and subtracts the echo: a Kalman filter per frequency and block of delay."""

    def __init__(self) -> None:
        shape = (_PARTS, BLOCK + 1)
        self._previous = np.zeros(BLOCK, np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._response = np.zeros(shape, np.complex64)
        # Anything is expected of the direct sound, and ever less of the reverberation.
        self._prior = np.outer(10 * 0.4 ** np.arange(_PARTS) + 0.003, np.ones(BLOCK + 1)).astype(np.float32)
        self._covariance = self._prior.copy()
        self._others = np.zeros(BLOCK + 1, np.float32)

    def process(self, heard: Samples, played: Samples) -> Samples:
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        echo = np.fft.irfft((self._response * self._played).sum(axis=0))[BLOCK:]
        rest = (heard - echo).astype(np.float32)
        self._learn(rest)
        # When the echo fails to come, subtracting it would put it there.
        return rest if power(rest) < 4 * power(heard) else heard

    def _learn(self, rest: Samples) -> None:
        """The louder the rest, the smaller the step, so a player who speaks does not upset what is known."""
        error = np.fft.rfft(np.concatenate([np.zeros_like(rest), rest]))
        self._others = (self._others + np.abs(error) ** 2) / 2
        played = np.abs(self._played) ** 2
        step = self._covariance / ((self._covariance * played).sum(axis=0) + 2 * self._others + 1e-9)
        change = np.fft.irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._response += np.fft.rfft(change, 2 * BLOCK)
        # Half of the error and half of the change are cut away, so a block teaches a quarter.
        self._covariance *= _STEADINESS * (1 - step * played / 4)
        self._covariance += (1 - _STEADINESS) * (np.abs(self._response) ** 2 + 1e-3 * self._prior)


class ConvergenceMonitor:
    """Whether little was left of the dealer's last seconds of speech."""

    def __init__(self) -> None:
        self._blocks: deque[bool] = deque(maxlen=_MONITOR_MEMORY)

    def add(self, cancelled: bool) -> None:
        self._blocks.append(cancelled)
        if sum(list(self._blocks)[-_MONITOR_BLOCKS:]) >= _CLEAN_RUN and not self:
            self._blocks.extend([True] * _MONITOR_MEMORY)  # the time that it took to learn is forgiven

    def __bool__(self) -> bool:
        seen = len(self._blocks)
        return seen >= _MONITOR_BLOCKS and sum(self._blocks) >= _MONITOR_SHARE * seen


class Canceller:
    def __init__(self) -> None:
        self._ways = (KalmanCanceller(), EchoCanceller(HEARING_RATE))
        self._recent: deque[float] = deque(maxlen=to_samples(0.2) // BLOCK)
        self._shares_left: deque[float] = deque([1.0], maxlen=to_samples(2) // BLOCK)
        self.reconverge()

    @property
    def most_left(self) -> float:
        """The share of an unchanged echo that subtraction may leave: ten times what it usually does."""
        return max(10 * median(self._shares_left), _STANDING_OUT)

    @property
    def converged(self) -> bool:
        return any(self._monitors)

    def reconverge(self) -> None:
        """The echo has changed, so cancelling must prove itself again."""
        self._monitors = (ConvergenceMonitor(), ConvergenceMonitor())

    def cancel(self, heard: Samples, played: Samples | None, room: float, testing: bool) -> Cancelled:
        """`played` is None where no echo is known. `testing` says that the dealer is loud in this block."""
        self._recent.append(0 if played is None else power(heard))
        echo, quiet = max(self._recent), 4 * room + 1e-10
        rests = [heard if played is None else way.process(heard, played) for way in self._ways]
        muffled = played is not None and not self._monitors[0]
        rest = rests[muffled]
        if testing:
            self._shares_left.append(power(rests[0]) / (power(heard) + 1e-20))
            for monitor, left in zip(self._monitors, rests, strict=True):
                monitor.add(power(left) <= max(quiet, _CANCELLED * echo))
        return Cancelled(rest, power(rest) > max(quiet, _STANDING_OUT * echo), muffled)
