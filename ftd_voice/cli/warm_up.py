"""The lines that `teach` asks for, and what comes of each take."""

from collections.abc import Iterator

from ftd_voice.game.cards import RANKS
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Action, Decision
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.wording import load_wording
from ftd_voice.runtime.listener import Heard
from ftd_voice.screens.terminal.words import words
from ftd_voice.storage.voices import Example


def warm_up_lines(language: str) -> dict[str, Intent]:
    """The thirteen values, with what they mean."""
    return {load_wording(language).card(rank).called: Intent(Kind.GUESS, rank) for rank in RANKS}


class WarmUp:
    """With `second_tries`, a line that is not recognised is asked for again, since it may have been a cough.

    A recording cannot answer that, so there each utterance stands for the next line.
    """

    def __init__(self, language: str, *, second_tries: bool) -> None:
        self._lines = warm_up_lines(language)
        self._words = words(language, "teach")
        self._tries = 2 if second_tries else 1
        self._first_takes: list[str] = []
        self.examples: list[Example] = []

    def give(self, takes: Iterator[Heard]) -> None:
        """Go through the lines, or as many as there are takes for."""
        print(self._words["intro"])
        for number, (text, intent) in enumerate(self._lines.items(), 1):
            for attempt in range(self._tries):
                prompt = self._words["say"].format(text=text)
                print(f"{number:2}/{len(self._lines)}  {prompt} ... ", end="", flush=True)
                if (take := next(takes, None)) is None:
                    print("-")
                    return
                decision = FirstGuess().decide(take.utterance)  # each alone, or this would be counting
                verdict = "unusable" if take.utterance.take is None else _verdict(decision, intent)
                print(self._words[verdict].format(text=decision.text))
                if attempt == 0:
                    self._first_takes.append(verdict)
                if decision.intent == intent:
                    break
            if take and take.utterance.take is not None and take.features is not None:
                self.examples.append(Example(intent.kind, intent.rank, take.features))

    def summary(self) -> str:
        right, said = self._first_takes.count("right"), len(self._first_takes)
        return str(self._words["summary"].format(right=right, said=said, kept=len(self.examples)))


def _verdict(decision: Decision, meant: Intent) -> str:
    if decision.intent == meant:
        return "right" if decision.action is Action.PLAY else "unsure"
    return "wrong" if decision.intent else "missed"
