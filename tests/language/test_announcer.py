import dataclasses
import inspect
import re
from itertools import pairwise
from typing import get_args

import pytest

from ftd_voice.game import events
from ftd_voice.game.cards import RANKS
from ftd_voice.game.events import Handover, Outcome
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.rules import Variant
from ftd_voice.game.units import Unit
from ftd_voice.language import replies
from ftd_voice.language.announcer import announce
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.language.intents import Kind
from ftd_voice.language.wording import LivelyWording, Wording, load_wording
from tests.dealer_lines import dealer_lines, samples, score, scored, view_of

every_language = pytest.mark.parametrize("language", [language.code for language in languages()])

NEVER_SPOKEN = {replies.Expired, replies.NotUnderstood, replies.Peeking}


def said(event, **rules):
    """The line in Norwegian, Danish and English."""
    view = scored(view_of(**rules), event.totals) if isinstance(event, events.Ended) else view_of(**rules)
    return [" ".join(announce(event, load_wording(code), view)) for code in ("no", "da", "en")]


def miss(guess, card, amount):
    return events.Revealed("Kim", "Ola", guess, card, Outcome.MISS, "Kim", amount, streak=3)


@every_language
def test_every_event_has_a_line(language):
    defined = {
        kind
        for module in (events, replies)
        for _, kind in inspect.getmembers(module, dataclasses.is_dataclass)
        if kind.__module__ == module.__name__
    }
    words = LivelyWording(language)
    spoken = {type(event) for event, view in samples(Style.LIVELY) if announce(event, words, view)}
    assert defined == set(get_args(replies.Event))
    assert spoken == defined - NEVER_SPOKEN


@every_language
def test_every_line_is_used(language, monkeypatch):
    used, line = {False: set(), True: set()}, Wording.line

    def watched(words, key, /, **slots):
        used[words.lively].add(key)
        return line(words, key, **slots)

    monkeypatch.setattr(Wording, "line", watched)
    dealer_lines(language)
    part = read_part(language, "lines")
    assert used[False] == set(part["lines"])
    assert used[True] >= set(part["lively"])


def check_whole_sentences(say):
    assert say[0].isupper(), say
    assert say[-1] in ".?!", say
    assert not re.search(r"[\d{}\xad]|None|  ", say), say


@every_language
def test_lines_are_whole_sentences_without_digits(language):
    for line in dealer_lines(language):
        check_whole_sentences(line.say)


@every_language
def test_every_wording_of_every_event_renders(language):
    wordings, heard = read_part(language, "lines")["lively"], set()

    class Nth(LivelyWording):
        def _choose(self, key):
            if key not in wordings:
                return super()._choose(key)
            heard.add((key, nth % len(wordings[key])))
            return wordings[key][nth % len(wordings[key])]

    lines = list(samples(Style.LIVELY))
    for nth in range(max(map(len, wordings.values()))):  # noqa: B007  (the class reads it)
        for event, view in lines:
            if sentences := announce(event, Nth(language), view):
                check_whole_sentences(" ".join(sentences))
    assert heard == {(key, nth) for key in wordings for nth in range(len(wordings[key]))}


@every_language
def test_no_wording_comes_twice_running_and_all_come_in_time(language):
    words, slots = LivelyWording(language), {"player": "Kim", "dealer": "Ola", "to": "Kim", "amount": "x"}
    slots |= {"guess": words.card(7), "card": words.card(9)}
    for key in (
        "turn",
        "turn_short",
        "verdict_on_first",
        "verdict_on_miss",
        "pay_sips",
        "dealer",
    ):
        said = [words.line(key, **slots) for _ in range(60)]
        assert all(one != other for one, other in pairwise(said))
        assert len(set(said)) == len(read_part(language, "lines")["lively"][key]) >= 3


def test_trying_a_line_out_tells_its_next_wording_and_does_not_use_it_up():
    words = LivelyWording("en")
    for _ in range(10):
        tried = {words.ahead().line("turn", player="Kim") for _ in range(3)}
        assert tried == {words.line("turn", player="Kim")}


@every_language
def test_every_variant_has_a_name(language):
    assert set(read_part(language, "lines")["variants"]) == {*Variant, *Style, *Pace, "drawn_dealer", "dry"}


def test_a_name_owns_the_turn():
    assert said(replies.WhoseTurn("Mette")) == [
        "Det er Mette sin tur.",
        "Det er Mettes tur.",
        "It's Mette's turn.",
    ]
    assert said(replies.WhoseTurn("Mads"))[1] == "Det er Mads' tur."


