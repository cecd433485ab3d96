"""How many natural lines parse as meant: python -m bench.parsing

The lines in `natural_lines/` are kept apart from the grammar. Once their misses have been read and mended
they measure nothing: move them to `tests/language/typed_lines/`, and write new ones.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import yaml

from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.language.typed import parse

PLAYERS = {"no": ("Ola", "Kari", "Per"), "da": ("Ole", "Mette", "Lars"), "en": ("Sam", "Kim", "Pat")}
"""Who sits at the table in the lines."""

TALK = "none"
_LINES = Path(__file__).parent / "natural_lines"


class Line(NamedTuple):
    text: str
    meaning: str  # "guess 7", "undo" or "none"


def natural_lines(lang: str) -> list[Line]:
    content = yaml.load((_LINES / f"{lang}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    return [Line(text, meaning) for meaning, texts in content.items() for text in texts.split(" / ")]


def label(intent: Intent | None) -> str:
    if intent is None:
        return TALK
    return intent.kind if intent.kind == "count_range" else f"{intent.kind} {intent.rank or ''}".strip()


def typed(lang: str, text: str) -> str:
    """What `ftd-voice parse` makes of the line. It knows no players."""
    return label(parse(load_grammar(lang), text, Expectation()))


def said(lang: str, text: str) -> str:
    """What the line means to a recognizer that gets every word right."""
    position = load_grammar(lang).spoken(Expectation(players=PLAYERS[lang]))
    for word in spoken_words(text):
        if word not in position.following:
            return TALK
        position = position.following[word]
    return label(position.intent)


def report(lang: str, show_misses: bool) -> None:
    lines = natural_lines(lang)
    for read in (typed, said):
        results = [(line, read(lang, line.text)) for line in lines]
        meant = [(line, got) for line, got in results if line.meaning != TALK]
        guesses = [(line, got) for line, got in meant if line.meaning.startswith(Kind.GUESS)]
        talk = [got for line, got in results if line.meaning == TALK]
        other = sum(got not in (line.meaning, TALK) for line, got in meant)
        print(
            f"{lang} {read.__name__:5}  as meant {_share(meant)}  guesses {_share(guesses)}  "
            f"another meaning {other}  talk taken {len(talk) - talk.count(TALK)} of {len(talk)}"
        )
        for line, got in results:
            if show_misses and got != line.meaning:
                print(f"    {line.text}: {got}, not {line.meaning}")


def _share(results: list[tuple[Line, str]]) -> str:
    right = sum(got == line.meaning for line, got in results)
    return f"{right} of {len(results)} ({right / len(results):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the misses, which spends the lines")
    arguments = parser.parse_args()
    for language in languages():
        report(language.code, arguments.misses)


if __name__ == "__main__":
    main()
