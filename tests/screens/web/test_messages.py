import pytest

from ftd_voice.game.rules import Rules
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
    ]
    table = serve(cap=3)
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
