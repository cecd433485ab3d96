"""A seated phone is right at a glance, in real Chromium."""

import pytest
from playwright.sync_api import expect

from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.screens.web import news
from tests.screens.web.table import (
    ON_ITS_SIDE,
    PHONE,
    TV,
    feel_buzzes,
    own_clock,
    stop_clock,
    take_seat,
    value,
)

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
SPILLING = """() => [...document.querySelectorAll('#board button')].filter(key => {
    const box = key.getBoundingClientRect(), ink = new Range();
    return [...key.children].some(part => {
        ink.selectNodeContents(part);
        const { left, right } = ink.getBoundingClientRect();
        return left < box.left || right > box.right;
    });
}).map(key => key.dataset.rank)"""


def test_the_turn_comes_back_after_a_look_at_the_totals(serve, visit):
    table = serve(players=[f"Player {number}" for number in range(20)], deck=(8,))
    page = visit(table.url, prepare=own_clock)
    take_seat(page, "Player 2")

    def look_at_the_totals():
        page.locator("#news").evaluate("""news => new Promise(done => {
            news.addEventListener('scroll', done, { once: true });
            news.scrollTop = 999;
        })""")
        expect(page.locator("#card")).not_to_be_in_viewport(ratio=0.9)

    stop_clock(page)
    look_at_the_totals()
    table.say(8)
    expect(page.locator("#verdict-who")).to_be_in_viewport(ratio=1)
    page.clock.resume()
    expect(page.locator("#turn-name")).to_have_text("Your turn")
    expect(page.locator("#turn-name")).to_be_visible()
    look_at_the_totals()
    expect(page.locator("#turn-name")).to_be_in_viewport(ratio=1)


def test_a_result_from_before_an_undo_or_a_long_sleep_is_not_shown_as_new(serve, visit, monkeypatch):
    table = serve(deck=(8, 3))
    routes = []

    def prepare(page):
        own_clock(page)
        feel_buzzes(page)
        page.route_web_socket("**/live?*", lambda route: routes.append(route.connect_to_server()))

    page = visit(table.url, prepare=prepare)
    take_seat(page, "Sam")
    table.say(8)
    expect(page.locator("#last-cost")).to_be_visible()
    stop_clock(page)

    def sleep_through(*moves):
        routes[-1].on_message(lambda _: None)
        for move in moves:
            move()
        page.evaluate(f"buzzes.length = 0; {WAKE}")
        expect(page.locator("body")).to_have_attribute("data-contact", "live")
        expect(page.locator("#cards-left")).to_have_text(str(table.view.cards_left))
        assert page.locator("#verdict").is_hidden()
        assert page.evaluate("buzzes") == []

    sleep_through(lambda: table.say(3), lambda: table.type(Kind.UNDO))
    monkeypatch.setattr(news, "time", lambda: 0.0)
    sleep_through(lambda: table.play_until(50))


def test_a_phone_that_wakes_does_not_look_live_until_it_is_and_keeps_to_polling(serve, visit):
    table = serve(deck=(10,))
    page = visit(
        table.url,
        prepare=lambda page: (own_clock(page), page.add_init_script("WebSocket = class { close() {} }")),
    )
    stop_clock(page)  # so no WebSocket can time out
    at_once = page.evaluate(f"{WAKE}; [document.body.dataset.contact, ear.textContent]")
    assert at_once == ["waking", "Connecting…"]
    expect(page.locator("#ear")).to_have_text("Listening")
    value(page, 7).click()
    expect(page.locator("#hint")).to_have_text("Higher than 7")


@pytest.mark.parametrize(
    ("wake_lock", "warned"), [("undefined", True), ("{ request: async () => ({}) }", False)]
)
def test_a_seated_phone_is_kept_awake_or_told_that_it_is_not(serve, visit, wake_lock, warned):
    script = f"Object.defineProperty(navigator, 'wakeLock', {{ value: {wake_lock} }})"
    page = visit(serve().url, prepare=lambda page: page.add_init_script(script))
    take_seat(page, "Kim")
    page.locator("#open-seat").click()
    expect(page.locator("#seat").get_by_text("cannot keep your phone awake")).to_be_visible(visible=warned)


def test_a_social_tells_each_phone_what_it_means_for_its_owner(serve, visit):
    table = serve(players=("Sam", "Kim", "Pat", "Bo"), deck=(8, 8, 8, 8), social=True, dry=("Pat",))
    table.type(Kind.SKIP, name="Bo", detail=Detail.AWAY)
    for _ in range(3):
        table.say(8)
    told = {
        "Kim": "Social! You drink 1 sip",
        "Pat": "Social! You get 1 penalty point",
        "Bo": "Social! Not for you",
    }
    phones = {name: visit(table.url, prepare=feel_buzzes) for name in told}
    tv = visit(f"{table.url}?tv", TV)
    for name, phone in phones.items():
        take_seat(phone, name)
    table.say(8)
    for name, phone in phones.items():
        expect(phone.locator("#last-social")).to_have_text(told[name])
        expect(phone.locator("#last-social")).to_be_visible()
    assert phones["Bo"].evaluate("buzzes") == []
    expect(tv.locator("#last-social")).to_have_text("Social! A sip for all who drink")


def test_a_new_dealer_stands_out_until_their_first_card_is_turned(serve, visit):
    table = serve(deck=(8, 3), misses=1)
    pat, tv = visit(table.url, prepare=feel_buzzes), visit(f"{table.url}?tv", TV)
    table.say(2)
    table.type(Kind.HAND_DECK, name="Kim")
    take_seat(pat, "Sam")
    expect(tv.locator("#facts > div").first).to_have_text("New dealerKim")
    table.type(Kind.HAND_DECK, name="Sam")
    expect(pat.locator(".new-dealer #dealer")).to_have_text("You deal now")
    assert [400, 100, 400] in pat.evaluate("buzzes")
    table.type(Kind.REMATCH)
    table.type(Kind.YES)
    expect(tv.locator("#dealer-label")).to_have_text("Dealer")


def test_the_evenings_totals_keep_those_who_have_left(serve, visit):
    table = serve()
    table.play_until(0)
    kims = table.view.totals["Kim"]
    table.type(Kind.LEAVE, name="Kim")
    table.type(Kind.REMATCH)
    expect(visit(table.url).locator("#totals .gone")).to_have_text(f"Kimhas left\N{EN DASH}{kims}")


def test_a_real_dealer_is_asked_only_for_what_can_help(serve, visit):
    table = serve(real_deck=True)
    page = visit(table.url)
    table.say(7)
    table.show(Announcement(replies.NotCaught(), ("Sorry?",)))
    expect(page.locator("#call")).to_have_text("Again: higher or lower?")
    for _ in range(4):
        table.type(Kind.RIGHT)
        table.say(7)
    table.type(Kind.RIGHT)
    expect(page.locator("#said")).to_contain_text("five sevens")
    expect(page.locator("#said")).to_contain_text("higher or lower", ignore_case=True)
    expect(page.locator("#said")).not_to_contain_text("card again")


@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE, {"width": 568, "height": 320}, TV], ids=str)
def test_the_values_stay_on_their_keys(serve, visit, size):
    page = visit(serve().url, size, locale="da")
    assert page.evaluate(SPILLING) == []
    take_seat(page, "Kim")
    assert page.evaluate(SPILLING) == []
