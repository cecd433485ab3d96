import json
from pathlib import Path
from typing import get_args

import pytest

from ftd_voice.errors import UserError
from ftd_voice.game import moves
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Variant
from ftd_voice.host.announcement import Announcement
from ftd_voice.storage.save_file import _TAGS, SaveFile
from ftd_voice.storage.spoken_names import load_spoken_names, save_spoken_name
from tests.game.games import new_game, play

RELEASED = Path(__file__).parent / "bb8117c"
BUILT_IN, REAL_DECK = sorted(RELEASED.glob("saves/*.json"))


@pytest.mark.parametrize(("save", "printed"), [(BUILT_IN, "built-in.jsonl"), (REAL_DECK, "real-deck.jsonl")])
def test_the_releases_saves_resume_to_the_same_moves(save, printed):
    saved = SaveFile(save).read()
    game = Game(saved.game.setup, saved.game.shuffle)
    replayed = [Announcement(event).to_json() for move in saved.game.moves for event in game.play(move)]
    lines = map(json.loads, (RELEASED / printed).read_text(encoding="utf-8").splitlines())
    released = [{key: value for key, value in line.items() if key != "say"} for line in lines]
    assert json.loads(json.dumps(replayed)) == released[1:]  # the first is `start`
    assert (game.view, saved.manner, saved.paused) == (saved.game.view, Manner(), False)


def test_a_released_save_with_a_name_that_shows_as_blank_opens(tmp_path):
    path = tmp_path / "save.json"
    path.write_text(BUILT_IN.read_text(encoding="utf-8").replace('"Ola"', '"\u3164"'), encoding="utf-8")
    game = SaveFile(path).read().game
    assert game.view.totals["?\u3164"] == SaveFile(BUILT_IN).read().game.view.totals["Ola"]


def test_an_evening_comes_back_whole(tmp_path):
    first = new_game(7, dry=["Per"], social=True)
    play(first, 7)
    game, manner, file = first.rematch(), Manner(Style.PLAIN, Pace.SLOW), SaveFile(tmp_path / "save.json")
    play(game, moves.DrawDealer(), moves.SetVariant(Variant.SPRINT), moves.SetDry("Ola"), 7)
    play(game, moves.HandDeck(), moves.SitOut(), moves.Rename("Per", "Pelle"), moves.Reseat("Ola", "Kari"))
    play(game, moves.Penalize("Ola", 2), moves.Penalize("Pelle", 3), moves.Undo())
    file.write("no", game, manner, paused=True)
    saved = file.read()
    assert (saved.game.view, saved.game.moves, saved.manner, saved.paused) == (
        game.view,
        game.moves,
        manner,
        True,
    )
    assert (saved.game.view.earlier.sips["Ola"], saved.game.shuffle) == (5, game.shuffle)


def test_every_kind_of_move_has_a_tag():
    assert set(_TAGS) == set(get_args(moves.Move))


def test_a_spoken_name_is_remembered_for_its_language(home):
    assert load_spoken_names() == {}
    for language, name, spoken in (("no", "Sean", "Sjon"), ("da", "Sean", "Sjaan"), ("no", "sean", "Sjån")):
        save_spoken_name(language, name, spoken)
    assert load_spoken_names() == {"no": {"Sean": "Sjån"}, "da": {"Sean": "Sjaan"}}


@pytest.mark.parametrize("content", ["{", '{"format": 2}'])
def test_spoken_names_that_cannot_be_read_are_left_alone(home, content):
    (home / "names.json").write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=r"names\.json"):
        save_spoken_name("no", "Sean", "Sjån")
    assert (home / "names.json").read_text(encoding="utf-8") == content


def test_names_that_were_edited_by_hand_open_or_say_what_is_wrong(home):
    names = '{"format": 1,\r\n "content": {"no": {"Sean": "Sjån"}}}'
    (home / "names.json").write_text(names, encoding="utf-8-sig")
    assert load_spoken_names() == {"no": {"Sean": "Sjån"}}
    (home / "names.json").write_text(names.replace('"}', '",}'), encoding="utf-8")
    with pytest.raises(UserError, match="trailing comma"):
        load_spoken_names()
