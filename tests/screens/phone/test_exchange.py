import base64

import pytest

from ftd_voice.screens.phone import exchange
from ftd_voice.screens.screen import PhoneState, Scene
from tests.end_to_end.pulse import wait_for
from tests.screens.phone.served import RATE, frame, message

LATE = 90


def standing(served, *frames, **fields):
    return served.send(*(frames or [frame()]), **fields).get("standing")


def test_a_page_that_sends_no_sound_only_watches(served):
    served.screen.show(Scene("da"), [])
    wait_for(lambda: served.send(takes_over=True)["state"]["language"] == "da", "the scene")
    assert "state" not in served.send(seen=served.send()["version"])
    assert (served.state, served.connections) == (PhoneState.AWAITED, [])


def test_only_the_connected_phone_is_heard_and_gets_the_dealers_voice(served):
    assert standing(served) == "connected"
    served.blocks = [((1, 0), b"voice")]
    other = served.send(frame(), phone="b")
    assert (other["standing"], "blocks" in other, len(served.frames)) == ("replaced", False, 1)
    assert served.send(frame())["blocks"] == [{"place": [1, 0], "sound": base64.b64encode(b"voice").decode()}]


def test_a_tap_takes_over_and_the_former_phone_cannot_creep_back(served):
    standing(served)
    assert standing(served, phone="b", takes_over=True) == "connected"
    assert standing(served) == standing(served, stream=1) == "replaced"
    assert served.connections == [(RATE, True, True)] * 2


@pytest.mark.parametrize("age", [LATE, -LATE])
def test_late_sound_is_marked_and_connects_nobody(served, age):
    assert standing(served, frame(age), takes_over=True) is None
    assert served.connections == []
    standing(served, frame(age), frame())
    assert [late for _, late in served.frames] == [True, False]


def test_a_phone_whose_sound_is_all_late_is_lost_and_comes_back_without_a_tap(served, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(exchange, "LOST_SECONDS", 0.2)
        standing(served)
        wait_for(lambda: standing(served, frame(LATE)) is None, "the loss")
    assert served.state == PhoneState.LOST
    assert standing(served) == "connected"
    assert served.connections == [(RATE, True, True), None, (RATE, True, True)]


def test_a_closed_socket_is_a_lost_phone_unless_it_has_a_newer_one(served):
    with served.socket() as newer:
        with served.socket() as older:
            older.send(message(frame()))
            older.recv()
            newer.send(message(frame(), stream=1))
            newer.recv()
            older.send(message(frame()))
            assert "standing" not in older.recv()
        assert standing(served, stream=1) == "connected"
        assert None not in served.connections
    served.becomes(PhoneState.LOST)


def test_a_page_that_has_stopped_its_sound_is_lost_at_once(served):
    standing(served)
    served.send(stream=1)
    assert served.state == PhoneState.LOST


def test_a_phone_changes_parts_and_is_let_go_until_it_is_tapped(served):
    standing(served)
    served.screen.use(microphone=True, speaker=False)
    served.screen.use(microphone=False, speaker=False)
    served.becomes(PhoneState.OFF)
    assert standing(served) == "released"
    assert standing(served, takes_over=True) == "connected"
    assert served.connections[1:] == [(RATE, True, False), None, (RATE, True, False)]
