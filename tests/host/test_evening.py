"""Sitting out, handing over, house rules and the evening's totals, as the table meets them."""

from ftd_voice.game.rules import Rules
from ftd_voice.host.host import Host
from ftd_voice.language.intents import Detail, Intent, Kind
from tests.host.party import LIVELY, Party, Reply, in_each_language, typing

TONIGHT = Intent(Kind.SCORE, detail=Detail.EVENING)


def away(name):
    return Intent(Kind.SKIP, name=name, detail=Detail.AWAY)


def back(name):
    return Intent(Kind.JOIN, name=name, detail=Detail.BACK)


def variant(detail, **slots):
    return Intent(Kind.VARIANT, detail=detail, **slots)


def test_one_who_sits_out_is_called_back_by_voice_even_when_the_game_waits():
    party = Party(players=("Ola", "Kari"))
    assert party.say(away("Kari")).say == "Kari sits out for now. We need one more player."
    assert party.say(back("Kari")).say == "Welcome back, Kari. Your turn, Kari."


def test_the_only_one_away_needs_no_name_to_be_back():
    assert typing(away("Per"), back(None))(Party()).json("came_back")["player"] == "Per"


def test_an_unsure_command_is_read_back_as_what_it_is():
    asked = [away("Per"), Kind.HAND_DECK, variant(Detail.POINTS), variant(Detail.DRY, name="Per")]
    assert [Party().mumble(intent).say for intent in asked] == [
        "Is Per sitting out?",
        "Shall Kari take the deck?",
        "Do you want a game for points?",
        "Do you want penalty points instead of sips for Per?",
    ]
    party = Party()
    party.mumble(away("Per"))
    assert party.say(Kind.YES).names == ["sat_out"]


def test_with_two_players_a_skip_is_refused():
    assert Party(players=("Ann", "Bob")).type(Kind.SKIP).say == "Nobody but Bob can guess."


def test_handing_over_the_deck():
    assert in_each_language(typing(Intent(Kind.HAND_DECK, name="per"))) == [
        "Per er ny dealer. Din tur, Ola.",
        "Per er ny dealer. Din tur, Ola.",
        "Per takes the deck. Your turn, Ola.",
    ]


def test_a_variant_is_chosen_before_the_first_guess_and_not_after():
    party = Party("10", "no")
    assert party.say(variant(Detail.KIND_DEALER)).say == "Ny dealer etter to bom på rad."
    assert party.say(variant(Detail.POINTS)).say == "Vi spiller om poeng."
    assert party.tap(variant(Detail.POINTS, amount=0)).say == "Vi spiller om slurker."
    party.say(7)
    assert party.say(variant(Detail.BLIND)).say == "Det må velges før første gjetning."


def test_a_dry_player_is_never_told_of_sips():
    party = Party("10,10,10,10", manner=LIVELY, dry=("Ola", "Kari", "Per"), social=True)
    said = []
    while party.view.cards_left:
        said += party.type(min(party.view.fitting))
        said += party.type(Kind.LAST_TURN) + party.type(Kind.SCORE)
    assert {"social", "remark", "end"} <= {line.name for line in said}
    assert [line.say for line in said if "drink" in line.say or "sip" in line.say] == [
        "Nobody has had a sip yet."
    ]


def test_a_social_leaves_the_dry_out():
    reply = typing(10, 10, 10, 10)(Party("10,10,10,10", social=True, dry=("Per",)))
    assert reply.json("social")["say"] == (
        "Social! That's all four tens. A penalty point for Per. Everyone else takes a sip."
    )


def test_the_evenings_totals_outlast_rematches_and_new_tables():
    party = Party("10")
    typing(10, Kind.NEW_GAME, Kind.YES)(party)
    assert party.type(TONIGHT).say == "Over the whole evening: Ola has had five sips."
    party.host.new_game("en", ("Liv", "OLA"), Rules(), party.now)
    assert party.type(TONIGHT).json("score")["evening"] == {"Liv": 0, "OLA": 5, "Kari": 0, "Per": 0}
    assert typing(Kind.QUIT, Kind.YES)(party).say == (
        "Over the whole evening: OLA has had five sips. Thanks for playing!"
    )


def test_a_game_that_was_left_paused_comes_back_paused():
    host = Host(Party().host.game, "en")
    assert Reply(host.start(0, resumed=True, paused=True)).names == ["start", "paused"]
    assert (host.status.paused, host.status.on_a_break) == (True, True)
    assert Reply(host.began_listening(1)).names == ["listening"]


def test_a_dealer_who_begins_to_listen_tells_what_is_awaited():
    party = Party("10")
    party.type(7)
    assert Reply(party.host.began_listening(1)).say == "I'm listening now. It's Kari's turn. Seven? Higher."
