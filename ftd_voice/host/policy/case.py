"""One utterance in its situation: the facts that the policy's rules share."""

from dataclasses import dataclass
from functools import cached_property

from ftd_voice.host.policy.memory import Memory, Trace
from ftd_voice.host.policy.thresholds import Thresholds
from ftd_voice.host.situation import Situation
from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.intents import Kind


@dataclass(frozen=True)
class Case:
    utterance: Utterance
    situation: Situation
    memory: Memory
    limits: Thresholds

    @cached_property
    def before(self) -> list[Trace]:
        """What was heard just before, about as loud or louder. Far fainter sounds are the crowd."""
        faintest = self.utterance.level_db - self.limits.same_voice_db
        return [t for t in self.memory.recent(self.utterance.start) if t.utterance.level_db > faintest]

    @cached_property
    def follows_talk(self) -> bool:
        """Whether it goes on from a stretch of ignored talk. Halting talk comes in pieces."""
        start, end = self.utterance.start, None
        for trace in reversed(self.before):
            pause = start - trace.utterance.end
            if trace.action is not Action.IGNORE or pause > self.limits.talk_pause_seconds:
                break
            start, end = trace.utterance.start, end or trace.utterance.end
        return end is not None and end - start >= self.limits.talk_seconds

    @property
    def since_guess(self) -> float:
        """Seconds from the dealer's answer to the last guess. Negative while that answer was being said."""
        return self.utterance.start - self.situation.guess_told

    @property
    def may_be_a_try(self) -> bool:
        return not self.follows_talk and not self.is_stale(Kind.GUESS)

    def is_stale(self, kind: Kind) -> bool:
        return self.situation.prompts.is_stale(kind, self.utterance.prompt)
