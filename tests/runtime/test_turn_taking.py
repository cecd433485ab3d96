from contextlib import closing

import numpy as np
import pytest

from ftd_voice.audio.buffers import to_samples
from ftd_voice.language.catalog import languages
from ftd_voice.language.chimes import with_chime
from ftd_voice.runtime.turn_taking import Dropped
from ftd_voice.speaking.system_voice import SystemVoice
from tests.dealer_lines import dealer_lines
from tests.runtime.table import DRY, HEADPHONES, Table, room, spoken

pytestmark = pytest.mark.model

ROOM = room(seconds=0.5, share=0.3)
HALL = room(seconds=1.5, share=0.9)
PLACES = {"dry": DRY, "room": ROOM, "hall": HALL, "headphones": HEADPHONES}


@pytest.fixture(scope="module")
def said():
    with closing(SystemVoice("gmq/nb")) as dealer, closing(SystemVoice("gmw/en-US")) as player:
        return {
            "opening": spoken(dealer, "Ess er lavest.", "Ola er dealer.", "Kari begynner."),
            "result": spoken(dealer, "Ni?", "Nei, en tier.", "Kari, to slurker."),
            "hint": spoken(dealer, "Sju?", "Over."),
            "read-back": spoken(dealer, "Ni?"),
            "guess": spoken(player, "Seven."),
            "long guess": spoken(player, "Seventeen."),
        }


def warmed_up(said, **conditions):
    table = Table(**conditions)
    for line in ("opening", "result"):
        table.wait(table.dealer(said[line]) + 1)
    return table


def answers(table):
    return [("damaged" if heard.damaged else "whole", heard.prompt) for heard in table.heard]


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.code)
def test_no_line_of_the_dealer_makes_a_move(language):
    """Every sentence and chime comes back twice, at two of the six tables."""
    lines, seen = {}, set()
    with closing(SystemVoice(language.espeak_voice)) as voice:
        for line in dealer_lines(language.code):
            speech = with_chime(line.event, line.sentences)
            if not seen.issuperset(speech):
                lines[speech] = spoken(voice, *speech)
                seen.update(speech)
    tables = [(0, DRY), (0.2, ROOM), (0.5, DRY), (1.0, ROOM), (0.05, HALL), (0.8, DRY)]
    for number, (delay, response) in enumerate(tables):
        table = Table(delay, response)
        for text in list(lines)[number % 3 :: 3]:
            table.wait(table.dealer(lines[text]) + 0.5)
            assert not table.heard, (text, delay)


@pytest.mark.parametrize("place", ["dry", "room", "hall"])
@pytest.mark.parametrize("delay", [0, 0.1, 0.35, 0.7, 1.0])
def test_a_short_first_line_makes_no_move_and_gives_the_delay(said, place, delay):
    table = Table(delay, PLACES[place])
    table.wait(table.dealer(said["read-back"]) + 1)
    assert not table.heard
    assert table.turns.echo.delay == pytest.approx(table.delay, abs=0.005)


@pytest.mark.parametrize(
    "change",
    [
        {"delay": 0.9},
        {"delay": 0.02},
        {"response": 3 * ROOM},
        {"response": 20 * ROOM},
        {"response": 0.3 * room(seed=1)},
    ],
    ids=["later", "sooner", "louder", "clipped", "moved"],
)
def test_a_sudden_change_makes_no_move(said, change):
    table = warmed_up(said, delay=0.3, response=0.3 * ROOM)
    assert table.turns.echo.converged
    vars(table).update(change)
    for line in ("read-back", "hint", "result"):
        table.wait(table.dealer(said[line]) + 1)
    assert not table.heard


def test_a_speaker_that_replaces_headphones_makes_no_move(said):
    table = warmed_up(said, response=HEADPHONES)
    table.delay, table.response = 0.8, ROOM
    for line in ("read-back", "result"):
        table.wait(table.dealer(said[line]) + 1)
    assert not table.heard


@pytest.mark.parametrize("left", [1.5, 0.6, 0.3, 0.25, 0.2, 0.15])
def test_a_speaker_that_stutters_makes_no_move(said, left):
    table = warmed_up(said)
    table.wait(table.dealer(said["result"]) - left)
    table.stutter(0.17)
    table.wait(left + 1)
    assert not table.heard


