import pytest

from ftd_voice.language.intents import Kind


def test_what_cannot_be_played_is_refused_with_its_reason(serve):
    refusals = [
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
        ({"type": "tap", "kind": "louder"}, "not_understood"),
        ({"type": "rename", "name": "Kim", "new_name": "SAM"}, "name_taken"),
        ({"type": "rename", "name": "Kim", "new_name": "A, B"}, "comma_in_name"),
        ({"type": "reseat", "name": "Kim", "after": "Nobody"}, "too_late"),
        *(
            ({"type": "penalty", "name": "Kim", "amount": text}, "bad_figure")
            for text in ("", "0", "-2", "100")
        ),
        ({"type": "tap", "kind": "guess", "rank": 7, "detail": "instead"}, "not_understood"),
        ({"type": "tap", "kind": "variant", "detail": "blind"}, "not_understood"),
        ({"type": "tap", "kind": "join", "name": "Kim"}, "not_understood"),
        ({"type": "tap", "kind": "hand_deck", "name": "Nobody"}, "too_late"),
        ({"type": "tap", "kind": "guess", "rank": 7, "clock": 1.0}, "too_late"),
        ({"type": "dry", "name": "Nobody", "dry": True}, "too_late"),
        ({"type": "pronounce", "name": "Kim", "spoken_as": "\x1b[2J"}, "bad_name"),
        ({"type": "name", "name": "Ida, Bo"}, "comma_in_name"),
        ({"type": "seat", "name": "x" * 41}, "bad_name"),
        *(
            ({"type": "choose", "field": field, "value": value}, "not_understood")
            for field, value in [
                *[("language", "../no"), ("language", True), ("preset", "swedish"), ("pace", "never")],
                *[("seed", "1"), ("blind", "yes"), ("misses", "9" * 5000), ("kind_dealer", "yes")],
            ]
        ),
        ({"type": "row", "row": 999, "text": "Ida"}, "too_late"),
        ({"type": "row", "row": 1, "text": "x" * 61}, "not_understood"),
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


def test_a_seat_told_again_does_not_bring_back_a_player_who_was_removed(serve):
    table = serve()
    with table.phone() as ida, table.phone() as kim:
        assert ida.ask(type="name", name="ida") is None
        table.type(Kind.LEAVE, name="ida")
        assert ida.ask(type="seat", name="ida") is None
        assert kim.ask(type="seat", name="KIM", run="an earlier one") is None
        ida.state_where(lambda state: state["seated"] == ["Kim"])
        assert ida.own == {"name": None}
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
            said = phone.state_where(lambda state, marker=marker: state["notices"] == [marker])["said"]["en"]
            assert said.endswith(ending)
            assert not {"say", "type"} & set(said.lower().split())
