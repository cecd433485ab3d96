"""The set-up's questions, answered in this process."""

import io
import locale
import os
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from ftd_voice.cli import app
from ftd_voice.cli.choices import Choices
from ftd_voice.errors import UserError
from ftd_voice.game.rules import Rules
from ftd_voice.storage.saves import RECENT_HOURS, Saves
from tests.cli.typed_game import ORDERED_DECK, play
from tests.game.games import new_game


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def opening(monkeypatch):
    def answered(*answers, page=False, **options):
        """The opening that comes of these answers, which must all be asked for."""
        with monkeypatch.context() as patch, closing(Saves(pytest.fail)) as saves:
            patch.setattr(sys, "stdin", Keyboard(io.BytesIO("".join(f"{a}\n" for a in answers).encode())))
            opening = Choices(**options).opening(saves, page=page)
            assert sys.stdin.buffer.read() == b""
            saves.save(opening.game.language, new_game())
        return opening

    return answered


@pytest.fixture
def set_up(opening):
    """The game that comes of some answers, and of Enter when asked about phones."""
    return lambda *answers, **options: opening(*answers, "", **options).game


@pytest.mark.parametrize(
    ("system", "language", "rules"),
    [
        ("Norwegian Bokmål_Norway.1252", "no", Rules(cap=5)),
        ("da_DK.UTF-8", "da", Rules.of("danish", cap=3)),
        ("C", "en", Rules(cap=5)),
    ],
)
def test_the_quick_path_is_the_names_and_four_enters(set_up, monkeypatch, system, language, rules):
    monkeypatch.setattr(locale, "setlocale", lambda _: system)
    game = set_up("", "Ola, Kari, Per og Siri", "", "")
    assert (game.language, game.players, game.rules) == (language, ("Ola", "Kari", "Per", "Siri"), rules)


def test_every_variant_can_be_chosen_and_asks_for_what_it_needs(set_up):
    game = set_up("Ola og Kari", "høyest", "2 3 4 5 6 7 8 9", "4", "kari", lang="no")
    on = dict.fromkeys(("kind_dealer", "blind", "sprint", "real_deck", "social", "draw_dealer"), True)
    assert game.rules == Rules.of("norwegian", ace_high=True, cap=4, dry=("Kari",), **on)


def test_variants_that_cannot_be_played_are_asked_for_again(set_up, capsys):
    wrong = ["poeng og fellesskål", "tak 100", "uten alkohol", "Nils", "juks"]
    assert set_up("Ola, Kari", "n", *wrong, "poeng", lang="no").rules == Rules(points=True)
    assert capsys.readouterr().err.count("Varianter") == 5


def test_what_an_option_has_settled_is_not_asked(set_up, capsys):
    game = set_up("Sam, Kim", "0", lang="en", ace="high", points=True, deck="7")
    assert game.rules == Rules(ace_high=True, points=True)
    asked = capsys.readouterr().err
    assert [word for word in ("points", "social", "real deck", "sprint") if word in asked] == ["sprint"]


def test_input_that_ends_in_a_follow_up_question_ends_the_set_up(opening):
    with pytest.raises(UserError, match="no answer"):
        opening("Sam, Kim", "n", "cap", lang="en")


def test_a_saved_game_that_is_turned_down_is_kept(set_up, home):
    play(lines=["7"])
    set_up("n", "", "", "", "")
    assert len(list(home.glob("saves/*.json"))) == 2


def test_a_finished_deck_is_offered_while_the_evening_is_recent(set_up, capsys):
    play("--deck", ORDERED_DECK, lines=ORDERED_DECK.split(","))
    assert set_up("").game.view.evening["Ola"] == 260
    assert "Fortsette kvelden med Ola, Kari, Per (stokker spilt: 1)?" in capsys.readouterr().err


def test_last_weeks_evening_is_not_offered(set_up, home):
    play("--deck", ORDERED_DECK, lines=ORDERED_DECK.split(","))
    (save,) = home.glob("saves/*.json")
    os.utime(save, (time.time() - 3600 * RECENT_HOURS - 60,) * 2)
    assert set_up("", "Sam, Kim", "", "").players == ("Sam", "Kim")


def test_phones_do_not_join_until_asked_for_and_then_the_answer_is_remembered(opening):
    assert not opening("Sam, Kim", "", "", "", lang="en").phones
    assert opening("", "yes").phones  # The saved game is continued.
    play(lines=["7"])  # A game without questions leaves the answer alone.
    assert opening("n", "", "", "", "", "").phones
    assert not opening("", "nei").phones
    assert not opening("", "").phones


def test_a_start_that_leaves_the_form_to_the_page_offers_tonights_game_alone(opening, home):
    play("--deck", "7", lines=["7"])
    assert opening("", page=True).game.game.view.cards_left == 51
    (save,) = home.glob("saves/*.json")
    os.utime(save, (0, 0))
    assert opening(page=True).game.players == ("Ola", "Kari", "Per")
    assert len(list(home.glob("saves/*.json"))) == 2


def test_a_computer_without_sound_devices_is_refused_only_after_a_no_to_phones(monkeypatch):
    def start(phones):
        monkeypatch.setattr(sys, "stdin", Keyboard(io.BytesIO(f"Sam, Kim\n\n\n{phones}\n".encode())))
        app.run(["--lang", "en"])

    open_sound = Mock(side_effect=UserError("far enough"))
    monkeypatch.setattr("ftd_voice.audio.wiring.list_devices", list)
    monkeypatch.setattr("ftd_voice.cli.sound.open_sound", open_sound)
    with pytest.raises(UserError, match="microphone"):
        start("no")
    with pytest.raises(UserError, match="far enough"):
        start("yes")
    assert open_sound.call_args.args[1].wants_phone


def test_a_dealer_who_peeks_needs_a_phone_so_phones_are_suggested(opening):
    chosen = opening("Ola, Kari", "", "kikking", "", lang="no")
    assert (chosen.game.rules, chosen.phones) == (Rules(peek=True), True)
