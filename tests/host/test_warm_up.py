import pytest

from ftd_voice.game.cards import RANKS
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.language.intents import Awaiting, Intent, Kind
from ftd_voice.language.replies import WarmUp
from tests.host.party import Party
from tests.host.words import speak_line, type_line


@pytest.fixture
def party():
    """Kari has a hint, and is asked for an ace."""
    party = Party("9")
    party.type(5)
    party.type(Kind.WARM_UP)
    return party


@pytest.mark.parametrize(
    ("language", "line", "said"),
    [
        ("no", "lær stemmen min", "Si etter meg, Kari. Ess."),
        ("da", "lær Pers stemme", "Sig efter mig, Per. Es."),
        ("en", "learn my voice", "Say after me, Kari. Ace."),
    ],
)
def test_it_is_for_the_guesser_or_a_named_player(language, line, said):
    assert speak_line(Party(language=language), line).say == said


def test_it_asks_for_each_value_changes_nothing_and_calls_the_turn_again(party):
    before = party.view
    for rank in RANKS:
        assert (party.status.warm_up, party.status.expectation.awaiting) == (
            WarmUp("Kari", rank),
            Awaiting.WARM_UP,
        )
        reply = party.say(rank, after=1)
    assert reply.names == ["warm_up_ended", "whose_turn", "hint_repeated"]
    assert (reply.json("warm_up_ended")["learned"], party.view, party.status.warm_up) == (13, before, None)


def test_a_value_is_given_up_after_two_failures(party):
    assert [party.say(rank, after=1).json("warm_up")["rank"] for rank in (7, 8, 2)] == [1, 2, 3]


def test_silence_ends_it(party):
    assert party.wait(5) == []
    assert party.wait(3).say == "Another time, then. It's Kari's turn. Five? Higher."


def test_it_never_lasts_a_minute(party):
    while party.status.warm_up:
        party.say(Kind.REPEAT, after=3)
    assert party.now < 60


def test_the_value_that_comes_as_time_runs_out_is_no_guess(party):
    prompt = party.status.prompt
    party.say(9, after=8, prompt=prompt)
    assert (party.status.warm_up, party.view.cards_left) == (None, 52)


@pytest.mark.parametrize("way", [type_line, speak_line])
@pytest.mark.parametrize("line", ["stop", "cancel", "carry on"])
def test_it_can_be_stopped(party, way, line):
    assert way(party, line).names[:2] == ["warm_up_ended", "whose_turn"]
    assert not party.status.paused


def test_a_typed_value_ends_it_unplayed_and_a_command_is_done(party):
    assert type_line(party, "nine").names == ["warm_up_ended", "whose_turn", "hint_repeated"]
    party.type(Kind.WARM_UP)
    assert type_line(party, "remove Per").names == ["warm_up_ended", "left"]


def test_a_typed_game_says_that_it_cannot_listen():
    host = Host(Party().host.game, "en", can_hear=False)
    (reply,) = host.handle(Request(Intent(Kind.WARM_UP)), 0)
    assert reply.say == "I can't listen in this game, so there is no voice to learn."
