"""The page in real Chromium: its contact with the program, the keyboard, and what it keeps out."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.screens.web.table import TV, take_seat, value


def test_a_page_whose_connection_died_in_its_sleep_catches_up(serve, visit):
    table = serve(deck=(10,))
    routes = []

    def prepare(page):
        page.clock.install()
        page.route_web_socket("**/live?*", lambda route: routes.append(route.connect_to_server()))

    page = visit(table.url, prepare=prepare)
    routes[0].on_message(lambda _: None)  # from here on nothing arrives, and nothing says so
    table.say(7)
    page.clock.fast_forward(60_000)
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    assert len(routes) >= 2


@pytest.mark.parametrize(
    "socket",
    ["class { close() {} }", "class { constructor() { setTimeout(() => this.onclose()); } close() {} }"],
)
def test_a_page_whose_websocket_hangs_or_is_refused_plays_by_polling(serve, visit, socket):
    table = serve(deck=(10,))
    page = visit(table.url, prepare=lambda page: page.add_init_script(f"window.WebSocket = {socket}"))
    take_seat(page, "Kim")
    value(page, 7).click()
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    table.say(10)
    expect(page.locator("#cards-left")).to_have_text("51")
    assert table.taps == [7]


def test_keyboard_and_screen_reader(serve, visit):
    table = serve(deck=(2, 2))
    page = visit(table.url, TV)
    expect(page.locator("#board")).to_be_enabled()
    for _ in range(8):
        if not page.locator("[data-rank]:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="2, 3 left")).to_be_focused()
    expect(page.get_by_role("status")).to_have_text(table.host.status.last_said)
    expect(page.locator("#board")).to_be_enabled()
    page.keyboard.press("End")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="K, king, 4 left, outside the hint")).to_be_focused()

    page.get_by_role("button", name="Pause").press("Enter")
    expect(page.locator("#answers")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    expect(page.locator("#answers")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_be_focused()
    before = table.host.status.last_said
    page.get_by_role("button", name="Advice").press("Enter")
    expect(page.get_by_role("status")).not_to_have_text(before)


def test_names_stay_text_and_nothing_is_fetched_from_elsewhere(serve, visit):
    names = ("<img src=x onerror=alert(1)>", "{n} $& </svg><b>", "__proto__", "7")
    table = serve(players=names)
    requests = []
    page = visit(table.url, TV, prepare=lambda page: page.on("request", requests.append))
    expect(page.locator("#dealer")).to_have_text(names[0])
    expect(page.locator("#totals bdi")).to_have_text(names)
    table.play_until(cards_left=0)
    expect(page.locator("#chart polyline")).to_have_count(4)
    page.locator("#open-seat").click()
    expect(page.locator("#seat-names bdi")).to_have_text(names)
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert all(request.url.startswith(table.url) for request in requests)
    assert not any(request.all_headers().get("referer") for request in requests)


@pytest.fixture
def other_site(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_page_from_another_origin_cannot_connect_or_frame_the_game(serve, visit, browser, other_site):
    table = serve()
    page = browser.new_page()
    page.goto(other_site)
    page.set_content(f'<iframe src="{table.url}"></iframe>')
    assert page.frames[1].locator("#board").count() == 0
    connecting = """url => new Promise(done => {
        const socket = new WebSocket(url);
        socket.onopen = () => done('open');
        socket.onerror = () => done('refused');
    })"""
    live = table.url.replace("http", "ws") + "live"
    assert page.evaluate(connecting, live) == "refused"
    assert visit(table.url).evaluate(connecting, live) == "open"
    page.close()
