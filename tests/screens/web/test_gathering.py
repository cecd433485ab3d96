"""A guest's first minute, and the host's form, in real Chromium."""

import re

from playwright.sync_api import expect

from ftd_voice.language.intents import Detail, Kind
from tests.screens.web.table import TV, give_name, open_form, press


def test_guests_are_asked_who_they_are_and_the_host_puts_them_in_order(serve, visit):
    table = serve(players=None, lan=True)
    host, tv = visit(table.local_url, TV), visit(f"{table.url}?tv", TV)
    kim, pat = visit(table.url), visit(table.url)
    expect(kim.get_by_role("heading", name="Who are you?")).to_be_visible()
    expect(kim.locator("#setup")).to_be_hidden()
    host.get_by_label("Player 1").fill("Sam")
    host.get_by_label("Player 2").fill("Kim")
    press(kim, "Kim")
    expect(kim.locator("#lobby-title")).to_have_text("You're in, Kim")
    give_name(pat, "kim")
    expect(pat.locator("#take-seat .error")).to_contain_text("Kim is already playing")
    for typed in ("Pta", "Pat"):
        give_name(pat, typed)
        expect(pat.locator("#lobby-title")).to_have_text(f"You're in, {typed}")
        expect(host.get_by_label("Player 3")).to_have_value(typed)
    expect(tv.locator("#gathered li")).to_have_text(["Sam", "Kim", "Pat"])
    press(host, "Move up: Pat")
    press(host, "Start the game")
    expect(pat.locator("#turn-name")).to_have_text("Your turn")
    expect(kim.locator("#turn-name")).to_have_text("Pat")
    assert table.view.players == ("Sam", "Pat", "Kim")


def test_a_guest_follows_the_hosts_spelling_and_is_asked_again_if_cleared(serve, visit):
    table = serve(players=None, lan=True)
    host, kim, pat = visit(table.local_url, TV), visit(table.url), visit(table.url)
    for place, (phone, name) in enumerate([(kim, "kimm"), (pat, "Pat")], 1):
        give_name(phone, name)
        expect(host.get_by_label(f"Player {place}")).to_have_value(name)
    host.get_by_label("Player 1").fill("Kim")
    expect(kim.locator("#lobby-title")).to_have_text("You're in, Kim")
    host.get_by_label("Dry: Pat").check()
    host.get_by_label("Player 2").fill("")
    expect(pat.locator("#lobby-title")).to_have_text("Who are you?")
    host.get_by_label("Player 2").fill("Bo")
    expect(host.get_by_label("Dry: Bo")).not_to_be_checked()
    press(host, "Start the game")
    expect(kim.locator("#open-seat")).to_have_text("Kim 0 sips")
    expect(pat.locator("#seat-name")).to_have_text("Take a seat")


def test_a_guest_who_joins_does_not_disturb_the_host_and_any_start_is_of_the_one_form(serve, visit):
    table = serve(players=None, lan=True)
    host, guest = visit(table.local_url, TV), visit(table.url)
    host.get_by_label("Blind").check()
    host.get_by_label("Player 1").focus()
    give_name(guest, "Ida")
    expect(host.get_by_label("Player 1")).to_have_value("Ida")
    host.keyboard.type("Sam")
    expect(guest.locator("#gathered li")).to_have_text(["Ida", "Sam"])
    guest.locator("#lobby-setup").click()
    press(guest, "Start the game")
    expect(host.locator("#totals bdi")).to_have_text(["Ida", "Sam"])
    assert table.view.rules.blind


def test_the_form_outlasts_back_and_reload_and_takes_in_what_happened_meanwhile(serve, visit):
    table = serve()
    page = visit(table.url)
    form = page.locator("#setup")
    open_form(page)
    page.locator("[name=points]").check()
    expect(form).not_to_contain_text(re.compile(r"\bsips\b|dealer drinks", re.I), use_inner_text=True)
    page.locator("[name=points]").uncheck()
    page.get_by_role("radio", name="Dansk").check()
    expect(form.locator("[name=preset]:checked")).to_have_value("danish")
    press(page, "Use the suggested cap of 3")
    page.get_by_label("Player 4").fill("Smith, Jo")
    expect(page.get_by_label("Dry: Smith, Jo")).to_be_visible()
    for leave_and_return in (page.reload, lambda: (page.go_back(), open_form(page))):
        leave_and_return()
        expect(page.get_by_label("Player 4")).to_have_value("Smith, Jo")
        expect(page.locator("#cap input")).to_have_value("3")
    press(page, "Back")
    table.type(Kind.JOIN, name="Eve")
    table.type(Kind.VARIANT, name="Eve", detail=Detail.DRY)
    table.type(Kind.SKIP, name="Pat", detail=Detail.AWAY)
    open_form(page)
    expect(page.get_by_label("Dry: Eve")).to_be_checked()
    expect(page.get_by_label("Sits out: Pat")).to_be_checked()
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
    expect(page.locator("#totals bdi")).to_have_text(["Sam", "Kim", "Pat", "Ida", "Bo", "Eve"])
