"""The real command, played from real Chromium."""

import re
import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.screens.web.table import TV, own_clock, playing, press, take_seat, value

GAME = ("--lang", "en", "--players", "Sam,Kim,Pat")


def moves(game):
    """The guesses played so far. The question is answered after all that came before it."""
    game.type("how many tens are left")
    game.wait_for("count")
    return [(event["event"], event["guess"]) for event in game.events if event["event"] in ("hint", "reveal")]


def test_a_whole_deck_by_taps_on_two_pages_in_step(visit):
    with playing(*GAME, "--seed", 5) as (game, url):
        pages = [visit(url, prepare=own_clock), visit(url, TV, own_clock)]
        assert url.startswith("http://127.0.0.1:")
        assert pages[0].eval_on_selector_all("[data-rank]", "all => all.map(one => +one.dataset.rank)") == [
            *range(1, 14)
        ]
        shown, taps = [], 0
        while len(shown) < 52:
            page = pages[taps // 20 % 2]
            page.clock.fast_forward(800)
            value(page, taps * 5 % 13 + 1).click()
            taps += 1
            event = game.wait_for("hint", "reveal")
            shown += [event["card"]] if event["event"] == "reveal" else []
            for each in pages:
                expect(each.locator("#said")).to_contain_text(event["say"])
            if len(shown) == 30:
                for each in pages:
                    used = each.eval_on_selector_all(
                        "[data-rank]", "all => all.map(one => one.querySelectorAll('.used').length)"
                    )
                    assert used == [shown.count(rank) for rank in range(1, 14)]
        totals = game.wait_for("end")["totals"]
        for page in pages:
            expect(page.locator("#chart polyline")).to_have_count(3)
            expect(page.locator("#result")).to_contain_text(f"drank most: {max(totals.values())} sips")
            names, amounts = (page.locator(f"#totals {part}").all_inner_texts() for part in ("bdi", "b"))
            assert dict(zip(names, map(int, amounts), strict=True)) == totals

        press(pages[0], "Undo")
        expect(pages[1].locator("#cards-left")).to_have_text("1")
        value(pages[1], shown[-1]).click()
        press(pages[0], "Rematch")
        pages[0].locator("#confirm-yes").click()
        expect(pages[1].locator("#cards-left")).to_have_text("52")


def test_a_double_tap_plays_one_guess_and_a_dimmed_value_still_plays(visit):
    with playing(*GAME, "--deck", "10,K") as (game, url):
        page = visit(url)
        value(page, 7).dblclick()
        expect(page.locator("#hint")).to_have_text("Higher than 7")
        assert page.eval_on_selector_all(".dimmed", "all => all.map(one => +one.dataset.rank)") == [
            *range(1, 8)
        ]
        assert moves(game) == [("hint", 7)]

        expect(value(page, 3)).to_be_enabled()
        value(page, 3).evaluate("button => { button.click(); button.click(); }")
        expect(page.locator("#last-cost")).to_have_text("Kim drinks 7 sips")
        assert moves(game) == [("hint", 7), ("reveal", 3)]


def test_a_finger_that_came_down_before_another_guess_plays_nothing(visit):
    with playing(*GAME, "--deck", "10") as (game, url):
        page = visit(url)
        value(page, 9).click(trial=True)
        value(page, 9).hover()
        page.mouse.down()
        game.type("seven")
        expect(page.locator("#hint")).to_have_text("Higher than 7")
        page.mouse.up()
        value(page, 10).click()
        game.wait_for("reveal")
        assert moves(game) == [("hint", 7), ("reveal", 10)]


def test_a_page_and_its_seat_come_back_after_a_restart_and_taps_made_meanwhile_are_lost(visit):
    with playing(*GAME, "--deck", "10") as (game, url):
        page = visit(url)
        take_seat(page, "Kim")
        value(page, 7).click()
        game.wait_for("hint")
    expect(page.locator("#offline")).to_be_visible()
    value(page, 9).click()
    with playing("--resume") as (game, same_url):
        assert same_url == url
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator("#hint")).to_have_text("Higher than 7")
        expect(page.locator("#turn-name")).to_have_text("Your turn")
        value(page, 10).click()
        game.wait_for("reveal")
        assert moves(game) == [("reveal", 10)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_tap_made_while_the_program_hangs_is_not_played_when_it_wakes(visit):
    with playing(*GAME, "--deck", "10") as (game, url):
        page = visit(url)
        expect(value(page, 7)).to_be_enabled()
        game.process.send_signal(signal.SIGSTOP)
        value(page, 7).click()
        expect(page.locator("#offline")).to_be_visible()
        game.process.send_signal(signal.SIGCONT)
        expect(page.locator("#offline")).to_be_hidden()
        value(page, 9).click()
        game.wait_for("hint", "reveal")
        assert moves(game) == [("hint", 9)]


def test_a_game_is_set_up_changed_and_replaced_from_the_page(visit):
    with playing("--lang", "en") as (game, url):
        page, tv = visit(url, locale="da-DK"), visit(url, TV, locale="da-DK")
        page.get_by_role("radio", name="Dansk", exact=True).check()
        expect(page.get_by_label(re.compile("^Danske"))).to_be_checked()
        for seat, name in enumerate(("Ole", "Mette", "ole"), 1):
            page.get_by_label(f"Spiller {seat}").fill(name)
        page.get_by_label("Alkoholfrit").check()
        page.locator("#setup").get_by_label("Roligt").check()
        page.locator("#cap input").fill("5")
        press(page, "Start spillet")
        expect(page.locator("#setup .error")).to_contain_text("Spiller 3: Ole er allerede med")
        expect(page.get_by_label("Spiller 2")).to_have_value("Mette")
        page.get_by_label("Spiller 3").fill("Per")
        press(page, "Start spillet")
        assert game.wait_for("start")["player"] == "Mette"
        expect(tv.locator("#said")).to_contain_text(game.events[-1]["say"])
        expect(tv.locator("#unit")).to_have_text("Point")
        expect(tv.locator("[data-rank]").last).to_have_attribute("data-rank", "1")

        press(page, "Menu")
        expect(page.locator("#menu").get_by_label("Roligt")).to_be_checked()
        page.get_by_label("Ny spiller").fill("Ida")
        page.locator("#roster").get_by_text("Mette").click()
        press(page, "Spring turen over")
        expect(tv.locator("#turn-name")).to_have_text("Per")
        press(page, "Tilføj")
        press(page, "Fjern: Mette")
        press(page, "Fjern")
        expect(tv.locator("#totals li:not(.gone) bdi")).to_have_text(["Ole", "Per", "Ida"])
        page.locator("#set-cap input").fill("6")
        press(page, "Sæt loft")
        expect(tv.locator("#variants")).to_contain_text("Loft på 6")

        press(page, "Menu")
        press(page, "Nyt spil")
        expect(page.locator("#replaces")).to_be_visible()
        page.get_by_label("I blinde").check()
        page.get_by_label("Spiller 4").fill("Bo")
        value(tv, 7).click()
        expect(page.locator("body")).not_to_have_class(re.compile("gathering"))
        press(page, "Start spillet")
        page.locator("#confirm-yes").click()
        expect(tv.locator("#totals bdi")).to_have_text(["Ole", "Per", "Ida", "Bo"])
        expect(tv.locator(".cards:visible")).to_have_count(0)
        expect(tv.get_by_role("button", name="Tip")).to_have_count(0)


def test_the_form_starts_from_the_options_and_points_out_a_name_like_a_card(visit):
    with playing("--lang", "en", "--points", "--kind-dealer", "--cap", 4) as (game, url):
        page = visit(url)
        expect(page.locator("[name=points]")).to_be_checked()
        expect(page.get_by_label("Kind dealer")).to_be_checked()
        page.get_by_label("Player 1").press_sequentially("Sam\nJack\n")
        expect(page.locator("#name-remark")).to_contain_text("Jack may be heard as a guess (jack)")
        page.keyboard.press("Enter")
        assert game.wait_for("start")["player"] == "Jack"
        expect(page.locator("#variants")).to_contain_text("Cap 4")
        expect(page.locator("#streak")).to_have_text("0 of 2")


def test_a_real_dealer_answers_by_taps(visit):
    with playing(*GAME, "--real-deck") as (game, url):
        page = visit(url)
        value(page, 7).click()
        press(page, "Higher")
        expect(page.locator("#hint")).to_have_text("Higher than 7")
        value(page, 9).click()
        press(page, "Wrong")
        expect(page.locator("#turn-label")).to_have_text("The dealer names the card")
        value(page, 12).click()
        reveal = game.wait_for("reveal")
        assert (reveal["card"], reveal["to"], reveal["amount"]) == (12, "Kim", 3)
        expect(page.locator("#turn-name")).to_have_text("Pat")
        value(page, 2).click()
        press(page, "Right")
        assert game.wait_for("reveal")["outcome"] == "first"


def test_a_game_short_of_players_waits_for_a_name_from_the_page(visit):
    with playing("--lang", "en", "--players", "Sam,Kim") as (game, url):
        page = visit(url)
        game.type("remove Kim")
        press(page, "Add a player")
        expect(page.locator("#said")).to_have_text(re.compile(r"We need one more player\.$"))
        page.get_by_label("New player").fill("sam")
        page.keyboard.press("Enter")
        expect(page.locator("#join .error")).to_contain_text("Sam is already playing")
        page.get_by_label("New player").fill("Pat")
        page.keyboard.press("Enter")
        expect(page.locator("#menu-said")).to_contain_text("Pat")
        page.keyboard.press("Escape")
        expect(page.locator("#turn-name")).to_have_text("Pat")
