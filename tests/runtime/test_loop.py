import json
import threading
from dataclasses import replace
from unittest.mock import ANY, Mock, call

import pytest

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.language.intents import Doubt
from ftd_voice.runtime.inbox import StaleTap, Typed, TypingEnded
from ftd_voice.runtime.table_sound import EarChanged, InputEnded, LineEnded
from ftd_voice.screens.screen import EarState, Level, Peek, PeekEnded, SeatTaken
from ftd_voice.storage import saves
from ftd_voice.storage.save_file import SaveFile
from tests.runtime.loop_table import GAME, open_table


@pytest.fixture
def table():
    with open_table() as table:
        table.begin()
        table.sound.reset_mock()
        yield table


def test_a_move_is_on_disk_before_it_is_spoken_or_shown(table, home):
    (save,) = (home / "saves").glob("*.json")
    seen = []

    def look(*_):
        seen.append(len(json.loads(save.read_text())["content"]["moves"]))

    table.sound.say.side_effect = look
    table.show = lambda _, announcements: announcements and look()
    table.run(Typed("sju"), Typed("ni"))
    assert seen == [1, 1, 2, 2]


def test_a_typed_move_cuts_off_the_line_but_table_talk_does_not(table):
    table.run(Typed("jeg skal ha to øl"), Typed("sju"))
    assert [made for made in table.sound.method_calls if made[0] in ("hush", "say")] == [
        call.hush(),
        call.say(ANY, 0),
    ]


def test_the_next_hints_are_rendered_ahead(table):
    table.run(Typed("sju"))
    assert table.sound.prepare.call_args.args[0]


def test_a_spoken_guess_for_a_prompt_that_typing_answered_is_dropped(table):
    table.run(Typed("sju"), table.heard(9))
    assert "hint" in table.events
    assert "reveal" not in table.events


def test_an_unsure_guess_is_read_back(table):
    table.run(table.heard(9, log_odds=0))
    assert table.events[-1] == "confirm"


def test_the_end_of_a_line_that_was_cut_off_is_not_the_end_of_the_result(table):
    table.sound.speaking = True
    table.run(table.heard(10), LineEnded())
    table.sound.now.return_value = 3.0
    table.run(table.heard(13, doubt=Doubt.CHEER))
    assert table.events[-1] == "turn"


def test_time_alone_brings_the_reminder(table):
    table.sound.now.return_value = 600.0
    table.run()
    assert table.events.count("reminder") == 1


def test_the_end_of_typing_does_not_end_a_spoken_game(table):
    def speak_later():
        table.inbox.put(table.heard(10))
        table.inbox.put(InputEnded())

    table.inbox.put(TypingEnded())
    threading.Timer(0.1, speak_later).start()
    table.loop.run()
    assert "reveal" in table.events


def test_a_screen_sets_the_manner_of_its_game(table):
    table.run(replace(GAME, manner=Manner(pace=Pace.SLOW)))
    assert table.loop.scene.status.manner == Manner(pace=Pace.SLOW)


def test_the_next_player_is_called_after_a_breath_that_cuts_nothing_off(table):
    table.run(replace(GAME, manner=Manner(Style.PLAIN, Pace.SLOW)), Typed("ess"), Typed("ess"), LineEnded())
    assert table.sound.say.call_args.args[1] > 0
    table.sound.reset_mock()
    table.sound.now.return_value = 20.0
    table.run()
    table.sound.say.assert_called_once_with(("Din tur, Per.",))
    table.sound.hush.assert_not_called()


def test_the_level_is_shown_only_while_listening(table):
    first, second = Level(-20, -50), Level(-21, -50)
    table.run(second, EarChanged(EarState.LISTENING), first)
    assert {scene.level for scene in table.scenes} == {None, first}
    table.run(EarChanged(EarState.LOST))
    assert table.loop.scene.level is None


def test_a_stale_tap_is_told_in_the_tables_language(table):
    table.run(StaleTap())
    assert table.loop.scene.notices == ("Et trykk ble liggende for lenge og ble ikke spilt. Trykk igjen.",)


def test_a_failed_save_is_made_up_for_while_nobody_moves(home, monkeypatch):
    monkeypatch.setattr(saves, "RETRY_SECONDS", 0)
    (home / "saves").write_text("in the way")
    with open_table(warn=Mock()) as table:
        table.begin()
        table.run(Typed("sju"))
        (home / "saves").unlink()
        table.run()
        (save,) = (home / "saves").glob("*.json")
        assert len(SaveFile(save).read().game.moves) == 1


def test_an_error_in_any_thread_ends_the_loop(table):
    threading.Thread(target=lambda: 1 / 0).start()
    with pytest.raises(ZeroDivisionError):
        table.loop.run()


def test_the_card_goes_to_the_dealers_seat_alone_once_the_screens_show_the_look():
    with open_table() as table:
        shown = []

        def show(card):
            shown.append((card, table.scenes[-1].status and table.scenes[-1].status.peeking))

        table.run(Peek("Ola", show))
        table.run(replace(GAME, rules=Rules(peek=True)))
        table.finish_loading()
        table.run(SeatTaken("Ola"), Peek("Kari", show), Peek("Ola", show), PeekEnded())
    assert shown == [(None, None), (None, False), (10, True)]
    assert table.events[-3:] == ["dealer_seated", "peeking", "peeking"]
    assert not table.scenes[-1].status.peeking


def test_those_who_sit_out_on_the_form_sit_out_in_a_first_game_and_a_later_one():
    with open_table() as table:
        for player in ("Kari", "Per"):
            table.loop.begin(replace(GAME, away=(player,)))
            assert table.loop.scene.status.view.away == (player,)


def test_a_new_evening_starts_from_nothing_and_the_last_one_keeps_its_save_and_its_records(table, home):
    table.run(Typed("ess"), Typed("to"), replace(GAME, new_evening=True))
    status = table.loop.scene.status
    assert (sum(status.view.evening.values()), [record.amount for record in status.records]) == (0, [8])
    evenings = [SaveFile(path).read().game.view.evening for path in sorted(home.glob("saves/*.json"))]
    assert [evening["Kari"] for evening in evenings] == [8, 0]
