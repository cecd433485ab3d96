"""What the main loop asks of the ear and the voice, and what they report back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ftd_voice.language.intents import Expectation, Intent
from ftd_voice.screens.screen import EarState

if TYPE_CHECKING:  # a typed game does not load numpy
    from ftd_voice.hearing.recognizer import Features, Recognition


@dataclass(frozen=True)
class Overheard:
    """An utterance that was not the dealer's own. Ignored ones are reported too."""

    recognition: Recognition
    prompt: int  # the prompt that stood when the utterance began


@dataclass(frozen=True)
class LineEnded:
    """The voice has nothing left to say, because it finished or was interrupted."""


@dataclass(frozen=True)
class EarChanged:
    state: EarState


@dataclass(frozen=True)
class Notice:
    """One line for the table about a device or the voice. Play goes on."""

    text: str


@dataclass(frozen=True)
class TimePassed:
    """An input file has moved the clock on, so the host's timers are due a look."""


@dataclass(frozen=True)
class InputEnded:
    """Nothing more will be heard: the input file is over, or listening failed with `error`."""

    error: Exception | None = None


Report = Overheard | LineEnded | EarChanged | Notice | TimePassed | InputEnded


class TableSound(Protocol):
    """The dealer's ear and voice, on devices or files. Only `close` blocks."""

    def start(self) -> None:
        """Begin to listen and speak. Call it after the first `expect` and `say`."""

    def now(self) -> float:
        """The host's clock, in seconds. It follows an input file, which runs faster than real time."""

    def say(self, sentences: Sequence[str]) -> None:
        """Speak a line, after whatever is being said."""

    def hush(self) -> None:
        """Drop all that has not been said yet."""

    def prepare(self, sentences: Sequence[str]) -> None:
        """Render these ahead in idle moments, the first first. Replaces the previous wish."""

    def expect(self, expectation: Expectation, prompt: int) -> None:
        """Tell the ear what the host now waits for."""

    def handled(self, report: Report) -> None:
        """Call this for every report, once its `say` and `expect` are done. An input file waits for it."""

    def learn(self, intent: Intent, features: Features) -> None:
        """Pass an utterance whose meaning is known to the recognizer."""

    def change_volume(self, steps: int) -> None:
        """Speak louder, or more quietly if `steps` is negative."""

    def close(self, finish: bool = False) -> None:
        """Release threads, devices and files. With `finish`, say the rest of the line first."""
