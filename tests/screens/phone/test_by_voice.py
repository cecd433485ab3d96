"""The real program on a computer with no sound device, and Chromium as the table phone."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from ftd_voice.host.timeline import LETTERS_PER_SECOND
from tests.command import Playing
from tests.end_to_end.player import Player, synthetic
from tests.end_to_end.pulse import wait_for
from tests.end_to_end.test_by_voice import VALUES, fields, moves, set_up
from tests.screens.phone.chromium import NO_SOUND_DEVICE, NO_WEBSOCKET, PATIENCE_MS, Phone, launch
from tests.screens.web.table import press

pytestmark = [pytest.mark.model, pytest.mark.browser]

BOTH = ("--mic", "phone", "--speaker", "phone")


class Air:
    """Between a `Player` and the phone that lies on the table."""

    def __init__(self, phone):
        self.phone = phone

    @property
    def position(self):
        return self.phone.seconds_played

    def play(self, sound):
        self.phone.say(sound)

    def wait_for_sound(self, position):
        wait_for(lambda: self.position > position, "the dealer's voice on the phone")

    def wait_for_quiet(self, seconds=0.6):
        self.phone.shows("listening")
        self.phone.page.wait_for_timeout(1000 * seconds)


@contextmanager
def playing(deck, *options, env=NO_SOUND_DEVICE):
    set_up("no")
    table = (
        "--lang",
        "no",
        "--players",
        "Ola,Kim,Per",
        "--deck",
        deck,
        "--pace",
        "quick",
        "--style",
        "plain",
    )
    with Playing(*table, *options, env=env) as game:
        yield game, game.wait_for("screen")
        assert "Traceback" not in game.stderr


def sit_down(game, phone):
    return Player(Air(phone.tap()), game, synthetic("no", "ja"))


def say_until_played(game, phone, word):
    before = moves(game)
    for _ in range(4):
        phone.shows("listening")
        phone.say(synthetic("no", word))
        with suppress(TimeoutError):
            wait_for(lambda: moves(game) != before, "the move", 10)
            break
    return moves(game)


def play_a_deck(script, home):
    deck = ",".join(["A,2,3,4,5,6,7,8,9,10,J,Q,K"] * 4)
    with (
        playing(deck, *BOTH, env=NO_SOUND_DEVICE | {"FTD_VOICE_HOME": str(home)}) as (game, links),
        sync_playwright() as playwright,
        Phone(playwright, links["speaker_url"], script=script) as phone,
    ):
        player, said = sit_down(game, phone), []
        for number, card in enumerate([*range(1, 14)] * 4):
            for guess in {1: (7, 4), 20: (5, 8)}.get(number, (card,)):
                answer = player.say(synthetic("no", VALUES[guess - 1]), guess)
                said.append(guess)
            assert fields(answer, "card") == ("reveal", card)
        assert moves(game) == said
        assert phone.seconds_played > 52 * 1.5  # and the player has waited for sound after each answer
        assert sum(game.wait_for("end")["totals"].values()) == 50 * 5 + 2 + 2
        expect(phone.page.locator("#name")).to_have_text("The deck is empty")


def test_a_whole_deck_over_a_websocket_and_one_over_requests(tmp_path):
    """At the same time, since most of it is waiting for the dealer to finish."""
    set_up("no")
    with ThreadPoolExecutor() as tables:
        list(tables.map(play_a_deck, ["", NO_WEBSOCKET], [tmp_path / "websocket", tmp_path / "requests"]))


def test_a_phone_is_lost_in_mid_turn_and_another_takes_its_place_and_is_taken_over_from(playwright):
    with playing("Q,3", *BOTH) as (game, links):
        assert "sitt eget sertifikat" in wait_for(lambda: "▀" in game.stderr and game.stderr, "the QR code")
        with Phone(playwright, links["speaker_url"]) as first:
            player = sit_down(game, first)
            player.say(synthetic("no", "sju"), 7)
        player.next_event("phone", state="lost")
        player.next_event("ear", state="lost")
        game.type("hvor mange tiere er igjen?")
        player.next_event("count")

        with Phone(playwright, links["speaker_url"], script=NO_WEBSOCKET) as second:
            second.tap()
            player.next_event("listening")  # for the line that nobody heard
            expect(second.page.locator("#turn")).to_have_text(
                "Second guess Kim Higher than 7", timeout=PATIENCE_MS
            )
            second.shows("listening")
            wait_for(lambda: second.seconds_played > 1, "the dealer's voice")
            player.next_event("ear", state="speaking")
            player.next_event("ear", state="listening")
            with Phone(playwright, links["speaker_url"]) as third:
                third.tap().shows("listening")
                expect(second.page.get_by_role("alert")).to_have_text("Another phone has taken over.")
                assert say_until_played(game, third, "dame") == [7, 12]


def test_the_computer_steps_in_for_a_lost_phone_and_steps_back(sound_server, playwright):
    with playing("Q,3", *BOTH, env={}) as (game, links):
        at_the_computer = Player(sound_server, game, synthetic("no", "ja"))
        with Phone(playwright, links["speaker_url"]) as phone:
            phone.tap().shows("listening")
            position = sound_server.position
            game.type("hvor mange tiere er igjen?")
            wait_for(lambda: phone.seconds_played > 0.5, "the answer on the phone")
            phone.shows("listening")
            assert abs(sound_server.since(position)).max() < 0.01
            sound_server.play(synthetic("no", "fem"))
        at_the_computer.next_event("phone", state="lost")
        sound_server.wait_for_quiet()
        at_the_computer.say(synthetic("no", "sju"), 7)
        assert moves(game) == [7]


def test_holding_the_button_silences_the_dealer_and_the_guess_is_played(playwright):
    with playing("Q,3", *BOTH) as (game, links), Phone(playwright, links["speaker_url"]) as phone:
        player = sit_down(game, phone)
        before = phone.seconds_played
        game.type("regler")
        rules = player.next_event("rules")["say"]
        phone.shows("speaking")
        phone.page.hover("[data-hold]")
        phone.page.mouse.down()
        phone.shows("listening")
        assert phone.seconds_played - before < len(rules) / LETTERS_PER_SECOND / 2
        assert say_until_played(game, phone, "sju") == [7]


def test_the_menu_makes_a_phone_the_device_in_a_running_game_and_lets_it_go(sound_server, playwright):
    with playing("Q,3", "--screen", env={}) as (game, links), closing(launch(playwright)) as browser:
        assert links["speaker_url"] is None
        at_the_computer = Player(sound_server, game, synthetic("no", "ja"))
        page = browser.new_page(locale="en-GB")
        page.goto(links["url"])
        for button in ("Menu", "Table phone"):
            press(page, button)
        page.check("#phone-parts input[value=microphone]")
        with Phone(playwright, page.locator("#use-this-phone[href^=https]").get_attribute("href")) as phone:
            phone.tap().shows("listening")
            position = sound_server.position
            assert say_until_played(game, phone, "sju") == [7]
            sound_server.wait_for_sound(position)
            assert phone.seconds_played == 0
            page.check("#phone-parts input[value=neither]")
            at_the_computer.next_event("phone", state="off")
        sound_server.wait_for_quiet()
        at_the_computer.say(synthetic("no", "dame"), 12)
        assert moves(game) == [7, 12]
