"""The one form that the program keeps, through the page's messages."""

import pytest

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.screens.screen import NewGame


def started(table, phone):
    assert phone.ask(type="new_game") is None
    return table.received[-1]


def test_the_form_sent_twice_is_one_new_game_with_all_its_choices(serve):
    table = serve(players=None)
    with table.phone() as phone:
        phone.edit(0, text="\u200eOle\u200f", more=[" ", " Mette", "Per"])
        phone.state_where(lambda _: len(phone.rows) == 4)
        phone.edit(1, dry=True)
        phone.edit(2, dry=True)
        phone.choose(language="da", ace_high=False, first_sips="4", second_sips=" 02", kind_dealer=True)
        phone.choose(blind=True, social=True, draw_dealer=True, style="plain", pace="slow")
        run = phone.state["run"]
        started(table, phone)
        assert phone.ask(type="new_game", run=run)["word"] == "too_late"
    variants = {"blind": True, "social": True, "draw_dealer": True, "dry": ["Mette"]}
    rules = Rules.of("danish", ace_high=False, sips=(4, 2), misses=2, **variants)
    assert table.received == [NewGame("da", ("Ole", "Mette", "Per"), rules, Manner(Style.PLAIN, Pace.SLOW))]


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Per, jr", "comma_in_name"),
        ("\u3164", "bad_name"),
        ("\u200e", "bad_name"),
        ("x" * 41, "bad_name"),
        ("\x1b[2J", "bad_name"),
        ("OLE", "name_twice"),
        ("\u202aole\u202c", "name_twice"),
    ],
)
def test_a_bad_name_is_refused_with_its_seat(serve, typed, word):
    with serve(players=None).phone() as phone:
        phone.edit(0, text="Ole", more=["", typed])
        refusal = phone.ask(type="new_game")
    assert (refusal["word"], refusal["slots"]["seat"]) == (word, 3)


def test_a_table_too_small_or_too_large_and_bad_figures_are_refused(serve):
    table = serve(players=None)
    with table.phone() as phone:
        phone.edit(0, text="Ole")
        assert phone.ask(type="new_game")["word"] == "too_few"
        assert phone.edit(1, text="Ida", more=[f"P{n}" for n in range(29)])["word"] == "too_many"
        assert phone.edit(1, text="Ida", more=[f"P{n}" for n in range(28)]) is None
        assert phone.ask(type="name", name="Bo")["word"] == "too_many"
        assert len(phone.state_where(lambda _: len(phone.rows) == 30)["form"]["rows"]) == 30
        for text in ("", "0", "-1", "1.5", "100", "²"):
            phone.choose(misses=text)
            assert phone.ask(type="new_game")["word"] == "bad_figure"
    assert table.received == []


def test_the_rules_follow_the_language_until_they_are_set_and_points_have_no_social(serve):
    table = serve()
    with table.phone() as phone:
        phone.choose(social=True, points=True, language="da", cap="3")
        phone.choose(language="en")
        assert started(table, phone).rules == Rules.of("danish", cap=3, points=True)


def test_what_changes_in_the_game_reaches_a_form_that_was_edited_earlier(serve):
    table = serve(players=("Sam", "Kim", "Pat", "Bo"), cap=5)
    with table.phone() as phone:
        phone.edit(2, up=True)
        phone.edit(4, text="Eve")
        phone.choose(blind=True, cap="4")
        table.type(Kind.JOIN, name="Ida")
        table.type(Kind.LEAVE, name="Bo")
        table.type(Kind.VARIANT, name="Kim", detail=Detail.DRY)
        table.type(Kind.SKIP, name="Pat", detail=Detail.AWAY)
        table.type(Kind.CAP, amount=2)
        new = started(table, phone)
    assert (new.players, new.away) == (("Sam", "Pat", "Kim", "Eve", "Ida"), ("Pat",))
    assert new.rules == Rules(cap=2, blind=True, dry=("Kim",))


def test_a_dry_tick_stays_with_its_person(serve):
    table = serve(players=("Sam", "Kim", "Pat"), dry=("Kim", "Pat"))
    with table.phone() as phone:
        phone.edit(1, text="")
        phone.edit(1, text="Ida")
        phone.edit(2, text="Patt", up=True)
        new = started(table, phone)
    assert (new.players, new.rules.dry) == (("Sam", "Patt", "Ida"), ("Patt",))


def test_a_guest_who_leaves_takes_their_own_row_and_tick_but_not_one_that_the_host_wrote(serve):
    table = serve(players=None)
    with table.phone() as host, table.phone() as guest:
        host.edit(0, text="Sam")
        guest.ask(type="name", name="Kim")
        host.state_where(lambda _: host.rows == ["Sam", "Kim"])
        host.edit(1, dry=True)
        guest.ask(type="seat", name="Sam")
        guest.ask(type="seat", name=None)
        guest.ask(type="name", name="Pat")
        new = started(table, host)
    assert (new.players, new.rules.dry) == (("Sam", "Pat"), ())


def test_a_phone_keeps_its_seat_when_the_next_game_respells_its_owner(serve):
    table = serve()
    with table.phone() as phone:
        phone.ask(type="seat", name="Kim")
        phone.edit(1, text="Kimberly")
        phone.state_where(lambda _: "Kimberly" in phone.rows)
        assert phone.own == {"name": "Kim"}
        started(table, phone)
        phone.state_where(lambda state: state["starts"] == 2)
        assert phone.own == {"name": "Kimberly"}
