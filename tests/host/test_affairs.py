"""The table's own affairs: names, seats, penalties, who is dry, pauses and the dealer's peek."""

import json

import pytest

from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.score import Score
from ftd_voice.language.intents import Kind
from ftd_voice.language.wording import load_wording
from tests.host.party import LANGUAGES, LIVELY, Party
from tests.host.words import after_lines, speak_line, type_line

both_ways = pytest.mark.parametrize("way", [type_line, speak_line])
FOUR = ("Ola", "Kari", "Per", "Liv")


def typed(party, lines):
    return after_lines(party, type_line, *lines.split(" / "))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("no", "Kari heter egentlig Anne Kari"),
        ("da", "omdøb Kari til Anne Kari"),
        ("en", "rename Kari to Anne Kari"),
    ],
)
def test_a_renamed_player_keeps_the_evening_the_turn_and_being_dry(language, line):
    party = Party("9", language, dry=("Kari",))
    for step in (5, 10, Kind.NEW_GAME, Kind.YES):
        party.type(step)
    assert type_line(party, line).json("renamed")["former"] == "Kari"
    view = party.view
    assert (view.dealer, view.rules.dry) == ("Anne Kari", ("Anne Kari",))
    assert view.evening_scores == {"Anne Kari": Score(penalties=1), "Per": Score(), "Ola": Score()}
    assert [turn.player for turn in party.host.game.log] == ["Anne Kari"]


def test_a_new_name_outlasts_an_undo_and_must_be_free():
    party = Party("9")
    assert typed(party, "five / ten / rename Kari to Kim / undo").json("undone")["player"] == "Kim"
    assert typed(party, "rename Kim to per").say == "The name Per is taken."
    assert typed(party, "rename Kim to KIM").json("renamed")["player"] == "KIM"


@both_ways
@pytest.mark.parametrize(
    ("language", "line", "players"),
    [
        ("no", "flytt Liv etter Kari", ("Ola", "Kari", "Liv", "Per")),
        ("da", "Liv sidder før Per", ("Ola", "Kari", "Liv", "Per")),
        ("en", "swap Per and Liv", ("Ola", "Kari", "Liv", "Per")),
        ("en", "move Kari after Per", ("Ola", "Per", "Kari", "Liv")),
    ],
)
def test_a_moved_player_gets_their_turn_in_the_new_place(language, line, players, way):
    party = Party("9", language, FOUR)
    party.type(5)
    assert way(party, line).json("reseated")["players"] == players
    assert party.type(9).json("turn")["player"] == "Liv"


@both_ways
@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("no", "Per drikker to ekstra / ja / angre"),
        ("da", "Per drikker to ekstra / ja / fortryd"),
        ("en", "Per drinks two extra / yes / undo"),
    ],
)
def test_a_penalty_is_read_back_counted_and_undone_alone(language, lines, way):
    party, (penalty, yes, undo) = Party("9", language, cap=1), lines.split(" / ")
    party.type(5)
    before = party.view
    assert (way(party, penalty).names, party.view) == (["confirm_command"], before)
    way(party, yes)
    assert party.view.totals["Per"] == 2
    assert (way(party, undo).names, party.view) == (["taken_back"], before)
    assert party.type(9).json("reveal")["outcome"] == "second"


def test_a_penalty_is_in_the_players_unit_and_takes_points_off():
    dry = Party(dry=("Per",))
    typed(dry, "Per drinks two extra / yes")
    assert dry.view.scores["Per"] == Score(penalties=2)
    points = Party("9", points=True)
    assert typed(points, "nine / Kari gets 7 extra / yes").say == "Kari is docked five points."
    assert typed(points, "Kari gets 7 extra").say == "Kari has no points to lose."


@pytest.mark.parametrize(
    ("line", "reason"), [("Per drinks 0 extra", "bad_penalty"), ("Liv drinks 2 extra", "unknown_player")]
)
def test_a_penalty_that_cannot_be_is_refused_before_it_is_read_back(line, reason):
    assert typed(Party(), line).json("refusal")["reason"] == reason


def test_sips_and_points_stay_what_they_were_when_scored():
    party = Party("K", "no", dry=("Kari",))
    assert (
        typed(party, "ess / to / Kari drikker igjen / hva er stillingen").say
        == "Kari har elleve straffepoeng."
    )
    assert typed(party, "hvem drikker").say == "Kari får elleve straffepoeng."
    reply = typed(party, "Kari drikker to ekstra / ja / Kari drikker ikke / hva er stillingen")
    assert reply.say == "Kari har drukket to slurker. Kari har elleve straffepoeng."


@pytest.mark.parametrize("by_form", [False, True])
def test_a_dry_player_who_left_is_dry_in_a_later_deck(by_form):
    party = Party("9", dry=("Per",))
    typed(party, "nine / remove Per / new game / yes / new game / yes")
    if by_form:
        party.host.new_game("en", ["Ola", "Kari", "per"], Rules(), party.now)
    else:
        assert typed(party, "add per").names == ["joined", "dry_set"]
    assert [name.title() for name in party.view.rules.dry] == ["Per"]
    typed(party, "Per is drinking again / remove Per / new game / yes / add Per")
    assert party.view.rules.dry == ()


