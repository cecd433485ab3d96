"""The awards, the records and the evening's picture, in real Chromium."""

import struct

from playwright.sync_api import expect

from ftd_voice.language.catalog import read_part
from ftd_voice.language.intents import Kind
from tests.screens.web.table import TV, open_form, playing, press

GAME = ("--lang", "en", "--players", "Sam,Kim,Pat", "--deck", "K")
PAINTED = """window.painted = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        painted.push(text);
        fillText.call(this, text, ...place);
    };"""


def test_a_deck_ends_with_its_awards_and_their_turns_and_the_menu_has_the_records(serve, visit):
    table = serve()
    table.play_until(0)
    table.type(Kind.PENALTY, name="Kim", amount=3)
    table.type(Kind.YES)
    page = visit(table.url, TV)
    awards = table.view.awards
    assert len(awards) == 3
    expect(page.locator("#awards bdi")).to_have_text([award.player for award in awards])
    for award, item in zip(awards, page.locator("#awards li").all(), strict=True):
        expect(item.locator("b")).to_contain_text(str(award.amount))
        expect(item.locator("small")).to_contain_text(
            f"Card {award.turn.number}: {award.turn.player} guessed 7"
        )
        expect(item.locator(".card")).to_have_text(read_part("en", "page")["faces"][award.turn.card - 1])
    press(page, "Menu")
    expect(page.locator("#menu .records bdi")).to_have_text(
        [each.player for each in table.host.status.records]
    )


def test_the_evening_stays_on_the_page_and_its_picture_is_saved_after_the_program_has_left(visit):
    with playing(*GAME) as (game, url):
        page = visit(url, prepare=lambda page: page.add_init_script(PAINTED))
        game.type("ace")
        game.type("two")
        press(page, "Menu")
        press(page, "End the evening")
        press(page, "Yes")
        assert game.wait() == 0
    expect(page.locator("#result")).to_have_text("Thanks for tonight!")
    expect(page.locator("#awards li")).to_have_text("KWidest missKim11 offCard 1: Kim guessed ace, then 2")
    press(page, "The evening's picture")
    expect(page.locator("#picture")).to_be_visible()
    page.locator("#evening-picture").evaluate("image => image.decode()")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the picture").click()
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (1080,))
    assert {"WIDEST MISS", "Kim", "11 off", "11 sips", "Pat"} <= set(page.evaluate("painted"))
    expect(page.locator("#offline")).to_be_hidden()


def test_a_new_table_starts_a_new_evening(visit):
    with playing(*GAME) as (game, url):
        page = visit(url)
        game.type("king")
        expect(page.locator("#cards-left")).to_have_text("51")
        open_form(page)
        page.get_by_label("New evening").check()
        press(page, "Start the game")
        expect(page.locator("#confirm")).to_contain_text("Tonight's totals are forgotten")
        page.locator("#confirm-yes").click()
        expect(page.locator("#cards-left")).to_have_text("52")
        expect(page.locator("#evening")).to_be_hidden()
