"""The takes that the figures come from, in voices, rooms and noises that their weights were not fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bench.bank import Ear, Segment, Take
from bench.folds import Folds
from bench.outcomes import Decided
from bench.plans import for_measuring
from bench.recordings import Recording, body_sounds, split
from bench.scenes import Scenes
from bench.table import Table
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.listener import Heard


@dataclass
class Measured:
    ear: Ear
    recordings: list[Recording]

    def __post_init__(self) -> None:
        self._split = split(self.recordings)
        self.folds = Folds(self._split)

    @cached_property
    def takes(self) -> list[Take]:
        plan = for_measuring(self._split, self.ear.lang, body_sounds(self.recordings))
        return self.ear.bank("measured", Scenes(self._split.measurement), plan)

    def table(self, scene: str, room: int, seed: int, **options: bool) -> Table:
        """Its numbers and yeses are those of one room. There are too few other words for that."""
        own = [t for t in self.takes if t.scene == scene and not t.is_talk]
        takes = [t for t in own if t.room == room or t.clip.kind not in ("card", "yesno")]
        return Table(
            self.ear, takes, [t for t in self.takes if t.is_talk], seed, self.folds.without, **options
        )

    def first_guess(self, take: Take, expectation: Expectation) -> list[Decided]:
        segments = take.segments
        if expectation.addressed and (own := take.own):  # the button is held for the guess alone
            segments = [own._replace(facts=replace(own.facts, addressed=True))]
        with self.folds.without(take.clip):
            return decided(self.ear, segments, expectation)


def decided(ear: Ear, segments: Sequence[Segment], expectation: Expectation) -> list[Decided]:
    dealer, utterances = FirstGuess(), (ear.hear(segment, expectation) for segment in segments)
    return [Decided(Heard(each, 0, None), dealer.decide(each)) for each in utterances]
