import re
from pathlib import Path

import pytest

from ftd_voice.game.awards import Feat
from ftd_voice.game.events import Outcome
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.rules import Preset
from ftd_voice.game.units import Unit
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.screens import web
from ftd_voice.screens.screen import EarState, PhoneState

CODES = [language.code for language in languages()]


def slots(entry):
    return set(re.findall(r"\{(\w+)\}", str(entry)))


@pytest.mark.parametrize("code", CODES)
def test_every_language_has_the_same_words_and_slots(code):
    words, model = read_part(code, "page"), read_part("en", "page")
    assert {key: slots(entry) for key, entry in words.items()} == {
        key: slots(entry) for key, entry in model.items()
    }
    assert len(set(words["faces"])) == len(set(words["value_names"])) == 13
    assert all(set(entry) == {"one", "other"} for entry in words.values() if isinstance(entry, dict))


def test_every_word_that_is_asked_for_by_name_exists():
    files = [file for file in Path(web.__file__).parent.rglob("*") if file.suffix in (".html", ".js", ".py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    asked = set(re.findall(r'(?:data-word=|data-label=|\bword\(|Declined\(|word"?: )"(\w+)"', source))
    assert len(asked) > 40
    assert asked <= set(read_part("en", "page"))


def test_every_word_that_is_asked_for_by_a_value_exists():
    kinds = {
        "style": Style,
        "pace": Pace,
        "feat": Feat,
        "n": Unit,
        "ear": EarState,
        "phone": PhoneState,
        "outcome": Outcome,
        "preset": Preset,
    }
    asked = {f"{prefix}_{value}" for prefix, values in kinds.items() for value in values}
    assert asked <= set(read_part("en", "page"))
