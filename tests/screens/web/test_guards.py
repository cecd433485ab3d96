"""Only the table gets in. Everything here is sent to a server that the test itself has started."""

import http.client
import json
import socket
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from ftd_voice.screens.screen import Scene
from ftd_voice.screens.web import guards, listener
from ftd_voice.screens.web.lineup import Lineup
from ftd_voice.screens.web.seating import Seat, Seating
from tests.screens.web.table import PATIENCE


def get(table, path, method="GET", body=None, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", table.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def dial(table):
    return socket.create_connection(("127.0.0.1", table.port), PATIENCE)


def is_dropped(connection):
    with suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


def test_every_read_needs_the_whole_secret(serve):
    table = serve()
    assert get(table, f"/{table.secret}/main.js").status == 200
    for start in (
        "",
        "/",
        f"/{table.secret[:-1]}",
        f"/{table.secret}x",
        f"/{table.secret.swapcase()}",
        "/%C3%A5%FF",
    ):
        for name in ("", "main.js", "qr.svg", "poll", "send"):
            refused = get(table, f"{start}/{name}".replace("//", "/%2F"))
            assert refused.status == 403
            assert table.secret not in refused.text
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://127.0.0.1:{table.port}{start}/live", proxy=None)


def test_only_the_pages_own_files_are_served(serve):
    table = serve()
    for name in ("../app.py", "..%2Fapp.py", "%00", "qr.svg"):
        assert get(table, f"/{table.secret}/{name}").status == 404


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.test", "null", "http://127.0.0.1", "http://127.0.0.1:1"]
)
def test_other_origins_are_refused_even_with_the_secret(serve, origin):
    table = serve()
    assert get(table, f"/{table.secret}/", Origin=origin).status == 403
    assert get(table, f"/{table.secret}/poll", Origin=origin).status == 403
    assert get(table, f"/{table.secret}/send", "POST", "{}", Origin=origin).status == 403
    with pytest.raises(InvalidStatus, match="403"), table.phone(origin=origin):
        pass


def test_other_host_names_are_refused_even_with_the_secret(serve):
    table = serve()
    assert get(table, f"/{table.secret}/", Host=f"localhost:{table.port}").status == 200
    for host in (f"elsewhere.test:{table.port}", f"127.0.0.1.elsewhere.test:{table.port}", ""):
        assert get(table, f"/{table.secret}/", Host=host).status == 403
    with dial(table) as connection, pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://elsewhere.test:{table.port}/{table.secret}/live", sock=connection)


def test_every_response_keeps_the_page_and_its_link_to_itself(serve):
    table = serve()
    for path in (f"/{table.secret}/", f"/{table.secret}/missing", f"/{table.secret}/poll", "/"):
        headers = get(table, path).headers
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["Cache-Control"] == "no-store"
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_nothing_is_logged(serve, capfd, caplog):
    caplog.set_level("DEBUG")
    table = serve()
    get(table, f"/{table.secret}/")
    with table.phone(), dial(table) as connection:
        connection.sendall(b"not http\r\n\r\n")
        assert b"400" in connection.recv(100)
    assert [record for record in caplog.records if record.name.startswith("uvicorn")] == []
    assert capfd.readouterr() == ("", "")


def test_messages_have_a_size_limit(serve):
    table = serve()
    assert get(table, f"/{table.secret}/", "POST", "x" * 100).status == 413
    assert get(table, f"/{table.secret}/send", "POST", "x" * (guards.MAX_MESSAGE_BYTES + 1)).status == 413
    assert "not_understood" in get(table, f"/{table.secret}/send", "POST", b'{"type": "\xff"}').text
    with table.phone() as phone, pytest.raises(ConnectionClosed, match="1009"):
        phone.ask(type="join", name="x" * guards.MAX_MESSAGE_BYTES)
    assert table.received == []


def test_messages_have_a_rate_limit_that_reconnecting_does_not_reset(serve, monkeypatch):
    monkeypatch.setattr("ftd_voice.screens.web.app.MESSAGES_PER_SECOND", 0)
    table = serve()
    for _ in range(2):
        with table.phone() as phone, pytest.raises(ConnectionClosed, match="1008"):
            for _ in range(2 * guards.MESSAGE_BURST):
                phone.ask(type="tap", kind="repeat")
    assert get(table, f"/{table.secret}/send", "POST", "{}").status == 429
    assert len(table.received) == guards.MESSAGE_BURST


