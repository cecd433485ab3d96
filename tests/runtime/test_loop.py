import json
import threading
from unittest.mock import ANY, Mock, call, create_autospec

import pytest

from ftd_voice.errors import UserError
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.rules import Rules
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Doubt, Intent, Kind
from ftd_voice.runtime.inbox import Inbox, Typed, TypingEnded
from ftd_voice.runtime.loop import Loop
from ftd_voice.runtime.notices import Notices
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import InputEnded, LineEnded
from ftd_voice.screens.screen import NewGame, Scene
from ftd_voice.storage.saves import Saves

GAME = NewGame("no", ("Ola", "Kari", "Per"), Rules())


class Table:
    """A real loop, host and save, with a stand-in for the sound and a screen that takes notes."""

    def __init__(self, inbox):
        self.inbox, self.events = inbox, []
        self.sound = create_autospec(SoundSystem, instance=True)
        self.sound.now.return_value = 0.0
        self.sound.speaking = self.sound.reads_file = False
        self.sound_for = Mock(return_value=self.sound)
        self.saves = Saves(pytest.fail)
        deck = Shuffle.new(1, [10, 4, 6, 2, 3])
        self.loop = Loop(inbox, self.saves, Notices(), [self], Scene("no"), deck, self.sound_for)

    def show(self, scene, announcements):
        self.events += [each.name for each in announcements]

    def run(self, *messages):
        for message in (*messages, InputEnded()):
            self.inbox.put(message)
        self.loop.run()

    def heard(self, rank, log_odds=9, doubt=None):
        guess, now = Hypothesis("word", Intent(Kind.GUESS, rank, doubt=doubt), log_odds), self.sound.now()
        return Utterance((guess,), now, now, prompt=self.loop.scene.status.prompt)


@pytest.fixture
def table():
    with Inbox() as inbox:
        table = Table(inbox)
        table.loop.begin(GAME)
        table.sound.reset_mock()
        yield table
        table.saves.close()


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
        call.say(ANY),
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
    assert table.events[-1] == "confirm"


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


def test_a_screen_can_start_a_game_in_another_language(table):
    table.run(NewGame("en", ("Sam", "Kim"), Rules()), Typed("how many tens are left"))
    table.sound_for.assert_called_with("en")
    assert table.sound.say.call_args == call(["Four tens left."])


def test_the_game_goes_on_when_the_other_language_cannot_be_loaded(table):
    table.sound_for.side_effect = UserError("No model.")
    table.run(NewGame("en", ("Sam", "Kim"), Rules()), Typed("ti"))
    assert table.events.count("reveal") == 1
    assert table.loop.scene.notices == ("No model.",)


def test_an_error_in_any_thread_ends_the_loop(table):
    threading.Thread(target=lambda: 1 / 0).start()
    with pytest.raises(ZeroDivisionError):
        table.loop.run()
