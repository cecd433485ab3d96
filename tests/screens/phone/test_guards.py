import base64

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from ftd_voice.screens.phone.app import FRAME_BURST
from ftd_voice.screens.phone.messages import MAX_MESSAGE_BYTES
from tests.screens.phone.served import SECRET, frame, message


def closing_code(socket, text):
    socket.send(text)
    with pytest.raises(ConnectionClosedError) as closed:
        socket.recv(60)
    return closed.value.rcvd and closed.value.rcvd.code


def test_nothing_is_served_or_heard_without_the_secret(served):
    wrong = served.url.replace(SECRET, "t" * 22)
    for name in ("", "main.js", "words"):
        assert (served.http.get(name).status_code, served.http.get(wrong + name).status_code) == (200, 403)
    assert served.http.post(wrong + "send", content=message(frame())).status_code == 403
    with pytest.raises(InvalidStatus):
        served.socket(wrong)
    assert served.frames == []


def test_other_sites_and_the_unencrypted_origin_are_refused(served):
    for origin in ("https://example.com", served.origin.replace("https", "http"), "null"):
        assert (
            served.http.post("send", content=message(frame()), headers={"origin": origin}).status_code == 403
        )
        with pytest.raises(InvalidStatus):
            served.socket(origin=origin)
    assert served.http.get("", headers={"host": "example.com"}).status_code == 403
    assert served.frames == []


def test_sound_is_not_taken_unencrypted(served):
    with pytest.raises(httpx.TransportError):
        served.http.post(served.url.replace("https", "http") + "send", content=message(frame()))
    assert served.frames == []


def test_a_message_past_the_size_limit_is_refused(served):
    largest = message(frame()).ljust(MAX_MESSAGE_BYTES)
    assert served.http.post("send", content=largest + " ").status_code == 413
    with served.socket() as socket:
        assert closing_code(socket, largest + " ") in (1009, None)  # None: reset while it was being sent
    assert served.frames == []
    assert served.http.post("send", content=largest).status_code == 200


def test_sound_faster_than_time_is_refused(served):
    flood = message(*[frame(sound=b"")] * (FRAME_BURST + 100))
    assert served.http.post("send", content=flood).status_code == 429
    with served.socket() as socket:
        assert closing_code(socket, flood) == 1008
    assert served.frames == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        message(frame(), rate=0),
        message(frame(), rate=48_000),
        message(frame(sound=b"odd")),
        message(frame() | {"played": [-1, 0]}),
        message(frame() | {"sound": "not base64"}),
        message(frame(), phone="<b>"),
    ],
    ids=range(8),
)
def test_a_malformed_message_is_refused_and_the_table_phone_stays(served, text):
    served.send(frame(), phone="b")
    assert served.http.post("send", content=text).status_code == 400
    with served.socket() as socket:
        assert closing_code(socket, text) == 1008
    assert served.send(frame(), phone="b")["standing"] == "connected"
    assert len(served.connections) == 1


def test_no_page_is_sent_the_microphones_sound_and_none_is_stored(served, home):
    sound = bytes(range(1, 161)) * 4
    replies = [served.send(frame(sound=sound), phone=phone) for phone in "aabb"]
    assert [heard.sound for heard, _ in served.frames] == [sound] * 2
    assert base64.b64encode(sound[:30]).decode() not in str(replies)
    assert [file.name for file in home.rglob("*")] == ["certificate.json"]
