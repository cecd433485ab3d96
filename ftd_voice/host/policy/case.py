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
    def chatter(self) -> float:
        """Seconds of ignored sound just before. What is older or fainter counts for less."""
        utterance, limits, seconds = self.utterance, self.limits, 0.0
        lull = not self.memory.recent(utterance.start, limits.lull_seconds)
        for trace in self.memory.recent(utterance.start):
            if trace.action is Action.IGNORE and not trace.counting:
                talk = trace.utterance
                older = (utterance.start - talk.end) / limits.halving_seconds
                fainter = max(utterance.level_db - talk.level_db, 0) / limits.halving_db
                share = limits.bygone if lull or talk.end < self.situation.line_end else 1
                seconds += (talk.end - talk.start) * share * 0.5 ** (older + fainter)
        return seconds

    @property
    def amid_talk(self) -> bool:
        return self.chatter >= self.limits.talk_seconds

    @property
    def since_guess(self) -> float:
        """Seconds from the dealer's answer to the last guess. Negative while that answer was being said."""
        return self.utterance.start - self.situation.guess_told

    @property
    def follows_result(self) -> bool:
        """Whether it comes during a result, or too soon after one to be a considered guess."""
        return self.situation.result is not None and self.since_guess <= self.limits.hasty_seconds

    def is_stale(self, kind: Kind) -> bool:
        return self.situation.prompts.is_stale(kind, self.utterance.prompt)
