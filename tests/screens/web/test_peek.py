"""The hidden card goes to the dealer's seat alone, and only while the button is held."""

import json

import pytest
from playwright.sync_api import expect

from ftd_voice.language.intents import Kind
from ftd_voice.screens.screen import Peek
from ftd_voice.screens.web import peeks
from tests.screens.web.table import PATIENCE, TV, open_form, playing, press, take_seat


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(peeks, "HELD_SECONDS", PATIENCE)
    monkeypatch.setattr(peeks, "SHOWN_SECONDS", 0)


def look(dealer):
    assert dealer.ask(type="peek", held=True) is None
    dealer.state_where(lambda _: dealer.own and "card" in dealer.own)
    return dealer.own["card"]


def test_the_real_command_shows_the_card_while_held_and_every_screen_tells_of_it(visit):
    with playing("--lang", "en", "--players", "Sam,Kim,Pat", "--deck", "Q", "--peek") as (game, url):
        sam, other = visit(url), visit(url, TV)
        take_seat(sam, "Sam")
        expect(other.locator("#said")).to_have_text(game.wait_for("dealer_seated")["say"])
        expect(other.locator("#peek")).to_be_hidden()
        sam.locator("#peek").hover()
        sam.mouse.down()
        expect(sam.locator("#card .middle")).to_have_text("Q")
        expect(other.locator("#peeking")).to_have_text("Sam is looking at the card")
        expect(other.locator("#card")).to_be_empty()
        sam.mouse.up()
        assert sam.locator("#card").inner_text() == ""
        expect(other.locator("#peeking")).to_be_hidden()


def test_nobody_but_the_holding_phone_is_sent_anything_that_depends_on_the_card(serve, patient):
    def sent(card):
        table = serve(deck=(card,), peek=True)
        with table.phone() as sam, table.phone() as twin, table.phone() as kim, table.phone() as seatless:
            for phone, name in ((sam, "Sam"), (twin, "Sam"), (kim, "Kim")):
                phone.ask(type="seat", name=name)
            for phone in (kim, seatless):
                assert phone.ask(type="peek", held=True)["word"] == "too_late"
            assert look(sam) == card
            others = (twin, kim, seatless)
            seen = [
                (phone.state_where(lambda state: state["game"]["peeking"]), phone.own) for phone in others
            ]
            sam.ask(type="peek", held=False)
            for phone in (sam, *others):
                seen.append((phone.state_where(lambda state: not state["game"]["peeking"]), phone.own))
            assert not any('"card"' in phone.transcript for phone in others)
        return json.dumps([(state | {"run": None}, own) for state, own in seen])

    assert sent(3) == sent(12)


def test_without_the_rule_the_dealers_phone_gets_nothing(serve):
    table = serve()
    with table.phone() as sam:
        sam.ask(type="seat", name="Sam")
        assert sam.ask(type="peek", held=True)["word"] == "too_late"
    assert table.received == []


@pytest.mark.parametrize("change", ["next card", "new dealer", "other seat"])
def test_a_button_that_stays_held_shows_nothing_after_a_change(serve, patient, change):
    table = serve(deck=(3, 9), peek=True)
    with table.phone() as sam:
        sam.ask(type="seat", name="Sam")
        look(sam)
        match change:
            case "next card":
                table.say(3)
            case "new dealer":
                table.type(Kind.HAND_DECK, name="Pat")
            case "other seat":
                sam.ask(type="seat", name="Kim")
        sam.state_where(lambda _: "card" not in sam.own)
        sam.ask(type="peek", held=True)
    assert sum(isinstance(sent, Peek) for sent in table.received) == 1


def test_a_look_ends_when_the_phone_falls_silent(serve, monkeypatch):
    monkeypatch.setattr(peeks, "HELD_SECONDS", 0.1)
    table = serve(peek=True)
    with table.phone() as sam:
        sam.ask(type="seat", name="Sam")
        sam.ask(type="peek", held=True)
    table.wait_for_taps(lambda _: len(table.received) == 3)
    assert not table.host.status.peeking


def test_the_form_offers_the_peek_but_not_with_a_real_deck(serve, visit):
    table = serve()
    page = visit(table.url)
    open_form(page)
    page.locator("[name=real_deck]").check()
    expect(page.locator("[name=peek]")).to_be_disabled()
    page.locator("[name=real_deck]").uncheck()
    page.locator("[name=peek]").check()
    press(page, "Use the suggested cap of 5")
    press(page, "Start the game")
    expect(page.locator("#variants li")).to_have_text(["Aces low", "Cap 5", "Peek"])
