"""A seat for each phone, and the menu, in real Chromium."""

from playwright.sync_api import expect

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.language.intents import Detail, Kind
from tests.screens.web.table import TV, feel_buzzes, give_name, press, take_seat, value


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


def test_two_tabs_in_one_browser_share_one_seat(serve, visit):
    table = serve()
    one = visit(table.url)
    other = visit(table.url, beside=one)
    take_seat(one, "Kim")
    expect(other.locator("#seat-name")).to_have_text("Kim")
    take_seat(other, "Pat")
    expect(one.locator("#seat-name")).to_have_text("Pat")
    one.locator("#open-seat").click()
    press(one, "Use this phone without a seat")
    table.say(7)
    for tab in (one, other):
        expect(tab.locator("#hint, #last-cost").first).not_to_be_empty()
        tab.reload()
        expect(tab.locator("#seat-name")).to_have_text("Take a seat")


def test_adding_a_player_who_sits_out_brings_them_back(serve, visit):
    table = serve(players=("Sam", "Kim"))
    table.type(Kind.SKIP, name="Kim", detail=Detail.AWAY)
    page = visit(table.url)
    press(page, "Add a player")
    page.get_by_label("New player").fill("kim")
    press(page, "Add")
    expect(page.locator("#turn-name")).to_have_text("Kim")
    assert table.view.away == ()


def test_a_latecomer_who_was_at_the_table_already_leaves_no_ghost(serve, visit):
    table = serve()
    page = visit(table.url)
    give_name(page, "Patricia")
    expect(page.locator("#seat-name")).to_have_text("Patricia")
    give_name(page, "pat")
    expect(page.locator("#seat-name")).to_have_text("Pat")
    expect(page.locator("#totals bdi")).to_have_text(["Sam", "Kim", "Pat"])


def test_the_table_renames_moves_and_penalizes_and_a_phone_follows_its_owner(serve, visit):
    table = serve()
    page = visit(table.url)
    take_seat(page, "Kim")
    give_name(page, "Kimberly")
    expect(page.locator("#open-seat")).to_have_text("Kimberly 0 sips")
    press(page, "Menu")
    page.locator("#roster").get_by_text("Kimberly").click()
    page.get_by_label("New name").fill("pat")
    press(page, "Rename")
    expect(page.locator("#rename .error")).to_have_text("The name Pat is taken.")
    page.get_by_label("New name").fill("Kimmy")
    press(page, "Rename")
    page.locator("#roster").get_by_text("Kimmy").click()
    page.get_by_label("Sits after").select_option("Pat")
    press(page, "Move")
    expect(page.locator("#roster bdi")).to_have_text(["Sam", "Pat", "Kimmy"])
    page.locator("#roster").get_by_text("Kimmy").click()
    page.get_by_label("Penalty").fill("2")
    press(page, "Give")
    press(page, "Yes")
    expect(page.locator("#open-seat")).to_have_text("Kimmy 2 sips")
    press(page, "Undo")
    expect(page.locator("#open-seat")).to_have_text("Kimmy 0 sips")
    with table.phone() as phone:
        assert phone.rows == ["Sam", "Pat", "Kimmy"]


def test_a_real_dealer_takes_back_an_answer_and_the_guess_stands(serve, visit):
    table = serve(real_deck=True)
    sam = visit(table.url)
    take_seat(sam, "Sam")
    table.say(7)
    press(sam, "Higher")
    press(sam, "Take back the answer")
    expect(sam.locator("#hint")).to_have_text("Kim guessed 7")
    press(sam, "Lower")
    expect(sam.locator("#hint")).to_have_text("Lower than 7")
    table.say(4)
    value(sam, 2).click()
    press(sam, "Take back the answer")
    expect(sam.locator("#cards-left")).to_have_text("52")
    value(sam, 3).click()
    expect(sam.locator("#last-cost")).to_have_text("Kim drinks 1 sip")
