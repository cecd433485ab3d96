"""Picks out what the dealer is meant to ignore, and cuts a take as the listener would."""

from bench.recordings import Recording
from ftd_voice.hearing.recognizer import Features, Recognition
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.language.typed import parse
from ftd_voice.runtime.listener import listen
from ftd_voice.sound import Samples


def is_talk(clip: Recording) -> bool:
    """Some "other" words are commands, like "stop". Those are no fair test of keeping quiet."""
    intent = parse(load_grammar(clip.lang), clip.text, Expectation()) if clip.text else None
    return intent is None or intent.kind in (Kind.YES, Kind.NO)


class _Recorder:
    """A recognizer that hears nothing, and keeps the last sound that it was given."""

    fingerprint = None
    latest: Samples | None = None

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        self.latest = samples
        return Recognition()

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Only whole utterances are kept."""

    def reset(self) -> None:
        """The sound is kept past the utterance's end."""

    def learn(self, intent: Intent, features: Features) -> None:
        """It has no features."""


def endpointed(samples: Samples, seconds: float) -> Samples | None:
    """What a recognizer is given for the utterance nearest to `seconds` into `samples`."""
    recorder, block = _Recorder(), 512
    blocks = (samples[start : start + block] for start in range(0, len(samples), block))
    found = [
        (abs((heard.utterance.start + heard.utterance.end) / 2 - seconds), recorder.latest)
        for heard in listen(recorder, blocks)
    ]
    return min(found, key=lambda pair: pair[0], default=(0, None))[1]
