"""The ordinary page's part in the table phone, in real Chromium."""

from dataclasses import replace

from playwright.sync_api import expect

from ftd_voice.screens.screen import EarState, PhoneState, TablePhone, UsePhone
from tests.screens.web.table import TV, press

LINK = "https://127.0.0.1:1/never-opened/"


def test_the_menu_asks_for_a_table_phone_and_every_screen_tells_of_its_loss(serve, visit):
    table = serve()
    page, tv = visit(table.url), visit(f"{table.url}?tv", TV)
    press(page, "Menu")
    expect(page.get_by_role("button", name="Table phone")).to_be_hidden()
    table.show(phone=TablePhone())
    press(page, "Table phone")
    expect(page.get_by_label("No table phone")).to_be_checked()
    page.get_by_role("radio", name="Microphone", exact=True).check()
    table.wait_for_taps(lambda _: table.received == [UsePhone(microphone=True, speaker=False)])

    phone = TablePhone(PhoneState.AWAITED, LINK, microphone=True, speaker=False)
    table.show(phone=phone)
    expect(page.get_by_role("link", name="Use this phone")).to_have_attribute("href", LINK)
    for way in (page.locator("#phone-way"), tv.locator("#phone-invite")):
        expect(way).to_be_visible()
        way.locator("img").evaluate("image => image.decode()")
        warning = way.get_by_text("The browser will warn")
        assert warning.bounding_box()["y"] < way.locator("img").bounding_box()["y"]

    table.show(phone=replace(phone, state=PhoneState.CONNECTED))
    expect(tv.locator("#phone-invite")).to_be_hidden()
    for ear, more in ((EarState.LOST, ""), (EarState.LISTENING, " The computer has stepped in.")):
        table.show(phone=replace(phone, state=PhoneState.LOST), ear=ear)
        for screen in (page, tv):
            expect(screen.locator("#phone-lost")).to_have_text(f"The table phone is lost.{more}")
    table.show(phone=replace(phone, state=PhoneState.CONNECTED))
    expect(tv.locator("#phone-lost")).to_be_hidden()
