"""Synthetic speech in a faintly hissing room. It proves that a path works, and says nothing of accuracy."""

import numpy as np

from bench.synthetic import speak
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.runtime import listener
from ftd_voice.sound import HEARING_RATE


def word(text, code="en", voice=""):
    """Without the silence that espeak-ng leaves after it."""
    samples = speak(text, code, voice)
    return samples[: np.flatnonzero(np.abs(samples) > 0.01)[-1]]


def room(*parts):
    """Sounds, and pauses given in seconds, one after another."""
    sound = np.concatenate([np.zeros(round(p * HEARING_RATE)) if np.isscalar(p) else p for p in parts])
    return (0.5 * sound + np.random.default_rng(0).normal(0, 3e-4, len(sound))).astype(np.float32)


def listen(recognizer, samples, expectation=None):
    """The utterances, each with its hypotheses."""
    return [heard.utterance for heard in listener.listen(recognizer, [samples], expectation)]


def decisions(recognizer, samples, expectation=None):
    """What a dealer who awaits a first guess would do about each utterance."""
    policy = FirstGuess()
    return [policy.decide(utterance) for utterance in listen(recognizer, samples, expectation)]