def test_requests_have_a_rate_limit(serve, monkeypatch):
    monkeypatch.setattr(guards, "REQUEST_BURST", 3)
    monkeypatch.setattr(guards, "REQUESTS_PER_SECOND", 0)
    table = serve()
    assert [get(table, "/wrong/").status for _ in range(4)] == [403, 403, 403, 429]


def test_an_allowance_refills_up_to_its_burst():
    now = 0.0
    allowance = guards.Allowance(burst=2, per_second=4, clock=lambda: now)
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now = 0.25
    assert [allowance.take() for _ in range(2)] == [True, False]
    now = 1000
    assert [allowance.take() for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_PER_DEVICE"])
def test_connections_are_capped_and_those_at_the_table_play_on(serve, monkeypatch, limit):
    monkeypatch.setattr(listener, limit, 3)
    monkeypatch.setattr(listener, "REQUEST_SECONDS", 10 * PATIENCE)
    table = serve()
    with table.phone() as phone, ExitStack() as stack:
        idle = [stack.enter_context(dial(table)) for _ in range(3)]
        assert is_dropped(idle[-1])
        assert phone.ask(type="tap", kind="guess", rank=7) is None


def test_an_idle_connection_is_dropped_but_a_page_is_not(serve, monkeypatch):
    monkeypatch.setattr(listener, "REQUEST_SECONDS", 2)
    table = serve()
    with table.phone() as phone, dial(table) as idle:
        assert is_dropped(idle)
        assert phone.ask(type="tap", kind="guess", rank=7) is None


def test_a_phone_that_stops_reading_holds_up_nobody(serve):
    table = serve()
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", table.port))
    with table.phone(sock=stalled, max_queue=1, close_timeout=0), table.phone(max_size=None) as awake:
        for round_ in range(30):  # 15 MB, far more than the buffers between the two hold
            notice = f"{round_} " + "x" * 500_000
            table.screen.show(Scene("en", table.host.status, notices=(notice,)), [])
            assert awake.wait_for("state")["notices"] == [notice]
        assert awake.ask(type="tap", kind="guess", rank=7) is None


def test_games_with_the_same_public_history_send_the_same_messages(serve):
    def sent(table):
        with table.phone() as phone:
            phone.ask(type="seat", name="Kim")
            states = [phone.state_where(lambda state: state["seated"])]
            for rank in (3, 9, 7):
                table.say(rank)
                states.append(phone.wait_for("state"))
            phone.ask(type="dry", name="Kim", dry=True)
            states.append(phone.state_where(lambda state: state["game"]["rules"]["dry"]))
            phone.ask(type="tap", kind="skip", name="Pat", detail="away")
            states.append(phone.state_where(lambda state: state["game"]["away"]))
        states.append(json.loads(get(table, f"/{table.secret}/poll").text)["state"])
        return json.dumps([state | {"run": None, "revealed_at": None} for state in states])

    assert sent(serve(deck=(9, 12, 1), seed=1)) == sent(serve(deck=(9, 8, 13), seed=2))


def test_seats_cannot_fill_the_memory():
    seating = Seating(Lineup(None))
    for phone in range(1000):
        seating.seat(str(phone), Seat(player=f"P{phone}"))
    assert len(seating.owners(None)) == 120


def test_a_phones_id_reaches_no_page_and_no_message_can_name_it(serve):
    table = serve()
    with table.phone("c0ffee" * 5) as kim, table.phone() as other:
        kim.ask(type="seat", name="Kim")
        assert other.ask(type="seat", name=None, phone="c0ffee" * 5)["word"] == "not_understood"
        other.ask(type="seat", name="Pat")
        for phone in (kim, other):
            phone.state_where(lambda state: state["seated"] == ["Kim", "Pat"])
            assert "c0ffee" not in phone.transcript
        assert (kim.own, other.own) == ({"name": "Kim"}, {"name": "Pat"})


def test_a_blind_game_sends_no_counts_and_no_earlier_cards(serve):
    def last_state(*cards):
        table = serve(deck=cards, blind=True)
        for card in cards:
            table.say(card)
        with table.phone() as phone:
            assert phone.state["game"]["cards_left"] == 49
            return phone.state["game"]

    assert last_state(2, 3, 9) == last_state(12, 12, 9)
