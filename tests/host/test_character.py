"""The lively dealer: remarks, chimes, the ending, and what the voice is given."""

import random

import pytest

from ftd_voice.game.cards import RANKS
from ftd_voice.host.host import Host
from ftd_voice.language.chimes import Chime
from ftd_voice.language.intents import Detail, Intent, Kind
from tests.host.party import LANGUAGES, LIVELY, PLAIN, Party, i_said, typing

LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
IN_ORDER = ",".join(label for label in LABELS for _ in range(4))
CARDS_IN_ORDER = [rank for rank in RANKS for _ in range(4)]


def topics(reply):
    return [line.event.topic for line in reply if line.name == "remark"]


def speech(reply):
    return [sentence for line in reply for sentence in line.speech]


def whole_deck(party, seed=0):
    chance, said = random.Random(seed), []
    while party.view.cards_left:
        said += party.type(chance.choice(sorted(party.view.fitting)))
    return said


@pytest.mark.parametrize(
    ("deck", "guesses", "noticed"),
    [
        ("10", (5, 9), ["close"]),
        ("10", (5, 7), []),
        ("K", (2, 3), ["far"]),
        ("10,10", (5, 7, 5, 9), ["nearly_free"]),
        ("10,10,10", (5, 7, 5, 7, 5, 9), []),
        ("2,3,4,5", (2, 3, 4, 5), []),
        (IN_ORDER, CARDS_IN_ORDER[:8], ["run"]),
        ("2,3,10,4,5,6", (2, 3, 5, 7, 4, 5, 6), ["hit_again"]),
        (IN_ORDER, CARDS_IN_ORDER[:42], ["last_ten"]),
        (IN_ORDER, (*CARDS_IN_ORDER[:8], 13, 9), ["record"]),
        (IN_ORDER, (*CARDS_IN_ORDER[:8], 13, 9, 3, 13, 9), []),
        ("10", (5, 7, i_said(9)), []),
    ],
)
def test_what_is_noticed(deck, guesses, noticed):
    assert topics(typing(*guesses)(Party(deck, manner=LIVELY))) == noticed


def test_a_record_stands_for_the_whole_evening():
    party = Party("K", manner=LIVELY)
    typing(2, 1, Kind.NEW_GAME, Kind.YES)(party)
    assert "record" not in topics(whole_deck(party))  # twelve cannot be beaten


def test_a_first_try_is_told_and_chimed_after_its_verdict():
    reply = Party("7", "no", manner=LIVELY).type(7)
    assert speech(reply) == ["Sju på første forsøk!", Chime.HIT, "Ola drikker fem slurker."]
    assert reply.say == "Sju på første forsøk! Ola drikker fem slurker. Din tur, Per."


def test_the_last_dealer_gets_what_the_game_is_named_for_and_the_ending_is_short():
    reply = typing(*CARDS_IN_ORDER)(Party(IN_ORDER, manner=LIVELY))
    assert reply.names == ["reveal", "remark", "end", "award", "award", "award", "play_again"]
    assert reply[1].say == "The last ten cards cost Ola fifty sips. Fuck the dealer!"
    assert reply[2].say == ("That was the last card. Ola had it worst, with two hundred sixty sips.")


def test_the_plain_dealer_has_the_same_events_but_no_remarks_or_chimes():
    plain, lively = (whole_deck(Party(manner=manner)) for manner in (PLAIN, LIVELY))
    assert [line.event for line in plain] == [line.event for line in lively if line.name != "remark"]
    assert (set(Chime) & set(speech(plain)), len(topics(lively)) > 5) == (set(), True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_same_seed_gives_the_same_words(language):
    one, other = (whole_deck(Party(language=language, manner=LIVELY)) for _ in range(2))
    assert one == other


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verdict_is_rendered_ahead_in_the_wording_that_comes(language):
    party, chance = Party(language=language, manner=LIVELY), random.Random(1)
    while party.view.cards_left > 30:
        ready = party.host.upcoming()
        assert speech(party.type(chance.choice(RANKS)))[0] in ready


def test_the_style_changes_in_play():
    party = Party("7", manner=LIVELY)
    assert party.tap(Intent(Kind.VARIANT, detail=Detail.PLAIN)).json("style_set")["style"] == "plain"
    assert (party.status.manner, party.type(7)[0].say) == (PLAIN, "Seven, correct! Ola drinks five sips.")


def test_the_voice_gets_respelled_words_and_the_screens_do_not():
    opening = Party(language="no", players=("Christine", "Christiane", "Per")).opening
    assert opening.say == "Ess er lavest. Christine er dealer. Christiane begynner."
    assert speech(opening)[1:] == ["Kristine er diler.", "Christiane begynner."]


def test_a_name_is_said_as_the_host_asks_in_that_language_alone():
    party = Party(language="da", players=("Ole", "Siobhan (jr.)"))
    told = party.type(Intent(Kind.PRONOUNCE, name="siobhan (jr.)", spoken_as=r"Sjivån\1"))
    assert (told.json("pronounced")["player"], speech(told)) == ("Siobhan (jr.)", [r"Så siger jeg Sjivån\1."])
    assert speech(party.type(Kind.WHOSE_TURN)) == [r"Det er Sjivån\1s tur."]
    for language, heard in (("da", "Åle er diler."), ("no", "Ole er diler.")):
        host = Host(party.host.game, language, spoken_names={"da": {"ole": "Åle"}})
        assert heard in speech(host.start(0))


@pytest.mark.parametrize(
    ("name", "spoken", "reason"), [("Siri", "x", "unknown_player"), ("Ola", "\a", "bad_name")]
)
def test_a_spoken_form_that_cannot_be_is_refused(name, spoken, reason):
    assert (
        Party().type(Intent(Kind.PRONOUNCE, name=name, spoken_as=spoken)).json("refusal")["reason"] == reason
    )
