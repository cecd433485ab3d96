"""What the room sees, in real Chromium, with the test speaking for the microphone."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.language.intents import Kind
from ftd_voice.screens.screen import Level, Loading
from tests.screens.web.table import PHONE, TV, own_clock, press, stop_clock, value

LONG_NAMES = tuple(f"{letter}aximiliane Wilhelmine von Hohenzollerns" for letter in "BDFGHKMW")
MANY_NAMES = tuple(f"Player {number}" for number in range(30))

MISPLACED = """() => [...document.querySelectorAll('button, #turn, #card, #verdict, #lines, #chart')]
    .filter(node => node.checkVisibility())
    .filter(node => {
        const box = node.getBoundingClientRect();
        const tiny = node.tagName === 'BUTTON' && Math.min(box.width, box.height) < 44;
        const scrolls = innerWidth < innerHeight && node.closest('#summary');
        const below = box.bottom > innerHeight && !scrolls;
        return tiny || box.left < 0 || box.top < 0 || box.right > innerWidth || below;
    })
    .map(node => node.id || node.textContent)"""
CUT = """() => [...document.querySelectorAll('html, main, #news, #standings, .fits, #totals li')]
    .filter(node => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 2)
    .map(node => node.id || node.tagName)"""
SMALL_PRINT = """() => [...document.querySelectorAll('body :not(.card *, .unseen)')]
    .filter(node => node.checkVisibility() && !node.children.length && node.textContent)
    .filter(node => parseFloat(getComputedStyle(node).fontSize) < 12)
    .map(node => node.textContent)"""
MOVING = "() => document.getAnimations().map(animation => animation.effect.target.id)"


def test_the_card_lies_face_down_turns_over_and_moves_to_the_last_turn(serve, visit):
    table = serve(players=("Ola", "Kari", "Per"), language="no", deck=(8, 3))
    tv = visit(f"{table.url}?tv", TV, own_clock)
    stop_clock(tv)
    expect(tv.locator("#card")).to_be_empty()
    table.say(8)
    expect(tv.locator("#card .middle")).to_have_text("8")
    expect(tv.locator("#verdict")).to_have_text("Kari traff på første! Ola drikker 5 slurker")
    expect(tv.locator("#next")).to_have_text("Neste Per")
    expect(tv.locator("#last")).to_be_hidden()
    table.say(8)
    expect(tv.locator("#hint")).to_have_text("Under 8")
    expect(tv.locator("#card")).to_be_empty()
    expect(tv.locator("#verdict")).to_be_hidden()
    expect(tv.locator("#last figcaption")).to_have_text("Forrige tur Ola drikker 5 slurker")
    assert tv.locator("#last-card").bounding_box()["width"] < tv.locator("#card").bounding_box()["width"] / 3
    table.say(3)
    expect(tv.locator("#verdict")).to_be_visible()
    tv.clock.run_for(4500)
    expect(tv.get_by_role("img", name="Siste kort: 3")).to_be_visible()
    table.type(Kind.UNDO)
    expect(tv.locator("#cards-left")).to_have_text("51")
    expect(tv.locator("#verdict")).to_be_hidden()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(serve, visit, motion, moves):
    table = serve(deck=(8, 3))
    page = visit(table.url, TV, own_clock, motion)
    stop_clock(page)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.say(8)
    expect(page.locator("#card .middle")).to_have_text("8")
    assert ("card" in page.evaluate(MOVING)) == moves
    table.say(8)
    expect(page.locator("#hint")).to_be_visible()
    assert ("last-card" in page.evaluate(MOVING)) == moves


def test_the_room_sees_read_backs_calls_not_caught_its_noise_and_the_loading(serve, visit):
    table = serve(deck=(9,))
    page = visit(table.url)
    place = value(page, 9).bounding_box()
    table.show(loading=Loading("Downloading.", 0.25), level=Level(-30, -55))
    expect(page.get_by_role("progressbar", name="Downloading.")).to_have_attribute("value", "0.25")
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "64")
    expect(page.locator("#ear")).to_have_text("Listening")
    assert value(page, 9).bounding_box() == place
    table.show(Announcement(replies.NotCaught(), ("Sorry?",)), loading=None, level=Level(-15, -20, True))
    expect(page.locator("#call")).to_have_text("Not caught. Again?")
    expect(page.locator("#ear")).to_have_text("Too loud")
    expect(page.locator("#loading")).to_be_hidden()
    table.say(9, sure=False)
    expect(page.locator("#call")).to_have_text("Did you say 9?")
    expect(page.locator("#heard")).to_have_text("Heard “9”, not sure")
    assert value(page, 9).bounding_box() == place
    press(page, "Yes")
    expect(page.get_by_role("img", name="Last card: 9")).to_be_visible()


def test_a_real_dealers_refusal_is_whole_and_goes_with_the_next_answer(serve, visit):
    table = serve(real_deck=True, language="no")
    page = visit(table.url, locale="nb-NO")
    value(page, 13).click()
    press(page, "Over")
    expect(page.locator("#lines")).to_have_class(re.compile("refused"))
    expect(page.locator("#said")).to_have_text(table.host.status.last_said)
    assert "lines" not in page.evaluate(CUT)
    press(page, "Under")
    expect(page.locator("#hint")).to_have_text("Under konge")
    expect(page.locator("#said")).to_be_empty()
    value(page, 5).click()
    expect(value(page, 5)).to_be_disabled()
    expect(page.locator("#turn h2")).to_have_text("Dealeren svarer Sam")
    table.say(9, sure=False)
    expect(page.locator("#answers button")).to_have_text(["Ja", "Nei"])
    expect(page.locator("#turn h2")).to_have_text("Dealeren svarer Sam")


@pytest.mark.parametrize("names", [LONG_NAMES, MANY_NAMES], ids=["long", "many"])
def test_any_table_fits_every_screen(serve, visit, names):
    table = serve(players=names, language="da", cap=3, sprint=True, lan=True)
    wide = [visit(table.url + view, TV, own_clock, locale="da") for view in ("", "?tv")]
    phone = visit(table.url, PHONE, own_clock, locale="da")

    def check(selector):
        for page in (*wide, phone):
            expect(page.locator(selector).first).to_be_visible()
            assert page.evaluate(MISPLACED) == []
            assert page.evaluate(SMALL_PRINT) == []
        assert [page.evaluate(CUT) for page in wide] == [[], []]
        assert set(phone.evaluate(CUT)) <= {"news", "lines"}
        expect(phone.locator("#news")).to_have_class(re.compile("more"))

    check("#turn")
    table.play_until(cards_left=4)
    table.say(7, sure=False)
    check("#call .asks")
    table.play_until(cards_left=0)
    check("#chart text")
    for page in (*wide, phone):
        expect(page.locator("#chart polyline")).to_have_count(len(names))
        labels = page.locator("#chart g text")
        boxes = sorted((label.bounding_box() for label in labels.all()), key=lambda box: box["y"])
        assert len(boxes) > 3
        assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))
    for page in (wide[0], phone):
        press(page, "Nyt spil")
        expect(page.get_by_role("button", name="Start spillet")).to_be_in_viewport(ratio=1)


def test_the_tv_view_has_no_buttons_and_shows_the_code_while_people_gather(serve, visit):
    table = serve(lan=True)
    tv = visit(table.url, TV)
    tv.get_by_role("link", name="TV view").click()
    expect(tv.locator("body")).to_have_class(re.compile(r"\btv\b"))
    code = tv.locator("#corner-code img")
    expect(code).to_be_visible()
    code.evaluate("image => image.decode()")
    table.say(7)
    table.say(9, sure=False)
    expect(code).to_be_hidden()
    expect(tv.locator("button:visible:not([inert] *)")).to_have_count(0)
    tv.mouse.move(500, 500)
    tv.get_by_role("link", name="Show the buttons").click()
    expect(tv.get_by_role("button", name="Undo")).to_be_visible()
    expect(visit(serve().url, TV).locator("#corner-code")).to_be_hidden()


def test_a_real_decks_last_answer_can_be_taken_back_from_the_ending(serve, visit):
    table = serve(real_deck=True)
    for rank in [*range(1, 14)] * 4:
        table.type(Kind.GUESS, rank=rank)
        table.type(Kind.RIGHT)
    page = visit(table.url, locale="nb")
    expect(page.locator("#answers button")).to_have_text(["Ta tilbake svaret", "Omkamp", "Nytt spill"])
    assert page.locator("#answers button").evaluate_all(
        "all => all.every(b => b.scrollWidth <= b.clientWidth)"
    )
    press(page, "Ta tilbake svaret")
    expect(page.locator("#hint")).to_have_text("Pat gjettet konge")


def test_a_warm_up_is_started_shown_and_stopped(serve, visit):
    page = visit(serve().url)
    press(page, "Menu")
    page.locator("#roster").get_by_text("Pat").click()
    press(page, "Learn the voice")
    expect(page.locator("#turn h2")).to_have_text("Warm-up Pat")
    expect(page.locator("#call")).to_contain_text("Say ")
    press(page, "Stop")
    expect(page.locator("#turn h2")).to_have_text("First guess Kim")
