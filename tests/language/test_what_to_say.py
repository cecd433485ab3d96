"""The examples in docs/what-to-say.md mean what the page says, typed and spoken."""

import re
from pathlib import Path

import pytest

from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.intents import Awaiting, Expectation, Kind
from ftd_voice.language.typed import parse

PAGE = (Path(__file__).parents[2] / "docs" / "what-to-say.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `(\w+)` ?(\w*)(.*?) \| (.*) \| (.*) \| (.*) \|$", PAGE, re.MULTILINE)
REPORTS = ("higher", "lower", "right", "wrong", "card")


def meaning(intent):
    return (intent.kind, str(intent.rank or intent.name or intent.amount or "")) if intent else ("none", "")


def test_the_page_shows_every_intent():
    assert {row[0] for row in ROWS} == {*Kind, "none"}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0] + row[1])
def test_examples(row):
    kind, slot, note, *columns = row
    answered = "corrected" in note
    awaiting = Awaiting.VERDICT if kind in REPORTS and not answered else Awaiting.GUESS
    expectation = Expectation(awaiting, players=("Per", "Ola"), answered=answered)
    for code, examples in zip(("no", "da", "en"), columns, strict=True):
        grammar = load_grammar(code)
        for example in examples.split(" · "):
            assert meaning(parse(grammar, example, expectation)) == (kind, slot), example
            if "typed" not in note:
                position = grammar.spoken(expectation)
                for word in spoken_words(example):
                    position = position and position.following.get(word)
                assert meaning(position and position.intent) == (kind, slot), example
