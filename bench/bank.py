"""Takes as the live listener cut them, and an ear that hears them again from the cache."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from bench.cache import CachedScores, keep, key, remembered
from bench.plans import Placing
from bench.recordings import SENTENCE_SECONDS, Recording
from bench.scenes import ROOMS, SCENES, Scenes, trimmed
from ftd_voice.hearing.recognizer import Recognition
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer, take_of
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.listener import Listener
from ftd_voice.sound import HEARING_RATE, Samples

_BLOCK = 512


class Segment(NamedTuple):
    facts: Utterance  # without hypotheses, and timed from where the clip begins
    samples: Samples | None  # None if it was too long to be recognised


@dataclass(eq=False)
class Take:
    clip: Recording
    scene: str
    room: int
    seconds: float  # of the clip
    segments: list[Segment]  # the crowd's too

    @property
    def is_talk(self) -> bool:
        return self.clip.kind == "other" and self.seconds > SENTENCE_SECONDS

    @cached_property
    def own(self) -> Segment | None:
        return most_of(self.segments, self.seconds)


class Ear:
    """The real cascade over cached scores. What it had to work out is kept when its `with` block ends."""

    def __init__(self, lang: str, cache: str = "measured") -> None:
        self.lang, self.recognizer = lang, WhisperRecognizer(find_checkpoint(None), lang)
        self._cache = f"scores-{cache}-{lang}"
        self._known = remembered(self._cache, dict)
        self._latest: Samples | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        keep(self._cache, self._known)

    def bank(self, name: str, scenes: Scenes, plan: Iterable[Placing]) -> list[Take]:
        return remembered(f"{name}-{self.lang}", lambda: [self.take(scenes, each) for each in plan])

    def take(self, scenes: Scenes, placing: Placing) -> Take:
        clip, scene, sound = placing.clip, SCENES[placing.scene], placing.clip.read()
        seconds = len(sound if scene.talk_below_db is None else trimmed(sound)) / HEARING_RATE
        segments = self.cut(scenes.place(sound, placing.scene, placing.take), scene.lead_seconds)
        return Take(clip, placing.scene, placing.take % ROOMS, seconds, segments)

    def cut(self, samples: Samples, lead_seconds: float = 0) -> list[Segment]:
        listener, segments = Listener(self), []
        for start in [*range(0, len(samples), _BLOCK), None]:
            block = None if start is None else samples[start : start + _BLOCK]
            for heard in (
                listener.flush(Expectation()) if block is None else listener.feed(block, Expectation())
            ):
                facts = shifted(replace(heard.utterance, hypotheses=(), take=None), -lead_seconds)
                segments.append(Segment(facts, None if facts.too_long else self._latest))
        return segments

    def hear(self, segment: Segment, expectation: Expectation) -> Utterance:
        if segment.samples is None:
            return segment.facts
        heard = self.recognize(segment.samples, expectation)
        return replace(segment.facts, hypotheses=heard.hypotheses, take=heard.take)

    def scores(self, samples: Samples) -> CachedScores:
        return CachedScores(self.recognizer.scorers, samples, self._known.setdefault(key(samples), {}))

    # As a `Recognizer`

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        self._latest, scores = samples, self.scores(samples)
        return Recognition.of(self.recognizer.hypotheses(scores, expectation), None, take_of(scores))

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Only whole utterances are scored."""

    def reset(self) -> None:
        """No utterance depends on the one before."""


def most_of(segments: list[Segment], seconds: float) -> Segment | None:
    """The segment that holds most of a clip that is so long."""
    overlaps = [min(each.facts.end, seconds) - max(each.facts.start, 0) for each in segments]
    return segments[overlaps.index(max(overlaps))] if max(overlaps, default=0) > 0 else None


def shifted(utterance: Utterance, seconds: float, db: float = 0) -> Utterance:
    start, end = utterance.start + seconds, utterance.end + seconds
    return replace(utterance, start=start, end=end, level_db=utterance.level_db + db)
