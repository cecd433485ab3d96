import json

from ftd_voice.game.game import Game
from ftd_voice.game.rules import Preset
from ftd_voice.host.host import Host
from ftd_voice.language.intents import Awaiting, Intent, Kind
from tests.host.party import Party, Reply, in_each_language, saying, typing


def resumed(party):
    game = party.host.game
    host = Host(Game(game.setup, game.shuffle, game.moves), party.status.language)
    return Reply(host.start(0, resumed=True))


def test_the_start():
    assert in_each_language(lambda party: party.opening, ace_high=True) == [
        "Ess er høyest. Ola er dealer. Kari begynner.",
        "Es er højest. Ola er dealer. Kari begynder.",
        "Aces are high. Ola deals. Kari starts.",
    ]


def test_an_unusual_table_gets_a_remark_and_plays():
    party = Party("7", players=("Ola", "Kari"), preset=Preset.DANISH)
    assert party.opening.names == ["start", "unusual_table_size"]
    assert "at least three players" in party.opening.say
    assert party.type(7).names == ["reveal", "turn"]


def test_a_hint_reads_the_guess_back():
    assert in_each_language(saying(7), "10") == ["Sju? Over.", "Syv? Højere.", "Seven? Higher."]
    assert in_each_language(saying(12), "10") == ["Dame? Under.", "Dame? Lavere.", "Queen? Lower."]


def test_a_hit():
    assert in_each_language(saying(7), "7") == [
        "Sju, riktig! Ola drikker fem slurker. Din tur, Per.",
        "Syv, rigtigt! Ola drikker fem slurke. Din tur, Per.",
        "Seven, correct! Ola drinks five sips. Your turn, Per.",
    ]


def test_a_miss():
    assert in_each_language(saying(7, 9), "10") == [
        "Ni? Nei, en tier. Kari drikker én slurk. Første bom. Din tur, Per.",
        "Ni? Nej, en tier. Kari drikker én slurk. Første forbier. Din tur, Per.",
        "Nine? No, a ten. Kari drinks one sip. That's one miss. Your turn, Per.",
    ]


def test_the_third_miss_passes_the_deck():
    assert in_each_language(saying(*[7, 9] * 3), "10,10,Q") == [
        "Ni? Nei, en dame. Kari drikker tre slurker. Tre på rad. Kari er ny dealer. Din tur, Per.",
        "Ni? Nej, en dame. Kari drikker tre slurke. Tre i træk. Kari er ny dealer. Din tur, Per.",
        "Nine? No, a queen. Kari drinks three sips. Three in a row. Kari takes the deck. Your turn, Per.",
    ]


def test_lines_get_shorter_after_the_first_round():
    assert in_each_language(saying(2, 3, 4, 7, 9), "2,3,4,10") == [
        "Ni? Nei, en tier. Per drikker én. Kari?",
        "Ni? Nej, en tier. Per drikker én. Kari?",
        "Nine? No, a ten. Per drinks one. Kari?",
    ]


def test_the_json_form():
    party = Party("10,2,2", ace_high=True)
    assert party.opening.json("start").items() >= {"dealer": "Ola", "player": "Kari"}.items()
    assert party.type(1).json("hint") == {
        "event": "hint",
        "player": "Kari",
        "guess": 1,
        "direction": "lower",
        "say": "Ace? Lower.",
    }
    reveal = json.loads(json.dumps(party.type(7).json("reveal")))
    paid = {"player": "Kari", "dealer": "Ola", "guess": 7, "card": 10, "outcome": "miss", "to": "Kari"}
    assert reveal.items() >= (paid | {"amount": 3}).items()
    count = party.type(Intent(Kind.COUNT_USED, 10)).json("count")
    assert count.items() >= {"rank": 10, "left": 3, "used": 1}.items()
    assert party.mumble(9).json("confirm")["rank"] == 9
    assert party.play_cards(2).json("dealer")["dealer"] == "Kari"
    assert party.play_cards(49).json("end")["totals"] == party.view.totals


def test_the_sprint_is_announced_once():
    party = Party(sprint=True)
    assert [card for card in range(1, 53) if "sprint" in party.play_cards(1).names] == [47]


def test_the_end_tells_the_totals_and_a_summary():
    deck = ",".join(
        card for card in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] for _ in range(4)
    )
    perfect = typing(*(rank for rank in range(1, 14) for _ in range(4)))
    assert in_each_language(perfect, deck) == [
        "Konge, riktig! Ola drikker fem. Det var siste kort. Ola har drukket to hundre og seksti slurker. "
        "Dere gjettet riktig på femtito kort. Beste kortteller: Kari. Mest flaks: Per. "
        "Lengst som dealer: Ola, femtito kort. Si nytt spill for å spille igjen.",
        "Konge, rigtigt! Ola drikker fem. Det var sidste kort. Ola har drukket tohundrede og tres slurke. "
        "I gættede rigtigt på tooghalvtreds kort. Bedste korttæller: Kari. Mest held: Per. "
        "Længst som dealer: Ola, tooghalvtreds kort. Sig nyt spil for at spille igen.",
        "King, correct! Ola drinks five. That was the last card. Ola has had two hundred sixty sips. "
        "You got fifty-two cards right. Best card counter: Kari. Luckiest: Per. "
        "Stuck longest: Ola, fifty-two cards. Say new game to play again.",
    ]


def test_after_the_end_a_spoken_value_is_talk():
    party = Party()
    party.play_cards(52)
    assert party.status.expectation.awaiting is Awaiting.NEW_GAME
    assert party.say(7) == party.mumble(7) == party.say(Kind.YES) == []
    assert party.type(7).say == "The deck is empty. Say new game to play again."


def test_resuming_in_mid_turn_tells_the_hint_without_a_hint_event():
    party = Party("10")
    party.type(7)
    assert resumed(party).names == ["start", "whose_turn", "hint_repeated"]
    assert resumed(party).say == "We're back. Ola deals. It's Kari's turn. Seven? Higher."


def test_resuming_a_finished_game_tells_the_result():
    party = Party()
    party.play_cards(52)
    assert resumed(party).names == ["start", "end", "award", "award", "play_again"]


def test_one_reminder_for_each_long_silence():
    party = Party("10")
    assert party.wait(20) == []
    assert party.wait(20).say == "Kari, we're waiting for you."
    assert party.wait(1000) == []
    party.say(7)
    assert party.wait(40).say == "Kari, we're waiting for you. Seven? Higher."
    assert party.view.totals == {"Ola": 0, "Kari": 0, "Per": 0}


def test_whatever_a_guess_leads_to_opens_with_an_upcoming_sentence():
    party = Party()
    for guess in [7, 3, 12, 1, 13, 9] * 8:
        ready = party.host.upcoming()
        assert party.type(guess)[0].sentences[0] in ready


def test_hints_are_rendered_first_and_results_first_once_a_hint_stands():
    party = Party("10")
    assert party.host.upcoming()[0] == "Ace? Higher."
    assert "King? Higher." not in party.host.upcoming()
    party.type(7)
    assert party.host.upcoming()[0] == "Eight? No,"
