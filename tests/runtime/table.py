"""A simulated table: a speaker, a room, a microphone and players, round a real turn-taker and listener."""

import numpy as np

from ftd_voice.audio.buffers import to_samples
from ftd_voice.audio.echo import BLOCK
from ftd_voice.audio.resampling import resample
from ftd_voice.hearing.recognizer import Recognition
from ftd_voice.language.chimes import Chime
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.runtime.bells import ring
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE


class Gullible:
    """The harshest judge of turn-taking: a recognizer that takes any utterance for a guess."""

    fingerprint = None

    def __init__(self):
        self.utterances = []

    def follow(self, samples, expectation):
        pass

    def recognize(self, samples, expectation):
        self.utterances.append(samples)
        return Recognition((Hypothesis("7", Intent(Kind.GUESS, 7), 9),))

    def reset(self):
        pass


def spoken(voice, *sentences):
    """A line at the hearing rate."""
    pause = np.zeros(to_samples(0.12), np.float32)
    sounds = [
        ring(each, HEARING_RATE)
        if isinstance(each, Chime)
        else resample(voice.render(each), voice.rate, HEARING_RATE)
        for each in sentences
    ]
    return np.concatenate([part for sound in sounds for part in (pause, sound)][1:])


def room(seconds=0.5, share=0.5, seed=0):
    """A direct sound, then reverberation that holds `share` of the energy and lasts `seconds`."""
    times = np.arange(to_samples(seconds)) / HEARING_RATE
    tail = np.random.default_rng(seed).normal(size=len(times)) * 1e-3 ** (times / seconds) * (times > 0.004)
    tail *= np.sqrt(share / (tail @ tail))
    tail[0] = np.sqrt(1 - share)
    return tail


DRY = np.ones(1)
HEADPHONES = np.zeros(1)
_BUFFER_SECONDS = 0.02


class Table:
    def __init__(self, delay=0.1, response=DRY, noise=3e-4, recognizer=None):
        self.delay, self.response = delay + _BUFFER_SECONDS, response
        self.recognizer = recognizer or Gullible()
        self.turns = TurnTaker(Listener(self.recognizer))
        self.heard = []
        self.microphone = []
        self.prompt = 0
        self._noise = noise
        self._random = np.random.default_rng(1)
        self._air = np.zeros(0)  # what is on its way to the microphone
        self._line = np.zeros(0, np.float32)
        self.turns.expect(Expectation(), self.prompt)
        self.wait(0.6)

    def dealer(self, line):
        """Starts a line with a new prompt. Returns the seconds until it has ended in the room."""
        self.prompt += 1
        self.turns.expect(Expectation(), self.prompt)
        self._line = np.pad(line, (0, -len(line) % BLOCK))
        size = 1 << (len(line) + len(self.response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(line, size) * np.fft.rfft(self.response, size))
        self.player(self.echo(echo[: len(line) + len(self.response)]), after=self.delay)
        return self.delay + len(line) / HEARING_RATE

    def echo(self, sound):
        """What the speaker's faults make of a line."""
        return sound

    def player(self, sound, after=0.0):
        end = to_samples(after) + len(sound)
        self._air = np.pad(self._air, (0, max(end - len(self._air), 0)))
        self._air[to_samples(after) : end] += sound

    def stutter(self, seconds):
        """The speaker runs dry for a moment, and all that follows comes that much later."""
        self._air = np.pad(self._air, (to_samples(seconds), 0))
        self.delay += seconds

    def wait(self, seconds):
        for _ in range(-(-to_samples(seconds) // BLOCK)):
            if len(self._line):
                self.turns.play(self._line[:BLOCK], self.prompt)
            else:
                self.turns.play(np.zeros(BLOCK, np.float32), None)
            block = self._random.normal(0, self._noise, BLOCK)
            block[: len(self._air)] += self._air[:BLOCK]
            self._line, self._air = self._line[BLOCK:], self._air[BLOCK:]
            self.microphone.append(np.clip(block, -1, 1).astype(np.float32))
            self.heard += self.turns.hear(self.microphone[-1])