@pytest.mark.parametrize(
    ("place", "delay"), [("dry", 0), ("dry", 1), ("room", 0.1), ("room", 0.6), ("headphones", 0)]
)
@pytest.mark.parametrize("line", ["read-back", "hint", "result"])
@pytest.mark.parametrize("first", [True, False], ids=["first", "later"])
def test_a_guess_100_ms_after_a_line_is_heard(said, place, delay, line, first):
    conditions = {"delay": delay, "response": PLACES[place]}
    table = Table(**conditions) if first else warmed_up(said, **conditions)
    end = table.dealer(said[line])
    table.player(0.4 * said["guess"], after=end + 0.1)
    table.wait(end + 1.5)
    assert answers(table) == [("whole", table.prompt)]


@pytest.mark.parametrize(("place", "delay"), [("dry", 0), ("dry", 1), ("room", 0.2), ("headphones", 0)])
@pytest.mark.parametrize("early", [0.25, 0.9])
def test_a_guess_over_the_end_of_a_line_is_heard(said, place, delay, early):
    table = warmed_up(said, delay=delay, response=0.5 * PLACES[place])
    end = table.dealer(said["result"])
    table.player(said["guess"], after=end - early)
    table.wait(end + 1.5)
    assert answers(table) == [("whole", table.prompt)]


@pytest.mark.parametrize("place", ["dry", "room"])
@pytest.mark.parametrize("loudness", [0.5, 0.25])
def test_a_guess_in_mid_line_is_heard_though_the_dealer_is_louder(said, place, loudness):
    table = warmed_up(said, delay=0.4, response=0.5 * PLACES[place])
    table.wait(table.dealer(said["opening"]) + 1)
    for after in (1.2, 1.4, 1.6, 1.8):
        table.heard, end = [], table.dealer(said["result"])
        table.player(0.5 * loudness * said["guess"], after=after)
        table.wait(end + 1)
        assert answers(table) == [("whole", table.prompt)], (after, table.turns.dropped)


def test_a_guess_that_a_line_cuts_short_is_dropped_with_the_reason(said):
    table = Table(0, ROOM)
    table.player(said["long guess"])
    table.wait(0.4)
    table.wait(table.dealer(said["result"]) + 1)
    assert (table.heard, table.turns.dropped) == ([], {Dropped.LINE_BEGAN: 1})


def test_a_guess_over_a_line_reaches_the_listener_whole(said):
    table = warmed_up(said, response=ROOM)
    table.wait(table.dealer(said["opening"]) + 1)
    end = table.dealer(said["result"])
    table.player(said["guess"], after=end - 1)
    table.wait(end + 1)
    guess, got = said["guess"], np.concatenate(table.recognizer.utterances)
    start = np.correlate(got, guess).argmax()
    assert np.std(got[start : start + len(guess)] - guess) < 0.2 * np.std(guess)


def test_until_cancelling_converges_the_listener_gets_nothing_during_a_line(said):
    table = Table(0, ROOM)
    end = table.dealer(said["hint"])
    table.player(said["read-back"], after=0.1)
    before = table.turns.listener.position
    table.wait(end - 0.05)
    assert (table.turns.echo.converged, table.turns.listener.position) == (False, before)


def test_a_guess_whose_start_was_missed_is_marked_as_damaged(said):
    table = Table(0, 0.2 * DRY)
    end = table.dealer(said["hint"])
    table.player(said["long guess"], after=end - 0.25)
    table.wait(end + 1.5)
    assert answers(table) == [("damaged", 1)]


def test_between_lines_the_listener_gets_the_microphone_untouched(said):
    table = warmed_up(said, response=ROOM)
    table.player(said["guess"])
    table.wait(1.5)
    recent = np.concatenate(table.microphone)[-to_samples(3) :]
    assert table.recognizer.utterances[-1].tobytes() in recent.tobytes()


@pytest.mark.parametrize("pause", [0.45, 0.7])
def test_one_breath_answers_one_prompt(said, pause):
    table = warmed_up(said, response=0.2 * DRY)
    table.player(np.concatenate([said["guess"], np.zeros(to_samples(pause)), said["guess"]]))
    while not table.heard:
        table.wait(0.02)
    asked = table.prompt
    table.wait(table.dealer(said["hint"]) + 1.5)
    assert [heard.prompt for heard in table.heard] == [asked, asked]


def test_a_speaker_that_dies_in_mid_line_does_not_keep_the_listener_shut(said):
    table = Table(0.1, HEADPHONES)
    table.dealer(said["result"])
    table.wait(0.5)
    sound = np.pad(said["guess"], to_samples(1.5))
    assert len(table.turns.hear(sound)) == 1
