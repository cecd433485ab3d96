import csv
import random
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Awaiting, Doubt, Expectation, Intent, Kind
from ftd_voice.language.typed import MAX_LINE_LENGTH, parse
from tests.sampling import examples

CODES = [language.code for language in languages()]
PLAYERS = ("Ola", "Pål", "Anne Marie", "Jack")


def read(code, text, awaiting=Awaiting.GUESS):
    return parse(load_grammar(code), text, Expectation(awaiting, players=PLAYERS))


def label(code, text):
    intent = parse(load_grammar(code), text, Expectation())
    return f"{intent.kind} {intent.rank or ''}".strip() if intent else "none"


def labelled_lines(code):
    text = (Path(__file__).parent / "typed_lines" / f"{code}.yaml").read_text(encoding="utf-8")
    return {line: meaning for meaning, lines in yaml.safe_load(text).items() for line in lines.split(" / ")}


@pytest.mark.parametrize("code", CODES)
def test_lines_parse_as_labelled(code):
    lines = labelled_lines(code)
    lines = dict(random.Random(0).sample(list(lines.items()), examples(len(lines))))
    assert {line: label(code, line) for line in lines} == lines


@pytest.mark.parametrize("name", ["typed.tsv", "natural.tsv"])
def test_the_shared_rows_parse_as_labelled(shared, name):
    with (shared / name).open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            found = label(row["lang"], row["text"])
            if row["intent"] == "count_range":  # labelled without its rank
                found = found.split()[0]
            assert found == f"{row['intent']} {row['rank']}".strip(), row


@pytest.mark.parametrize(
    "disguise",
    [
        str.upper,
        lambda line: unicodedata.normalize("NFD", line),
        lambda line: f"\ufeff  {line}\r\n",
        lambda line: f"«{line}»!!! 🍻",
        lambda line: line.replace(" ", " \u00a0\t"),
        lambda line: line.replace("'", "’"),
        lambda line: line.replace("å", "aa").replace("æ", "ae").replace("ø", "oe"),
    ],
)
@pytest.mark.parametrize("code", CODES)
def test_the_way_a_line_is_typed_does_not_change_its_meaning(code, disguise):
    meant = [item for item in labelled_lines(code).items() if item[1] != "none"]
    lines = dict(random.Random(0).sample(meant, examples(200)))
    assert {line: label(code, disguise(line)) for line in lines} == lines


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("no", "jeg tipper til"),
        ("no", "jeg tipper ji"),
        ("no", "jeg tipper fyre"),
        ("en", "i guess fine"),
        ("en", "teen"),
    ],
)
def test_a_short_value_must_be_spelled_right(code, text):
    assert read(code, text) is None


@pytest.mark.parametrize(
    ("code", "text", "name"),
    [
        ("no", "legg til Åse", "Åse"),
        ("no", "Legg til per, takk!", "per"),
        ("no", "legg til Per Olav i spillet", "Per Olav"),
        ("no", "Siv-Hege blir med", "Siv-Hege"),
        ("no", "legg til Spiller 3", "Spiller 3"),
        ("da", "tilfoej Mette", "Mette"),
        ("da", "SØREN er med.", "SØREN"),
        ("en", "add Anne van Dijk", "Anne van Dijk"),
        ("en", "deal O'Brien in", "O'Brien"),
        ("en", "add Queen", "Queen"),
        ("no", "legg til A,B", "A,B"),
        ("en", "add 李明", "李明"),
        ("en", "add Zoë 🎉", "Zoë 🎉"),
        ("en", "add [b]Sam[/b]", "[b]Sam[/b]"),
    ],
)
def test_a_new_player_keeps_the_name_as_typed(code, text, name):
    assert read(code, text) == Intent(Kind.JOIN, name=name)


@pytest.mark.parametrize(
    ("code", "text", "intent"),
    [
        ("no", "fjern paal", Intent(Kind.LEAVE, name="Pål")),
        ("no", "anne marie gir seg", Intent(Kind.LEAVE, name="Anne Marie")),
        ("no", "fjern Ole", Intent(Kind.LEAVE, name="Ole")),
        ("no", "hopp over", Intent(Kind.SKIP)),
        ("da", "spring ola over", Intent(Kind.SKIP, name="Ola")),
        ("en", "skip Jack's turn", Intent(Kind.SKIP, name="Jack")),
        ("en", "jack", Intent(Kind.GUESS, 11)),
        ("no", "maks tre slurker", Intent(Kind.CAP, amount=3)),
        ("da", "sæt loftet til 2", Intent(Kind.CAP, amount=2)),
        ("no", "paal uttales Paul", Intent(Kind.PRONOUNCE, name="Pål", spoken_as="Paul")),
        ("en", "pronounce Ola as oo la", Intent(Kind.PRONOUNCE, name="Ola", spoken_as="oo la")),
        ("en", "Kim’s out", Intent(Kind.LEAVE, name="Kim")),
        ("en", "cap 0", Intent(Kind.CAP, amount=0)),
    ],
)
def test_commands_about_players_and_the_cap(code, text, intent):
    assert read(code, text) == intent


@pytest.mark.parametrize(
    ("code", "text", "kind"),
    [
        ("en", "rock and roll, seven", Kind.GUESS),
        ("no", "sju, bank i bordet", Kind.GUESS),
        ("no", "taxien er her, avslutt", Kind.QUIT),
    ],
)
def test_a_short_phrase_beside_a_few_strange_words_is_in_doubt(code, text, kind):
    intent = read(code, text)
    assert (intent.kind, intent.doubt) == (kind, Doubt.AMID_TALK)


@pytest.mark.parametrize(
    "text",
    [
        "how old is she? I guess twelve",
        "that's my last beer, seven",
        "seven, that is an awful lot",
        "nine lives, seven",
        "seven, no",
        "keep going, Ola",
    ],
)
def test_a_value_or_command_that_belongs_to_the_talk_beside_it_is_talk(text):
    assert read("en", text) is None


def test_what_is_awaited_opens_more_and_a_pause_closes_nothing():
    assert read("da", "højere", Awaiting.VERDICT) == Intent(Kind.HIGHER)
    assert read("da", "nej, det var en 10'er", Awaiting.CARD) == Intent(Kind.CARD, 10)
    assert read("en", "ok", Awaiting.ANSWER) == Intent(Kind.YES)
    assert read("en", "what's the score?", Awaiting.RESUME) == Intent(Kind.SCORE)


def test_an_over_long_line_is_not_read():
    assert read("no", "sju".ljust(MAX_LINE_LENGTH, "!")) == Intent(Kind.GUESS, 7)
    assert read("no", "sju".ljust(MAX_LINE_LENGTH + 1, "!")) is None
    assert read("no", "sju " * 26) is None


@given(st.sampled_from(CODES), st.text())
def test_any_text_may_be_typed_but_changes_no_question_into_a_guess(code, text):
    question = {"no": "hvor mange tiere", "da": "hvor mange tiere", "en": "how many tens"}.get(code, "")
    intent = read(code, f"{question} {text}")
    assert intent is None or intent.kind is not Kind.GUESS
