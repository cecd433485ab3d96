"""The page in real Chromium, with the test speaking for the microphone."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from ftd_voice.screens.web import screen
from tests.screens.web.table import PHONE, TV, press, value

LONG_NAMES = tuple(f"{letter}aximiliane Wilhelmine von Hohenzollerns" for letter in "BDFGHKMW")

MISPLACED = """() => [...document.querySelectorAll('button, #turn, #last-card, #facts, #lines, #chart')]
    .filter(node => node.checkVisibility())
    .filter(node => {
        const box = node.getBoundingClientRect();
        const tiny = node.tagName === 'BUTTON' && Math.min(box.width, box.height) < 44;
        return tiny || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map(node => node.id || node.textContent)"""
SCROLLING = """() => [...document.querySelectorAll('html, main, #news, #standings, #totals, #lines')]
    .filter(node => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 2)
    .map(node => node.id || node.tagName)"""


def stop_clock(page):
    """Freezes the page's timers, so that a moment's rest lasts however slow the test is."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)


@pytest.mark.parametrize(("size", "may_scroll"), [(TV, set()), (PHONE, {"news", "lines"})])
def test_eight_long_names_fit_the_screen(serve, visit, monkeypatch, size, may_scroll):
    monkeypatch.setattr(screen, "lan_address", lambda: "127.0.0.1")
    table = serve(players=LONG_NAMES, language="da", cap=3, sprint=True, lan=size == TV)
    page = visit(table.url, size)
    table.play_until(cards_left=4)
    table.say(7, sure=False)
    expect(page.locator("#answers button")).to_have_text(["Ja", "Nej"])
    assert page.evaluate(MISPLACED) == []
    assert set(page.evaluate(SCROLLING)) <= may_scroll
    table.play_until(cards_left=0)
    expect(page.locator("#chart polyline")).to_have_count(8)
    assert page.evaluate(MISPLACED) == []
    assert set(page.evaluate(SCROLLING)) <= may_scroll


def test_the_qr_code_is_shown_only_when_phones_can_use_it(serve, visit, monkeypatch):
    monkeypatch.setattr(screen, "lan_address", lambda: "127.0.0.1")
    code = visit(serve(lan=True).url, TV).locator("#corner-code img")
    expect(code).to_be_visible()
    code.evaluate("image => image.decode()")
    expect(visit(serve().url, TV).locator("#corner-code")).to_be_hidden()


def test_a_read_back_is_answered_and_the_values_stay_where_they_are(serve, visit):
    table = serve(deck=(9,))
    page = visit(table.url)
    place = value(page, 9).bounding_box()
    table.say(9, sure=False)
    expect(page.locator("#heard")).to_have_text("Heard “9”, not sure")
    expect(page.locator("#ear")).to_have_text("Listening")
    assert value(page, 9).bounding_box() == place
    press(page, "Yes")
    expect(page.get_by_role("img", name="Last card: 9")).to_be_visible()


def test_the_value_just_played_lets_a_late_finger_through(serve, visit):
    table = serve(deck=(10,))
    page = visit(table.url, prepare=lambda page: page.clock.install())
    stop_clock(page)
    box = value(page, 7).bounding_box()
    table.say(7)
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    value(page, 10).tap()
    expect(page.locator("#cards-left")).to_have_text("51")
    assert [request.intent.rank for request in table.received] == [10]


def test_a_double_tap_on_rematch_does_not_guess_in_the_new_game(serve, visit):
    table = serve()
    table.play_until(cards_left=0)
    page = visit(table.url, prepare=lambda page: page.clock.install())
    page.get_by_role("button", name="Rematch").click(trial=True)
    stop_clock(page)
    box = page.get_by_role("button", name="Rematch").bounding_box()
    spot = box["x"] + box["width"] - 30, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(page.locator("#cards-left")).to_have_text("52")
    page.touchscreen.tap(*spot)
    page.clock.resume()
    value(page, 11).click(trial=True)
    page.touchscreen.tap(*spot)  # the same spot is a value by now
    press(page, "Pause")
    expect(page.locator("#turn-name")).to_have_text("Paused")
    assert [request.intent.kind for request in table.received] == ["rematch", "guess", "pause"]


def test_a_page_whose_connection_died_in_its_sleep_catches_up(serve, visit):
    table = serve(deck=(10,))
    routes = []

    def prepare(page):
        page.clock.install()
        page.route_web_socket("**/live", lambda route: routes.append(route.connect_to_server()))

    page = visit(table.url, prepare=prepare)
    routes[0].on_message(lambda _: None)  # from here on nothing arrives, and nothing says so
    table.say(7)
    page.clock.fast_forward(60_000)
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    assert len(routes) == 2


def test_keyboard_and_screen_reader(serve, visit):
    table = serve(deck=(2, 2))
    page = visit(table.url, TV)
    for _ in range(8):
        if not page.locator("[data-rank]:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="2, 3 left")).to_be_focused()
    expect(page.get_by_role("status")).to_have_text(table.host.status.last_said)
    page.keyboard.press("End")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="K, king, 4 left, outside the hint")).to_be_focused()

    page.get_by_role("button", name="Pause").press("Enter")
    expect(page.locator("#answers")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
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