@every_language
def test_every_rank_has_words_of_its_own(language):
    cards = [load_wording(language).card(rank) for rank in RANKS]
    for forms in zip(*map(dataclasses.astuple, cards), strict=True):
        assert len(set(forms)) == len(RANKS)


def test_a_card_takes_its_article_and_sips_agree_in_number():
    assert said(miss(2, 1, 1)) == [
        "To? Nei, et ess. Kim drikker én slurk.",
        "To? Nej, et es. Kim drikker én slurk.",
        "Two? No, an ace. Kim drinks one sip.",
    ]
    assert said(miss(10, 8, 2)) == [
        "Ti? Nei, en åtter. Kim drikker to slurker.",
        "Ti? Nej, en otter. Kim drikker to slurke.",
        "Ten? No, an eight. Kim drinks two sips.",
    ]


def test_points_are_neuter():
    assert said(miss(9, 10, 1), points=True) == [
        "Ni? Nei, en tier. Ett poeng til Kim.",
        "Ni? Nej, en tier. Ét point til Kim.",
        "Nine? No, a ten. One point to Kim.",
    ]


@pytest.mark.parametrize(
    ("rank", "left", "lines"),
    [
        (10, 0, ["Ingen tiere igjen.", "Ingen tiere tilbage.", "No tens left."]),
        (10, 1, ["Én tier igjen.", "Én tier tilbage.", "Just one of the tens is left."]),
        (1, 1, ["Ett ess igjen.", "Ét es tilbage.", "Just one of the aces is left."]),
        (1, 2, ["To ess igjen.", "To esser tilbage.", "Two aces left."]),
        (11, 4, ["Fire knekter igjen.", "Fire knægte tilbage.", "Four jacks left."]),
    ],
)
def test_a_count_takes_the_stressed_numeral(rank, left, lines):
    assert said(replies.Count(rank, left, 4 - left, Kind.COUNT_LEFT)) == lines


def test_all_four_used():
    assert said(replies.Count(12, 0, 4, Kind.COUNT_USED)) == [
        "Alle fire damene er brukt.",
        "Alle fire damer er brugt.",
        "All four queens are gone.",
    ]


def test_large_totals_are_words_in_the_gender_of_their_noun():
    assert said(score({"Kim": 121}, Unit.POINTS), points=True) == [
        "Kim har hundre og tjueett poeng.",
        "Kim har hundrede og enogtyve point.",
        "Kim has one hundred twenty-one points.",
    ]
    assert said(score({"Kim": 21}))[0] == "Kim har drukket tjueén slurker."


def test_the_overview_groups_ranks_and_leaves_the_largest_group_unnamed():
    left = dict.fromkeys(RANKS, 4) | {1: 1, 5: 2, 7: 2, 10: 0, 12: 0}
    assert said(replies.Overview(left)) == [
        "Ingen tiere eller damer igjen. Ett ess igjen. Femmere og sjuere: to igjen av hver. "
        "Fire igjen av hver av de andre.",
        "Ingen tiere eller damer tilbage. Ét es tilbage. Femmere og syvere: to tilbage af hver. "
        "Fire tilbage af hver af de andre.",
        "No tens or queens left. Just one of the aces is left. Fives and sevens: two of each left. "
        "Four left of each of the others.",
    ]


def test_a_tie_names_all_who_share_it():
    tie = events.Ended({"Ola": 9, "Kim": 9, "Per": 9, "Liv": 1}, winners=("Ola", "Kim", "Per"))
    norwegian, danish, english = said(tie, points=True)
    assert "Uavgjort mellom Ola, Kim og Per, med ni poeng hver. Liv har ett poeng." in norwegian
    assert "Uafgjort mellem Ola, Kim og Per, med ni point hver. Liv har ét point." in danish
    assert "Ola, Kim and Per tie, with nine points each. Liv has one point." in english


def test_a_change_of_dealer_tells_the_streak_that_the_rules_ask_for():
    change = events.DealerChanged("Kim", Handover.STREAK)
    assert said(change, misses=2) == [
        "To på rad. Kim er ny dealer.",
        "To i træk. Kim er ny dealer.",
        "Two in a row. Kim takes the deck.",
    ]
    assert said(change, misses=1)[2] == "Kim takes the deck."


@pytest.mark.parametrize("name", ["{0}", "{card.a}", "%s", "ola"])
def test_a_name_is_said_as_it_is_written(name):
    assert said(events.Joined(name))[2] == f"{name} is in."
    assert f"{name} and {name} tie" in said(events.Ended({name: 1}, (name, name)), points=True)[2]
