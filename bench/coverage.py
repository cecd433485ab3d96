"""Says natural lines, and values as people say them, in synthetic voices. It shows that the paths work.

The lines are those of bench.parsing, which the grammar was not made from. This is no accuracy figure.
"""

import argparse
from collections import Counter

import numpy as np

from bench.outcomes import Figures, Outcome, answered, listen, outcome, recognizers, share, spread
from bench.parsing import PLAYERS, TALK, Line, label, natural_lines
from bench.synthetic import VOICES, sentences, speak
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.questions import QUESTIONS
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.sound import HEARING_RATE, Samples

_DRAWN_OUT_SPEED = 80  # words a minute, half of the usual

Take = tuple[Samples, str]
"""Speech, and its meaning as bench.parsing labels it."""


def groups(lang: str, most: int) -> dict[str, list[Take]]:
    lines: dict[str, list[Line]] = {"guesses": [], "questions": [], "commands": [], "talk": []}
    for line in natural_lines(lang):
        if group := _group(line.meaning.split()[0]):
            lines[group].append(line)
    return {name: _said(list(spread(each, most)), lang) for name, each in lines.items()} | {
        "a value three times": _said(_values(lang, "{0} {0} {0}"), lang),
        "a value drawn out": _said(_values(lang, "{0}"), lang, _DRAWN_OUT_SPEED),
        **({} if lang == "en" else {"a value in English": _said(_values("en", "{0}"), "en")}),
    }


def hear(recognizer: Recognizer, lang: str, take: Take) -> Outcome:
    speech, meaning = take
    sound = np.pad(0.5 * speech, HEARING_RATE)
    sound += np.random.default_rng(0).normal(0, 3e-4, len(sound))
    answer = answered(listen(recognizer, sound, Expectation(players=PLAYERS[lang])))
    right = answer is not None and label(answer.decision.intent) == meaning
    return outcome(answer, answer.decision.intent if right else None)


def _group(kind: str) -> str | None:
    """None for what means nothing at a first guess."""
    if kind in (Kind.YES, Kind.NO, Kind.CORRECT, Kind.REPEAT, Kind.RESUME):
        return None
    return {TALK: "talk", Kind.GUESS: "guesses"}.get(kind, "questions" if kind in QUESTIONS else "commands")


def _values(lang: str, template: str) -> list[Line]:
    return [
        Line(template.format(word), f"guess {rank}") for rank, word in enumerate(sentences(lang)["value"], 1)
    ]


def _said(lines: list[Line], lang: str, speed: int = 160) -> list[Take]:
    return [
        (speak(line.text, lang, VOICES[n % len(VOICES)], speed), line.meaning) for n, line in enumerate(lines)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.coverage", description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--lines", type=int, default=30, help="of each kind, at most")
    arguments = parser.parse_args()
    columns = ("Takes", "Played right", "With read-backs", "Read back wrong", "Played wrong")
    table = Figures("Synthetic voices (no accuracy figure)", "Language", "Said", *columns)
    for lang, recognizer in recognizers(arguments.model, arguments.lang):
        for name, takes in groups(lang, arguments.lines).items():
            counts = Counter(hear(recognizer, lang, take) for take in takes)
            right = counts[Outcome.RIGHT], share(counts, Outcome.RIGHT, Outcome.READ_BACK)
            table.row(lang, name, len(takes), *right, counts[Outcome.READ_BACK_WRONG], counts[Outcome.WRONG])


if __name__ == "__main__":
    main()
