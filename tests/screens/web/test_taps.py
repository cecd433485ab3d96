"""One question, one answer. The pages' clocks are stopped, so each tap lands exactly as late as it says."""

import random

import pytest
from playwright.sync_api import expect

from ftd_voice.language.intents import Kind
from tests.screens.web.table import TV, own_clock, press, spot, stop_clock, take_seat, value

READING_MS = 800


def still_page(visit, table, **options):
    page = visit(table.url, prepare=own_clock, **options)
    stop_clock(page)
    return page


def taps_so_far(page, table):
    """Repeat follows the page's earlier taps on the same socket, so those have all arrived with it."""
    page.clock.resume()
    press(page, "Repeat")
    table.wait_for_taps(lambda taps: Kind.REPEAT in taps)
    return [tap for tap in table.taps if tap is not Kind.REPEAT]


def test_four_seated_phones_and_a_tv_play_a_deck_and_late_taps_play_nothing(serve, visit):
    names = ("Ola", "Kari", "Per", "Lotte")
    table = serve(players=names, seed=3)
    tv = visit(f"{table.url}?tv", TV, own_clock)
    phones = {name: visit(table.url, prepare=own_clock) for name in names}
    for name, phone in phones.items():
        take_seat(phone, name)
    for phone in phones.values():
        stop_clock(phone)
    places = {rank: spot(value(phones["Ola"], rank)) for rank in range(1, 14)}
    strays = [*places.values(), spot(phones["Ola"].locator("#undo"))]
    chance, meant = random.Random(1), []

    def shows_the_move(page):
        expect(page.locator("#cards-left")).to_have_text(str(table.view.cards_left))
        if table.view.hint:
            expect(page.locator("#hint")).to_be_visible()

    while table.view.cards_left:
        phone = phones[table.view.guesser]
        meant.append(chance.choice(sorted(table.view.fitting)))
        phone.clock.run_for(READING_MS)
        phone.touchscreen.tap(*places[meant[-1]])
        table.wait_for_taps(lambda taps: taps == meant)
        # The one phone whose values are open is where a late tap could do harm.
        late = phones[table.view.guesser] if table.view.guesser else phone
        shows_the_move(late)
        late.clock.run_for(chance.randrange(200, 701))
        late.touchscreen.tap(*chance.choice(strays))
        shows_the_move(tv)

    for name, phone in phones.items():
        shows_the_move(phone)
        phone.clock.resume()
        phone.clock.fast_forward(4000)
        expect(phone.locator("#seat-total")).to_contain_text(f"{table.view.totals[name]} sip")
    for page in (tv, *phones.values()):
        expect(page.locator("#result")).to_contain_text(f"drank most: {max(table.view.totals.values())} sips")
    assert table.taps == meant


@pytest.mark.parametrize("late_ms", [0, 200, 790])
def test_a_tap_together_with_a_spoken_guess_plays_one(serve, visit, late_ms):
    table = serve(deck=(10,))
    page = still_page(visit, table)
    table.say(7)
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    page.clock.run_for(late_ms)
    page.touchscreen.tap(*spot(value(page, 9)))
    page.clock.run_for(READING_MS - late_ms)
    page.touchscreen.tap(*spot(value(page, 10)))
    assert taps_so_far(page, table) == [10]


def test_two_phones_that_undo_take_back_one_guess(serve, visit):
    table = serve(deck=(4, 5))
    table.say(4)
    table.say(5)
    one, other = still_page(visit, table), still_page(visit, table)
    one.touchscreen.tap(*spot(one.locator("#undo")))
    expect(other.locator("#cards-left")).to_have_text("51")
    other.clock.run_for(600)
    other.touchscreen.tap(*spot(other.locator("#undo")))
    assert taps_so_far(other, table) == [Kind.UNDO]


def test_enter_twice_and_a_press_that_began_too_early_play_nothing_more(serve, visit):
    table = serve(deck=(10,))
    page = still_page(visit, table, size=TV)
    value(page, 7).press("Enter")
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    page.clock.run_for(600)
    page.keyboard.press("Enter")
    page.mouse.move(*spot(value(page, 9)))
    page.mouse.down()
    page.clock.run_for(READING_MS)
    page.mouse.up()
    assert taps_so_far(page, table) == [7]


def test_no_number_of_taps_in_one_place_wipes_the_result(serve, visit):
    table = serve()
    table.play_until(cards_left=0)
    page = visit(table.url, prepare=own_clock)
    place = spot(page.get_by_role("button", name="Rematch"))  # once the last card has left the stage
    stop_clock(page)
    for _ in range(3):
        page.touchscreen.tap(*place)
        page.clock.run_for(READING_MS)
    press(page, "Cancel")
    page.clock.resume()
    press(page, "Rematch")
    assert table.taps == []
    page.locator("#confirm-yes").click()
    expect(page.locator("#cards-left")).to_have_text("52")
    assert table.taps == [Kind.REMATCH]


def test_a_slow_second_tap_on_remove_removes_nobody_else(serve, visit):
    table = serve(players=("Sam", "Kim", "Pat", "Bo"))
    page = visit(table.url)
    press(page, "Menu")
    rows = [spot(page.get_by_label(f"Remove: {name}")) for name in ("Pat", "Bo")]
    press(page, "Remove: Pat")
    expect(page.locator("#confirm")).to_contain_text("Remove Pat from the game?")
    expect(page.locator("#confirm-yes")).to_be_enabled()
    page.touchscreen.tap(*rows[0])
    press(page, "Remove")
    expect(page.locator("#roster")).to_contain_text("has left")
    assert [spot(page.get_by_label(f"Remove: {name}")) for name in ("Pat", "Bo")] == rows
    expect(page.get_by_label("Remove: Pat")).to_be_disabled()
    assert table.view.players == ("Sam", "Kim", "Bo")
