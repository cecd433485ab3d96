"""Each phone in its owner's language, in real Chromium."""

import pytest
from playwright.sync_api import expect

from ftd_voice.language.intents import Kind
from ftd_voice.screens.screen import Loading
from tests.screens.web.table import TV, press


@pytest.mark.parametrize(
    ("locale", "code"), [("nb-NO", "no"), ("nn", "no"), ("en-US", "en"), ("fi-FI", "da")]
)
def test_a_phone_reads_its_browsers_language_or_else_the_tables(serve, visit, locale, code):
    expect(visit(serve(language="da").url, locale=locale).locator("html")).to_have_attribute("lang", code)


def test_the_dealers_lines_are_worded_for_each_phone_and_a_choice_is_kept(serve, visit):
    table = serve(language="no", deck=(10,))
    page, tv = visit(table.url), visit(f"{table.url}?tv", TV)
    table.say(7)
    table.type(Kind.CARDS_LEFT)
    table.type(Kind.REPEAT)
    table.show(loading=Loading("Laster ned."))
    expect(page.locator("#loading")).to_contain_text("The dealer is getting ready.")
    expect(page.locator("#hint")).to_have_text("Higher than 7")
    expect(page.locator("#said")).to_contain_text("ifty-two cards")
    expect(tv.locator("#said")).to_have_text(table.host.status.last_said)
    press(page, "Menu")
    page.locator("#menu").get_by_label("Language on this screen").select_option("Dansk")
    expect(page.locator("#hint")).to_have_text("Højere end 7")
    page.reload()
    expect(page.locator("#said")).to_contain_text("halvtreds")
    expect(tv.locator("#hint")).to_have_text("Over 7")
