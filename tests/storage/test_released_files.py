"""What release e1e9af2 stored opens whole, and plays on as it would have there."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from ftd_voice.game import moves
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import Phase
from ftd_voice.storage.save_file import SaveFile
from ftd_voice.storage.screen_key import ScreenKey, screen_key
from ftd_voice.storage.settings import Settings, load_settings
from ftd_voice.storage.spoken_names import load_spoken_names
from tests.cli.typed_game import fields, only, resume

RELEASED = Path(__file__).parent / "e1e9af2"
EXPECTED = [json.loads(line) for line in (RELEASED / "standings.jsonl").read_text("utf-8").splitlines()]


def standing(view, names):
    known = {
        "dry": view.rules.dry,
        "cap": view.rules.cap,
        "turns": [(turn.player, turn.dealer, turn.outcome, turn.to, turn.amount) for turn in view.turns],
    }
    values = {name: known[name] if name in known else getattr(view, name) for name in names}
    return json.loads(msgspec.json.encode(values))


@pytest.mark.parametrize("written_again", [False, True], ids=["as released", "written again"])
@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["save"])
def test_a_save_resumes_to_the_same_turns_and_deals_the_same_cards(expected, written_again, tmp_path):
    saved = SaveFile(RELEASED / expected["save"]).read()
    if written_again:
        file = SaveFile(tmp_path / "save.json")
        file.write(saved.language, saved.game)
        saved = file.read()
    game = saved.game
    assert standing(game.view, expected["standing"]) == expected["standing"]
    if not game.view.rules.real_deck:
        while game.view.phase is Phase.GUESS:
            game.play(moves.Guess(7))
        assert game.view.totals == expected["played_out"]


def test_a_save_keeps_its_language_rules_manner_and_pause():
    saved = SaveFile(RELEASED / "saves" / "built-in.json").read()
    assert (saved.language, saved.manner, saved.paused) == ("no", Manner(Style.PLAIN, Pace.SLOW), True)
    assert saved.game.setup.rules == Rules(ace_high=True, sips=(4, 3), social=True, draw_dealer=True)


def test_an_evening_keeps_its_sips_and_its_points():
    earlier = SaveFile(RELEASED / "saves" / "evening.json").read().game.earlier
    assert (earlier.decks, earlier.worst_miss) == (3, 9)
    assert earlier.points == {"Pat": 18, "Lee": 21, "Sam": 0, "Kim": 0}
    assert earlier.sips == {"Kim": 0, "Pat": 51, "Sam": 60, "Lee": 60}
    assert earlier.penalties == {"Kim": 40}  # Kim is dry, and the release told them as penalty points.


def test_the_command_goes_on_with_a_real_deck_in_mid_turn(home):
    (home / "saves").mkdir()
    shutil.copy(RELEASED / "saves" / "real-deck.json", home / "saves")
    (reveal,) = only("reveal", resume(lines=["det var en nier"]))
    assert fields(reveal, "guess", "card", "amount") == (12, 9, 3)


def test_the_settings_the_names_and_the_screens_key_open_whole(home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    rules = Rules(misses=4, sprint=True, dry=("Kim",))
    assert load_settings() == Settings("en", Setup(("Sam", "Kim", "Pat", "Lee"), rules))
    assert load_spoken_names() == {"no": {"Kari": "Kaari", "Åse": "Åsse"}, "en": {"Lee": "Lea"}}
    assert screen_key() == ScreenKey("nJBccWjSGUJX8kPdqbwx6w", 25993)
