"""The game goes on while a language's models are on their way."""

from unittest.mock import call

import pytest

from ftd_voice.errors import UserError
from ftd_voice.game.rules import Rules
from ftd_voice.runtime import model_switcher
from ftd_voice.runtime.inbox import Typed
from ftd_voice.screens.screen import Loading, NewGame
from tests.command import PATIENCE
from tests.runtime.loop_table import GAME, SOBER, open_table

DOWNLOADING = Loading("Laster ned.", 0.25)
ENGLISH = NewGame("en", ("Sam", "Kim"), Rules(), SOBER)


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(model_switcher, "QUICK_SECONDS", PATIENCE)


@pytest.fixture
def table():
    with open_table() as table:
        yield table


def recognizers(table):
    return [made.args[0] for made in table.sound.set_recognizer.call_args_list]


def ask_for_english(table):
    table.run(ENGLISH)
    assert table.sources["en"].reported.wait(PATIENCE)
    table.run()


def test_models_that_are_built_are_waited_for_and_need_no_announcement(table):
    table.begin()
    table.run()
    assert (recognizers(table), table.events) == (["no"], ["start"])
    assert not any(scene.loading for scene in table.scenes)


def test_a_first_start_is_played_while_it_downloads_and_the_dealer_says_when_it_listens(table):
    table.sources["no"].hold(DOWNLOADING)
    table.begin()
    table.run(Typed("sju"))
    assert (recognizers(table), table.events) == ([], ["start", "hint"])
    assert table.loop.scene.loading == DOWNLOADING

    table.finish_loading()
    assert (recognizers(table), table.events[2], table.loop.scene.loading) == (["no"], "listening", None)
    assert table.sound.say.call_args.args[0][0] == "Nå lytter jeg."
    table.run()
    assert table.events.count("listening") == 1


def test_a_load_that_hangs_without_progress_is_not_waited_for_long(table, monkeypatch):
    monkeypatch.setattr(model_switcher, "QUICK_SECONDS", 0)
    table.sources["no"].hold()
    table.begin()
    assert table.events == ["start"]
    assert table.loop.scene.loading == Loading("Dealeren gjør seg klar til å lytte.")


def test_a_mistake_that_shows_at_once_stops_the_start(table):
    table.sources["no"].progress = Loading("Laster ned.", 0)
    table.sources["no"].error = UserError("No network.")
    with pytest.raises(UserError, match="No network"):
        table.begin()


def test_a_download_that_breaks_leaves_a_typed_game_and_can_be_tried_again(table):
    table.sources["no"].hold(DOWNLOADING)
    table.sources["no"].error = UserError("No network.")
    table.begin()
    table.finish_loading()
    table.run(Typed("ti"))
    assert "reveal" in table.events
    assert "listening" not in table.events
    assert table.loop.scene.notices == (
        "Dealeren kan ikke lytte, men dere kan skrive eller trykke. No network.",
    )

    table.sources["no"].error = None
    table.run(GAME)
    table.finish_loading()
    assert (recognizers(table), table.loop.scene.notices) == (["no"], ())


def test_a_fault_in_loading_is_not_passed_off_as_a_notice(table):
    table.sources["no"].hold(DOWNLOADING)
    table.sources["no"].error = ZeroDivisionError()
    table.begin()
    with pytest.raises(ZeroDivisionError):
        table.finish_loading()


def test_the_old_game_answers_until_another_language_is_loaded(table):
    table.begin()
    table.sources["en"].hold()
    ask_for_english(table)
    table.run(Typed("sju"))
    assert table.events == ["start", "hint"]
    assert table.loop.scene.loading

    table.finish_loading()
    table.run(Typed("how many tens are left"))
    assert recognizers(table) == ["no", "en"]
    assert table.sound.say.call_args == call(["Four tens left."], 0)


def test_another_language_that_must_be_downloaded_opens_deaf(table):
    table.begin()
    table.sources["en"].hold(DOWNLOADING)
    ask_for_english(table)
    assert table.loop.scene.language == "en"
    table.sound.drop_language.assert_called_once()

    table.finish_loading()
    assert recognizers(table) == ["no", "en"]
    assert "listening" in table.events


def test_a_program_gets_no_start_before_the_dealer_listens():
    with open_table(patient=True) as table:
        table.begin()
        table.sources["en"].hold(DOWNLOADING)
        ask_for_english(table)
        assert table.events == ["start"]
        table.finish_loading()
        assert (recognizers(table), table.events) == (["no", "en"], ["start", "start"])


def test_the_game_goes_on_when_the_other_language_cannot_be_loaded(table):
    table.begin()
    table.sources["en"].error = UserError("No model.")
    table.run(ENGLISH)
    table.finish_loading()
    table.run(Typed("ti"))
    assert table.events.count("reveal") == 1
    assert table.loop.scene.notices == ("No model.",)
    table.sound.drop_language.assert_not_called()


def test_models_that_come_after_the_table_has_changed_its_mind_are_closed_unused(table):
    table.begin()
    table.sources["en"].hold(DOWNLOADING)
    ask_for_english(table)
    table.run(GAME)
    table.finish_loading()
    assert recognizers(table) == ["no", "no"]
    table.sources["en"].synthesizer.close.assert_called_once()
