import pytest

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.language.intents import Kind
from ftd_voice.screens.screen import NewGame

FORM = {
    "type": "new_game",
    "language": "da",
    "players": ["Ole", " ", "Mette, Per "],
    "preset": "danish",
    "ace_high": False,
    "first_sips": "4",
    "second_sips": " 02",
    "misses": "2",
    "cap": "",
    "blind": True,
    "sprint": False,
    "points": True,
    "real_deck": False,
}


def test_a_form_sent_twice_is_one_new_game(serve):
    table = serve()
    with table.phone() as phone:
        run = phone.state["run"]
        assert phone.ask(**FORM) is None
        assert phone.ask(**FORM, run=run)["word"] == "too_late"
    rules = Rules.of("danish", ace_high=False, sips=(4, 2), misses=2, blind=True, points=True)
    assert table.received == [NewGame("da", ("Ole", "Mette", "Per"), rules)]


def test_what_cannot_be_played_is_refused_with_its_reason(serve):
    refusals = [
        (FORM | {"players": ["Ole", ""]}, "too_few"),
        (FORM | {"players": [f"P{n}" for n in range(31)]}, "too_many"),
        (FORM | {"players": ["Ole", "OLE"]}, "name_twice"),
        (FORM | {"players": ["Ole", "x" * 41]}, "bad_name"),
        (FORM | {"players": ["Ole", "\x1b[2J"]}, "bad_name"),
        *((FORM | {"misses": text}, "bad_figure") for text in ("", "0", "-1", "1.5", "100", "²", "9" * 5000)),
        (FORM | {"language": "../no"}, "not_understood"),
        (FORM | {"preset": "swedish"}, "not_understood"),
        (FORM | {"seed": 1}, "not_understood"),
        ({"type": "join", "name": "kim"}, "name_twice"),
        ({"type": "join", "name": " "}, "bad_name"),
        ({"type": "join", "name": "\ud800"}, "not_understood"),
        ({"type": "cap", "cap": "4"}, "cap_raised"),
        ({"type": "cap", "cap": "two"}, "bad_figure"),
        ({"type": "tap", "kind": "leave", "name": "Nobody"}, "too_late"),
        ({"type": "tap", "kind": "guess", "rank": 7, "run": "an earlier one"}, "too_late"),
        ({"type": "tap", "kind": "guess", "rank": 7, "prompt": None}, "not_understood"),
        *(
            ({"type": "tap", "kind": "guess", "rank": rank}, "not_understood")
            for rank in (0, 14, "7", True, None)
        ),
        ({"type": "tap", "kind": "undo", "rank": 7}, "not_understood"),
        ({"type": "tap", "kind": "quit"}, "not_understood"),
        ({"type": "tap", "kind": "guess", "rank": 7, "detail": "instead"}, "not_understood"),
        ({"type": "tap", "kind": "variant", "detail": "blind"}, "not_understood"),
        ({"type": "tap", "kind": "join", "name": "Kim"}, "not_understood"),
        ({"type": "tap", "kind": "hand_deck", "name": "Nobody"}, "too_late"),
        ({"type": "tap", "kind": "guess", "rank": 7, "clock": 1.0}, "too_late"),
        ({"type": "dry", "name": "Nobody", "dry": True}, "too_late"),
        ({"type": "pronounce", "name": "Kim", "spoken_as": "\x1b[2J"}, "bad_name"),
        ({"type": "seat", "phone": "1", "name": "Ida, Bo", "joins": True}, "comma_in_name"),
        ({"type": "seat", "phone": "1", "name": "x" * 41}, "bad_name"),
        ({"type": "seat", "phone": "<b>", "name": "Kim"}, "not_understood"),
        (FORM | {"social": True}, "social_with_points"),
        (FORM | {"pace": "never"}, "not_understood"),
    ]
    table = serve(cap=3)
    table.say(7)
    with table.phone() as phone:
        for message, word in refusals:
            assert phone.ask(**message)["word"] == word, message
        for nonsense in ("", "{", "[]", "null", "[" * 8000, b"\xff"):
            phone.socket.send(nonsense)
            assert phone.wait_for("refusal")["word"] == "not_understood"
    assert table.received == []


@pytest.mark.parametrize("first", ["tap", "voice"])
def test_a_tap_together_with_another_guess_plays_one(serve, first):
    table = serve(deck=(10,))
    with table.phone() as one, table.phone() as other:
        if first == "tap":
            one.ask(type="tap", kind="guess", rank=7)
        else:
            table.say(7)
        other.ask(type="tap", kind="guess", rank=3)
    assert (table.view.hint.guess, table.view.cards_left) == (7, 52)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Per, jr", "comma_in_name"),
        ("\u3164", "bad_name"),
        ("\u200e", "bad_name"),
        ("\u202aole\u202c", "name_twice"),
    ],
)
def test_a_bad_name_is_refused_with_its_seat(serve, typed, word):
    with serve().phone() as phone:
        refusal = phone.ask(**FORM, seats=[{"name": "Ole"}, {"name": ""}, {"name": typed}])
    assert (refusal["word"], refusal["slots"]["seat"]) == (word, 3)


def test_the_form_carries_house_rules_and_manner_and_drops_direction_marks(serve):
    table = serve()
    seats = [{"name": "\u200eOle\u200f"}, {"name": "", "dry": True}, {"name": " Mette", "dry": True}]
    extras = {"points": False, "social": True, "draw_dealer": True, "style": "plain", "pace": "slow"}
    with table.phone() as phone:
        assert phone.ask(**FORM | extras, seats=seats) is None
    (new,) = table.received
    assert (new.players, new.manner) == (("Ole", "Mette"), Manner(Style.PLAIN, Pace.SLOW))
    assert (new.rules.social, new.rules.draw_dealer, new.rules.dry) == (True, True, ("Mette",))


def test_a_seat_told_again_does_not_bring_back_a_player_who_was_removed(serve):
    table = serve()
    with table.phone() as phone:
        assert phone.ask(type="seat", phone="1", name="ida", joins=True) is None
        table.type(Kind.LEAVE, name="ida")
        assert phone.ask(type="seat", phone="1", name="ida") is None
        assert phone.ask(type="seat", phone="2", name="KIM", run="an earlier one") is None
        seats = phone.state_where(lambda state: len(state["seats"]) == 2)["seats"]
    assert seats == [{"phone": "1", "name": "ida"}, {"phone": "2", "name": "Kim"}]
    assert table.view.players == ("Sam", "Kim", "Pat")


def test_nobody_is_told_to_say_or_type_a_command(serve):
    table = serve(players=("Sam", "Kim"))
    steps = [
        (lambda: table.type(Kind.PAUSE), "We're on a break."),
        (lambda: table.type(Kind.REPEAT), "We're on a break."),
        (lambda: table.type(Kind.GUESS, rank=7), "We're on a break."),
        (lambda: table.type(Kind.LEAVE, name="Kim"), "We need one more player."),
        (
            lambda: (table.type(Kind.JOIN, name="Kim"), table.type(Kind.RESUME), table.play_until(0)),
            "is empty.",
        ),
        (lambda: table.type(Kind.GUESS, rank=7), "The deck is empty."),
    ]
    with table.phone() as phone:
        for step, ending in steps:
            step()
            table.show(notices=(marker := str(id(step)),))
            said = phone.state_where(lambda state, marker=marker: state["notices"] == [marker])["said"]
            assert said.endswith(ending)
            assert not {"say", "type"} & set(said.lower().split())
