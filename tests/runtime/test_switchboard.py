"""The phone's path from its frames to the utterances, on a clock of the test's own."""

import threading
import time
from collections import deque
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from ftd_voice.audio import wiring
from ftd_voice.audio.wiring import Wiring
from ftd_voice.host.utterance import Utterance
from ftd_voice.runtime import switchboard
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import EarChanged, LineEnded, SpeakerCame
from ftd_voice.screens.phone.messages import Frame
from ftd_voice.screens.screen import EarState
from ftd_voice.sound import HEARING_RATE
from ftd_voice.speaking.system_voice import SystemVoice
from tests.end_to_end.pulse import wait_for
from tests.runtime.table import Gullible, room, spoken

FRAME = HEARING_RATE // 50
LINE = ["Seven? Higher than seven."]


class Table:
    """A phone whose microphone hears its own loudspeaker, `delay` later and through `colour`."""

    def __init__(self, system, reports):
        self.system, self.reports, self.board = system, reports, system.switchboard
        self.now, self.seconds_played = 0.0, 0.0
        self.delay, self.colour = 0.1, lambda sound: 0 * sound
        self._queue = deque()
        self._air = np.random.default_rng(0).normal(0, 3e-4, 120 * HEARING_RATE)

    def connect(self):
        self.board.connect(HEARING_RATE, microphone=True, speaker=True)

    def sound(self, samples, delay=0.0):
        start = round((self.now + delay) * HEARING_RATE)
        self._air[start : start + len(samples)] += samples

    def wait(self, seconds, *, late=False, held=False):
        for _ in range(round(seconds * 50)):
            clear, blocks = self.board.fetch()
            self._queue = deque([*([] if clear else self._queue), *blocks])
            place, voice = self._queue.popleft() if self._queue else ((0, 0), b"")
            if voice:
                self.seconds_played += 0.02
                self.sound(self.colour(np.frombuffer(voice, "<i2") / 32767), self.delay)
            start = round(self.now * HEARING_RATE)
            heard = (np.clip(self._air[start : start + FRAME], -1, 1) * 32767).astype("<i2")
            self.now += 0.02
            self.board.receive(Frame(self.now, place, held, heard.tobytes()), late=late)
            listened = threading.Event()
            self.system._live.do(listened.set)
            assert listened.wait(60)

    def dealer_begins(self, **frames):
        before = self.seconds_played
        self.system.say(LINE)
        wait_for(lambda: self.wait(0.02, **frames) or self.seconds_played > before, "the line")

    def dealer_says(self):
        self.dealer_begins()
        while self.system.speaking:
            self.wait(0.02)

    def all(self, kind):
        return [report for report in self.reports if isinstance(report, kind)]


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(wiring, "list_devices", list)
    reports = []
    with closing(SoundSystem(Wiring("phone", "phone"), reports.append)) as system:
        table = Table(system, reports)
        monkeypatch.setattr(switchboard, "time", SimpleNamespace(time=lambda: table.now))
        system.set_voice(SystemVoice("gmw/en-US"))
        system.set_recognizer(Gullible())
        system.start()
        yield table


@pytest.fixture(scope="module")
def guess():
    with closing(SystemVoice("gmq/nb")) as voice:
        return 0.3 * spoken(voice, "Dame.")


@pytest.mark.parametrize("delay", [0.04, 0.15, 0.4])
@pytest.mark.parametrize(
    "colour",
    [
        lambda sound: np.clip(6 * sound, -0.8, 0.8),
        lambda sound: np.convolve(np.tanh(3 * sound), room(0.4)) / 4,
    ],
    ids=["overdriven", "in a room"],
)
def test_the_dealer_does_not_hear_itself_and_hears_the_answer(table, guess, delay, colour):
    table.delay, table.colour = delay, colour
    table.connect()
    for count in range(3):
        table.wait(1)
        table.dealer_says()
        table.wait(delay + 0.5)
        assert len(table.all(Utterance)) == count
        table.sound(guess)
        table.wait(1.5)
        assert len(table.all(Utterance)) == count + 1


def test_nothing_is_heard_over_a_line_even_without_an_echo(table, guess):
    table.connect()
    for _ in range(3):
        table.dealer_says()
        table.wait(1)
    table.dealer_begins()
    table.sound(guess, 0.3)
    table.wait(4)
    assert table.all(Utterance) == []


@pytest.mark.parametrize(("share_in_time", "heard"), [(0, 0), (0.5, 0), (1, 0), (4, 1)])
def test_a_guess_that_is_late_in_whole_or_in_part_is_not_heard(table, guess, share_in_time, heard):
    table.connect()
    table.wait(1)
    table.sound(guess)
    table.wait(share_in_time * len(guess) / HEARING_RATE)
    table.wait(1, late=True)
    table.wait(1)
    assert len(table.all(Utterance)) == heard


def test_the_rest_of_a_guess_that_began_late_is_marked_as_cut_off(table, guess):
    table.connect()
    table.wait(1)
    table.sound(guess)
    table.wait(0.12, late=True)
    table.wait(1.5)
    assert [utterance.damaged for utterance in table.all(Utterance)] == [True]


def test_a_guess_does_not_outlive_its_phone(table, guess):
    table.connect()
    table.wait(1)
    table.sound(guess)
    table.wait(len(guess) / HEARING_RATE)
    table.board.disconnect()
    table.connect()
    table.wait(2)
    assert table.all(Utterance) == []


def test_a_press_cuts_the_line_short_and_the_next_waits_until_the_player_is_heard(table, guess):
    table.connect()
    table.wait(1)
    table.dealer_begins()
    table.wait(0.3, held=True)
    assert table.seconds_played < 0.1
    table.system.say(LINE)
    time.sleep(0.5)  # a line that did not wait would begin
    table.sound(guess)
    table.wait(len(guess) / HEARING_RATE, held=True)
    assert table.seconds_played < 0.1
    wait_for(lambda: table.wait(0.1) or table.seconds_played > 0.1, "the line that waited")
    assert [utterance.addressed for utterance in table.all(Utterance)] == [True]


def test_the_ear_is_off_until_the_first_phone_and_lost_after_it(table):
    table.connect()
    table.board.disconnect()
    table.connect()
    states = [report.state for report in table.all(EarChanged)]
    assert states == [EarState.LISTENING, EarState.LOST, EarState.LISTENING]
    assert table.all(SpeakerCame) == []


def test_a_line_that_is_lost_with_its_phone_ends_and_is_made_up_for_once(table):
    table.connect()
    table.dealer_begins()
    table.board.disconnect()
    assert (len(table.all(LineEnded)), table.all(SpeakerCame)) == (1, [])
    table.connect()
    table.connect()
    assert len(table.all(SpeakerCame)) == 1
    assert table.board.fetch() == (True, [])


def test_a_place_that_was_never_sent_is_passed_over(table):
    table.connect()
    table.dealer_begins()
    for place in ((1, 10**6), (10**6, 0)):
        table.board.receive(Frame(table.now, place, False, b""), late=False)
    table.wait(4)
    assert len(table.all(LineEnded)) == 1
