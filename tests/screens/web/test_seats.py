"""A seat for each phone, the menu and the form, in real Chromium."""

import re

from playwright.sync_api import expect

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.language.intents import Kind
from tests.screens.web.table import TV, press, take_seat, value


def feel_buzzes(page):
    page.add_init_script("window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)")


def test_a_seated_phone_knows_its_turn_its_sips_and_its_seat(serve, visit):
    table = serve(deck=(8, 3, 5))
    page = visit(table.url, prepare=feel_buzzes)
    take_seat(page, "Pat")
    expect(page.locator("[data-rank]:enabled")).to_have_count(0)
    press(page, "Guess for Kim")
    value(page, 8).click()
    expect(page.locator("#turn-name")).to_have_text("Your turn")
    assert len(page.evaluate("buzzes")) == 1
    value(page, 13).click()
    value(page, 7).click()
    expect(page.locator("#last-cost")).to_have_text("You drink 4 sips")
    assert len(page.evaluate("buzzes")) == 2
    page.reload()
    expect(page.locator("#open-seat")).to_have_text("Pat 4 sips")
    expect(page.locator("#last-cost")).to_be_visible()
    expect(page.locator("[data-rank]:enabled")).to_have_count(0)
    page.locator("#open-seat").click()
    press(page, "Use this phone without a seat")
    expect(page.locator("[data-rank]:enabled")).to_have_count(13)


def test_a_latecomer_joins_and_a_real_dealer_answers_on_their_own_phone(serve, visit):
    table = serve(real_deck=True)
    sam, ida = visit(table.url), visit(table.url)
    take_seat(sam, "Sam")
    ida.locator("#open-seat").click()
    expect(ida.locator("#seat-names button").first).to_have_text("Samon another phone")
    ida.get_by_label("Your name").fill("Ida")
    press(ida, "Join in")
    expect(ida.locator("#open-seat")).to_have_text("Ida 0 sips")
    table.say(7)
    expect(ida.get_by_role("button", name="Right")).to_be_disabled()
    expect(ida.locator("#for-other")).to_have_text("Answer for Sam")
    expect(sam.locator("#turn h2")).to_have_text("The dealer answers Your turn")
    press(sam, "Right")
    expect(sam.locator("#last-cost")).to_have_text("You drink 5 sips")


def test_the_menu_runs_the_evening(serve, visit):
    table = serve(players=("Sam", "Kim", "Pat", "Bo"), deck=(8,))
    page, tv = visit(table.url), visit(f"{table.url}?tv", TV)
    press(page, "Menu")

    def for_player(name, action):
        page.locator("#roster").get_by_text(name, exact=True).click()
        press(page, action)

    for_player("Kim", "Sits out")
    expect(tv.locator("#totals .away")).to_contain_text("Kimsitting out")
    for_player("Kim", "Is back")
    expect(tv.locator("#totals .away")).to_have_count(0)
    for_player("Bo", "Make dealer")
    expect(tv.locator("#dealer")).to_have_text("Bo")
    for_player("Bo", "Doesn't drink")
    expect(tv.locator("#totals .tag")).to_have_text("Dry")
    table.say(8)
    expect(tv.locator("#last-cost")).to_have_text("Bo gets 5 penalty points")
    for_player("Bo", "Drinks")
    expect(tv.locator("#totals .tag")).to_have_count(0)
    page.locator("#roster").get_by_text("Pat").click()
    page.get_by_label("The name, spelled as it sounds").fill("Patt")
    press(page, "Save")
    page.locator("#menu").get_by_label("Lively").check()
    page.locator("#menu").get_by_label("Slow").check()
    table.wait_for_taps(lambda taps: len(taps) == 8)
    assert table.received[5].intent.spoken_as == "Patt"
    assert table.host.status.manner == Manner(Style.LIVELY, Pace.SLOW)

    table.play_until(cards_left=0)
    first_deck = table.view.totals
    table.type(Kind.REMATCH)
    expect(tv.locator("#evening")).to_have_text("Evening, 2 decks")
    expect(tv.locator("#totals em")).to_have_text([str(first_deck[name]) for name in table.view.totals])


def test_a_lower_cap_is_confirmed_and_the_menus_entries_end_with_their_game(serve, visit):
    table = serve(cap=5)
    table.say(7)
    page = visit(table.url)
    press(page, "Menu")
    page.locator("#set-cap input").fill("2")
    press(page, "Set cap")
    page.locator("#confirm-yes").click()
    expect(page.locator("#variants")).to_contain_text("Cap 2")
    press(page, "Menu")
    page.get_by_label("New player").fill("Ida")
    page.locator("#set-cap input").fill("6")
    press(page, "Set cap")
    expect(page.locator("#set-cap .error")).to_contain_text("The cap is 2")
    table.type(Kind.REMATCH)
    table.type(Kind.YES)
    press(page, "Menu")
    expect(page.locator("#set-cap .error")).to_be_empty()
    expect(page.get_by_label("New player")).to_have_value("")


def test_a_newcomer_or_a_cap_after_the_last_card_leaves_the_result(serve, visit):
    table = serve()
    table.play_until(cards_left=0)
    page = visit(table.url, TV)
    before = page.locator("#news").inner_text()
    table.type(Kind.JOIN, name="Ida")
    table.type(Kind.CAP, amount=1)
    expect(page.locator("#set-cap input")).to_have_attribute("placeholder", "1")
    assert page.locator("#news").inner_text() == before


def test_the_form_follows_its_choices_and_outlasts_back_and_reload(serve, visit):
    table = serve()
    page = visit(table.url)
    form = page.locator("#setup")

    def open_form():
        press(page, "Menu")
        press(page, "New game")

    open_form()
    page.locator("[name=points]").check()
    assert not re.search(r"\bsips\b|dealer drinks", form.inner_text(), re.IGNORECASE)
    page.get_by_label("Dansk").check()
    expect(form.locator("[name=preset]:checked")).to_have_value("danish")
    page.locator("#cap input").fill("3")
    page.get_by_label("English").check()
    expect(form.locator("[name=preset]:checked")).to_have_value("danish")
    page.get_by_label("Player 4").fill("Smith, Jo")
    for leave_and_return in (
        page.reload,
        lambda: (page.go_back(), open_form()),
        lambda: (press(page, "Back"), open_form()),
    ):
        leave_and_return()
        expect(page.get_by_label("Player 4")).to_have_value("Smith, Jo")
        expect(page.locator("#cap input")).to_have_value("3")
        expect(page.locator("[name=points]")).to_be_checked()
    table.type(Kind.REMATCH)
    table.type(Kind.YES)
    expect(page.locator("#announcer")).to_have_text(table.host.status.last_said)
    press(page, "Start the game")
    expect(form.locator(".error")).to_contain_text("Player 4: A name cannot hold a comma")
    expect(page.get_by_label("Player 4")).to_be_focused()
    page.get_by_label("Player 4").fill("")
    page.get_by_label("Player 4").evaluate("""input => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "Ida, Bo");
        input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.get_by_label("Player 5")).to_have_value("Bo")
    press(page, "Start the game")
    expect(page.locator("#totals bdi")).to_have_text(["Sam", "Kim", "Pat", "Ida", "Bo"])
    table.type(Kind.LEAVE, name="Bo")
    expect(page.locator("#totals .gone")).to_have_count(1)
    open_form()
    expect(page.get_by_label("Player 5")).to_have_value("")
