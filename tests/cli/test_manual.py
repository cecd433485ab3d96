"""docs/command-line.md says what the program does."""

import dataclasses
import re
import shlex
from pathlib import Path
from typing import get_args

import pytest
import typer

from ftd_voice.cli.app import app
from ftd_voice.language.intents import Kind
from ftd_voice.language.replies import Event, event_name
from tests.command import call

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```console\n\$ printf '(.*)' \| ftd-voice (.*)\n([^`]*)```", MANUAL)


@pytest.mark.parametrize("kind", get_args(Event), ids=lambda kind: kind.__name__)
def test_every_event_is_listed_with_its_fields(kind):
    row = re.search(rf"^\| `{event_name(object.__new__(kind))}` \|([^|]*)\|", MANUAL, re.MULTILINE)
    assert row
    assert re.findall(r"`(\w+)`", row[1]) == [field.name for field in dataclasses.fields(kind)]


def test_every_option_of_play_is_listed():
    options = {option.opts[0] for option in typer.main.get_command(app).commands["play"].params}
    assert options <= set(re.findall(r"`(--[a-z-]+)", MANUAL))


def test_every_intent_is_listed():
    assert set(Kind) <= set(re.findall(r"`(\w+)`", MANUAL))


def test_the_examples_print_what_they_show():
    assert len(EXAMPLES) == MANUAL.count("```console")
    for typed, arguments, shown in EXAMPLES:
        assert call(*shlex.split(arguments), stdin=typed.replace("\\n", "\n")).stdout == shown
