"""The page in Chromium, against the real server and no game."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.screens.screen import EarState, PhoneState, Scene
from ftd_voice.sound import HEARING_RATE
from tests.end_to_end.pulse import wait_for
from tests.screens.phone.chromium import NO_WEBSOCKET, PATIENCE_MS, Phone

both_ways = pytest.mark.parametrize("script", ["", NO_WEBSOCKET], ids=["websocket", "requests"])
in_chromium = pytest.mark.browser
LONG_NAME = "W" * 20 + "<b>"

expect.set_options(timeout=PATIENCE_MS)


def show(served, guesser="Kari"):
    """A Norwegian table, after a first guess of seven."""
    host = Host(Game(Setup(("Ola", guesser), Rules()), Shuffle.new(1, [12])), "no")
    host.start(0)
    host.handle(Request(Intent(Kind.GUESS, 7)), 1)
    served.screen.show(Scene("no", host.status, EarState.LISTENING), [])


def heard(served):
    return np.frombuffer(b"".join(frame.sound for frame, _ in list(served.frames)), "<i2") / 32767


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.parametrize("code", [language.code for language in languages()])
def test_every_language_has_the_same_words_and_slots(code):
    def slots(code):
        return {
            key: set(re.findall(r"{\w+}", str(text))) for key, text in read_part(code, "table_phone").items()
        }

    assert slots(code) == slots("en")


@in_chromium
@both_ways
def test_sound_goes_both_ways_untouched_and_the_turn_is_shown(served, playwright, script):
    tone = 0.25 * np.sin(2 * np.pi * 440 * np.arange(60 * HEARING_RATE) / HEARING_RATE)
    show(served)
    with Phone(playwright, served.url, script=script, sound=tone) as phone:
        expect(phone.page.get_by_role("button")).to_have_count(1)
        phone.tap().shows("listening")
        expect(phone.page.locator("#turn")).to_have_text("Second guess Kari Higher than 7")
        wait_for(lambda: len(served.frames) > 100, "two seconds of sound")
        rate, sound = served.connections[-1][0], heard(served)
        assert np.abs(np.fft.rfft(sound[-rate:])).argmax() == pytest.approx(440, abs=5)
        assert np.percentile(np.abs(sound[-rate:]), 99) == pytest.approx(0.25, abs=0.01)

        served.blocks = [((3, index), np.full(rate // 50, 9000, "<i2").tobytes()) for index in range(25)]
        wait_for(lambda: phone.seconds_played > 0.3, "the voice")
        wait_for(lambda: (3, 24) in [frame.played for frame, _ in served.frames], "its end")
        posts = phone.page.evaluate("performance.getEntriesByName(location.href + 'send').length")
        assert (posts > 0) == bool(script)


@in_chromium
def test_the_language_is_the_browsers_and_then_the_one_chosen(served, playwright):
    show(served)
    with Phone(playwright, served.url, locale="da-DK") as phone:
        expect(phone.page.locator("[data-listen]")).to_have_text("Brug denne telefon")
        phone.page.get_by_label("Sprog").select_option("en")
        expect(phone.page.locator("[data-listen]")).to_have_text("Use this phone")
        phone.page.reload()
        expect(phone.page.locator("[data-listen]")).to_have_text("Use this phone")
        other = phone.device.browser.new_page(ignore_https_errors=True, locale="pl-PL")
        other.goto(phone.page.url)
        expect(other.locator("[data-listen]")).to_have_text("Bruk denne mobilen")


@in_chromium
def test_a_refused_microphone_is_explained(served, playwright):
    show(served)
    with Phone(playwright, served.url, sound=np.zeros(1), permission="deny") as phone:
        expect(phone.tap().page.get_by_role("alert")).to_contain_text("may not use the microphone")
        expect(phone.page.locator("[data-listen]")).to_have_text("Use this phone")
    assert served.connections == []


@in_chromium
def test_a_speaker_asks_for_no_microphone(served, playwright):
    show(served)
    served.screen.use(microphone=False, speaker=True)
    with Phone(playwright, served.url, sound=np.zeros(1), permission="deny") as phone:
        expect(phone.page.locator("#purpose")).to_contain_text("dealer's voice")
        phone.tap().shows("listening")
        expect(phone.page.locator("[data-hold]")).to_be_hidden()
    assert served.frames
    assert not len(heard(served))


@in_chromium
def test_it_comes_back_by_itself_from_sleep_and_from_sound_that_was_stopped(served, playwright):
    show(served)
    with Phone(playwright, served.url) as phone:
        phone.tap().shows("listening")
        set_hidden(phone, True)
        served.becomes(PhoneState.LOST)
        phone.shows("stopped")
        set_hidden(phone, False)
        phone.shows("listening")
        for mishap in ("context.suspend()", "context.close()", "track.stop()"):
            before = len(served.connections)
            phone.page.evaluate(mishap)
            wait_for(lambda before=before: any(served.connections[before:]), f"the return from {mishap}")
            phone.shows("listening")


@in_chromium
def test_it_says_that_the_network_is_gone_and_comes_back_with_it(served, playwright):
    show(served)
    with Phone(playwright, served.url, script=NO_WEBSOCKET) as phone:
        phone.tap().shows("listening")
        phone.device.set_offline(True)
        phone.shows("offline")
        phone.device.set_offline(False)
        phone.shows("listening")


@in_chromium
def test_a_phone_that_is_let_go_closes_its_microphone(served, playwright):
    show(served)
    with Phone(playwright, served.url) as phone:
        phone.tap().shows("listening")
        served.screen.use(microphone=False, speaker=False)
        expect(phone.page.get_by_role("alert")).to_have_text("The game no longer uses this phone.")
        assert phone.page.evaluate("track.readyState") == "ended"


@in_chromium
@pytest.mark.parametrize(
    "lock", ["async () => (window.lock = { released: false })", "() => Promise.reject()"]
)
def test_it_stays_awake_or_says_that_it_cannot(served, playwright, lock):
    show(served)
    with Phone(playwright, served.url, script=f"navigator.wakeLock.request = {lock};") as phone:
        phone.tap().shows("listening")
        expect(phone.page.get_by_text("Turn off auto-lock")).to_be_visible(visible="reject" in lock)
        if "reject" not in lock:
            phone.page.evaluate("lock.released = true")
            wait_for(lambda: phone.page.evaluate("!lock.released"), "a new lock")


@in_chromium
def test_the_longest_name_is_text_and_fits_either_way_up(served, playwright):
    show(served, LONG_NAME)
    with Phone(playwright, served.url, locale="da-DK") as phone:
        phone.tap().shows("listening")
        expect(phone.page.locator("#name")).to_have_text(LONG_NAME)
        for width, height in ((360, 640), (640, 360)):
            phone.page.set_viewport_size({"width": width, "height": height})
            for part in ("#hears", "#label", "#name", "#clue", "[data-hold]"):
                expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)