def test_the_evenings_score_has_both_points_and_sips_and_those_who_left():
    party = Party("9", points=True)
    typed(party, "nine / remove Kari / new game / yes / play for sips / Ola drinks three extra / yes")
    said = "Over the whole evening: Ola has had three sips. Kari has five points."
    assert typed(party, "what's the score tonight").say == said
    assert typed(party, "quit the game / yes").json("quit")["say"] == f"{said} Thanks for playing!"


@pytest.mark.parametrize(
    "lines",
    [
        "remove Kari / pause / resume / add Kari",
        "remove Kari / pause / add Kari / resume",
        "pause / new game / yes",
        "hang on / new game / yes",
        "hang on / learn my voice",
        "hang on / seven",
    ],
)
def test_every_pause_ends_with_resumed(lines):
    party = Party(players=("Ola", "Kari"))
    names = [name for line in lines.split(" / ") for name in type_line(party, line).names]
    assert [name for name in names if name in ("paused", "resumed")] == ["paused", "resumed"]


@pytest.mark.parametrize(
    ("language", "away", "back"),
    [
        ("no", "Kari er på do", "Kari er tilbake"),
        ("da", "fjern Kari", "Kari er tilbage"),
        ("en", "remove Kari", "Kari is back"),
    ],
)
def test_the_player_who_is_waited_for_is_heard_to_be_back(language, away, back):
    party = Party(language=language, players=("Ola", "Kari"))
    assert speak_line(party, away).names[-1] == "too_few_players"
    assert speak_line(party, back).json("turn")["player"] == "Kari"


def test_only_the_dealer_can_peek_and_only_by_the_rule():
    assert Party("9").host.peek("Ola", 0) == (None, [])
    party = Party("9", peek=True)
    assert party.host.peek("Kari", 0) == (None, [])
    card, (told,) = party.host.peek("ola", 0)
    assert (card, told.to_json()) == (9, {"event": "peeking", "dealer": "Ola", "on": True})
    assert (party.status.peeking, party.type(5).names) == (True, ["hint"])
    assert (party.type(9).names[0], party.status.peeking) == ("peeking", False)


def test_peeking_shows_in_nothing_but_its_own_answer():
    shown = []
    for top in ("9", "3"):
        party = Party(top, peek=True)
        said = [*party.host.peek("Ola", 0)[1], *party.host.seat_taken("Ola", 0)]
        shown.append((json.dumps([line.to_json() for line in said]), party.status, party.host.upcoming()))
    assert shown[0] == shown[1]


def test_only_the_dealers_seat_is_announced_and_only_when_it_sees_the_card():
    party = Party(peek=True)
    assert [line.name for line in party.host.seat_taken("Ola", 0)] == ["dealer_seated"]
    assert party.host.seat_taken("Kari", 0) == Party().host.seat_taken("Ola", 0) == []


@pytest.mark.parametrize("lines", ["give the deck to Per", "Ola is sitting out", "draw the dealer / yes"])
def test_a_card_that_a_former_dealer_may_have_seen_is_shuffled_back(lines):
    party = Party("9,9,9,9", players=("Ola", "Kari", "Per", "Liv", "Åse"), peek=True)
    typed(party, lines)
    game = party.host.game
    assert party.view.dealer != "Ola"
    assert game.moves[-1].deck[:4] != (9, 9, 9, 9)
    assert Game(game.setup, game.shuffle, game.moves).peek(party.view.dealer) == game.moves[-1].deck[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lively_hint_is_always_the_rules_own_word(language):
    party, plain = Party(language=language, manner=LIVELY), load_wording(language)
    while party.view.cards_left > 40:
        for line in party.type(7):
            if line.name == "hint":
                assert line.sentences == plain.line(f"hint_{line.event.direction}", guess=plain.card(7))


def test_emoji_are_not_read_aloud_unless_they_are_the_whole_name():
    party = Party("9", players=("Sam 👩🏽‍🚀", "🇳🇴Kim❤️", "🎉"))
    assert party.opening[0].speech[1:] == ("Sam deals.", "Kim starts.")
    assert party.type(9)[-1].held == ("Your turn, 🎉.",)


def test_a_remark_grows_rarer_and_shorter_and_a_social_shorter():
    party, said = Party(language="no", manner=LIVELY, social=True, dry=("Per",)), []
    while party.view.cards_left:
        said += party.type(13)
    free = [line for line in said if line.name == "remark" and line.event.topic == "nearly_free"]
    assert sum(turn.streak == 2 for turn in party.view.turns) >= 16
    assert [line.event.again for line in free] == [False, True, True, True, True]
    socials = [line.say for line in said if line.name == "social"]
    assert max(map(len, socials[2:])) < min(map(len, socials[:2]))
    assert ("Ett straffepoeng til Per." in socials[0], all("Per" in line for line in socials)) == (True, True)


@both_ways
@pytest.mark.parametrize(("language", "words"), [("no", "står over"), ("da", "sidder over")])
def test_the_screens_word_for_sitting_out_skips_the_guesser_and_sits_another_out(language, words, way):
    party = Party(language=language, players=FOUR)
    assert [way(party, f"{name} {words}").names[0] for name in ("Kari", "Liv")] == ["skipped", "sat_out"]


def test_a_double_tap_on_undo_takes_back_only_the_penalty():
    party = Party("9")
    typed(party, "nine / Per drinks two extra / yes")
    prompt = party.status.prompt
    assert [party.tap(Kind.UNDO, prompt).names for _ in range(2)] == [["taken_back"], []]
