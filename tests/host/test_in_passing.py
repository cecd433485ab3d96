"""Nothing that is said in passing changes the score. Every line goes through the real grammar."""

import random

import pytest

from ftd_voice.game.cards import RANKS
from ftd_voice.game.view import Phase
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.wording import load_wording
from tests.host.party import LANGUAGES, LIVELY, PLAIN, Party
from tests.host.words import after_lines, speak_line, type_line

both_ways = pytest.mark.parametrize("way", [type_line, speak_line])

GROANS = {
    "no": "å nei, {a} / nei, {a} / faen, {a} / æsj, {called} / {a}, selvfølgelig / det var {a}"
    " / det skulle vært {called} / jeg skulle til å si {called} / jeg visste det var {a}"
    " / ja / yes / nei / skål / ja, konge / neste / så nære",
    "da": "åh nej, {a} / nej, {a} / for fanden, {a} / øv, {called} / {a}, selvfølgelig / det var {a}"
    " / det skulle have været {called} / jeg skulle til at sige {called}"
    " / ja / nej / skål / ja, konge / næste / tæt på",
    "en": "oh no, {a} / no, {a} / damn, {a} / ugh, {called} / {a}, of course / it was {a}"
    " / it should have been {a} / I was going to say {called} / I knew it was {a}"
    " / yes / no / cheers / yes, king / next / so close",
}


def said_in_passing(party, reply, chance):
    """The dealer's answer said back, whole and in parts, and some cheers and groans."""
    lines = [reply.say, *(line.say for line in reply if line.say)]
    view, language = party.view, party.status.language
    if "reveal" in reply.names:
        card = vars(load_wording(language).card(view.last.card))
        lines += [groan.format(**card) for groan in chance.sample(GROANS[language].split(" / "), 3)]
    chance.shuffle(lines)
    return lines


def next_step(view, chance):
    """A guess, or a real dealer's honest answer about some card that it could be."""
    if view.phase is Phase.GUESS:
        return chance.choice(sorted(view.fitting))
    card = chance.choice([rank for rank in sorted(view.fitting) if view.left[rank]])
    direction = view.rules.direction(view.pending, card)
    return Intent(Kind(direction)) if direction and not view.hint else Intent(Kind.CARD, card)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("manner", "rules"),
    [(LIVELY, {"social": True, "dry": ("Per",)}), (PLAIN, {"points": True, "real_deck": True})],
    ids=["lively", "real-deck"],
)
def test_the_dealers_lines_cheers_and_groans_change_nothing_at_any_point(language, manner, rules):
    chance, party = random.Random(language), Party(language=language, manner=manner, **rules)
    reply = party.opening
    while True:
        before = party.view
        for line in said_in_passing(party, reply, chance):
            speak_line(party, line, after=0.3)
            type_line(party, line)
            assert party.view == before, line
        if before.phase is Phase.OVER:
            break
        if party.status.pending:
            party.type(Kind.NO)
        reply = party.type(next_step(before, chance))


def scored_miss(language, way):
    party = Party("9,3,5,5", language)
    way(party, load_wording(language).card(5).called)
    way(party, load_wording(language).card(10).called)
    assert party.view.totals == {"Ola": 0, "Kari": 1, "Per": 0}
    return party


@both_ways
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seconds", [0, 25])
def test_no_groan_at_the_card_is_a_move(language, way, seconds):
    party = scored_miss(language, way)
    before = party.view
    party.wait(seconds)
    for groan in GROANS[language].split(" / "):
        if not groan.endswith(("konge", "king")):  # a cheer for some seconds only, and then the next guess
            way(party, groan.format(**vars(load_wording(language).card(9))))
            assert party.view == before, groan


@both_ways
@pytest.mark.parametrize(
    ("language", "line"), [("no", "jeg sa ni"), ("da", "Kari sagde ni"), ("en", "I said nine")]
)
def test_a_claim_of_an_earlier_guess_corrects_a_told_card(language, line, way):
    party = scored_miss(language, way)
    way(party, line)
    assert party.view.totals == {"Ola": 2, "Kari": 0, "Per": 0}


@pytest.mark.parametrize("line", ["ni", "jeg tipper faen meg ni", "faen, åtte"])
def test_the_next_player_can_still_guess_that_card_or_swear(line):
    assert type_line(scored_miss("no", type_line), line).json("hint")["player"] == "Per"


@pytest.mark.parametrize(("language", "line"), [("no", "neste"), ("da", "næste"), ("en", "next")])
def test_next_tells_the_turn_again(language, line):
    assert type_line(scored_miss(language, type_line), line).json("whose_turn")["player"] == "Per"


@both_ways
@pytest.mark.parametrize(
    ("language", "skip", "undo"),
    [("no", "hopp over Per", "angre"), ("da", "spring Per over", "fortryd"), ("en", "skip Per", "undo")],
)
def test_an_undo_takes_back_only_the_skip(language, skip, undo, way):
    party = scored_miss(language, way)
    before = party.view
    assert after_lines(party, way, skip, undo).names == ["taken_back", "turn"]
    assert party.view == before
    assert party.type(3).json("reveal")["outcome"] == "first"


def test_a_skip_in_mid_turn_is_taken_back_with_its_hint():
    party = Party("9", "en")
    reply = after_lines(party, type_line, "five", "skip Kari", "undo")
    assert reply.say == "Kari gets that turn after all. New card. Still higher than five. Your turn, Kari."
    assert party.type(13).json("reveal")["card"] > 5


@both_ways
@pytest.mark.parametrize(
    ("language", "seven", "line"),
    [("no", "sju", "Kari sa ni"), ("da", "syv", "Kari sagde ni"), ("en", "seven", "Kari said nine")],
)
def test_a_correction_for_one_player_leaves_anothers_guess_alone(language, seven, line, way):
    party = scored_miss(language, way)
    way(party, seven)
    before = party.view
    refusal = way(party, line).json("refusal")
    assert (refusal["reason"], refusal["name"], party.view) == ("not_their_guess", "Per", before)


def test_a_guess_that_is_claimed_for_the_next_player_is_read_back_as_theirs():
    party = scored_miss("no", type_line)
    assert type_line(party, "Per sa tre").names == ["confirm"]
    assert type_line(party, "ja").json("reveal")["player"] == "Per"


@both_ways
@pytest.mark.parametrize(
    ("language", "line"),
    [
        *(
            ("no", line)
            for line in ("jeg tipper sju, nei vent", "sju nei vent", "sju, eller nei", "sju, glem det")
        ),
        *(("da", line) for line in ("jeg gætter på syv, nej vent", "syv, nej vent lidt")),
        *(("en", line) for line in ("seven, no wait", "I'll go with seven, hang on", "skip Kari, no wait")),
        ("no", "tjue sju"),
        ("da", "syv og tyve"),
        ("en", "twenty seven"),
    ],
)
def test_what_is_taken_back_in_the_same_breath_is_no_move(language, line, way):
    party = Party("9", language)
    way(party, line)
    assert (party.host.game.moves, party.status.pending) == ((), None)


def test_a_typed_value_amid_talk_is_read_back():
    assert type_line(Party("9", "no"), "fem, bank i bordet").names == ["confirm"]


@both_ways
@pytest.mark.parametrize(
    ("language", "command", "answer"),
    [
        ("en", "new game", "no, go on"),
        ("en", "quit the game", "no, go on"),
        ("en", "quit the game", "go on"),
        ("en", "quit the game", "nope, ok"),
        ("en", "new game", "no, keep playing"),
        ("no", "nytt spill", "nei, kjør på"),
        ("no", "avslutt spillet", "nei takk"),
        ("da", "afslut spillet", "nej, kør på"),
        ("da", "nyt spil", "nej, vi spiller videre"),
    ],
)
def test_what_begins_with_no_is_no_yes(language, command, answer, way):
    party = Party(language=language)
    game = party.host.game
    assert after_lines(party, way, command, answer).names[0] == "cancelled"
    assert (party.host.game, party.status.finished) == (game, False)


@pytest.mark.parametrize("answer", ["no, do it", "no, that's right", "nah, sure", "no, we're not done yet"])
def test_a_typed_no_with_anything_after_it_cancels(answer):
    assert after_lines(Party(), type_line, "new game", answer).names[0] == "cancelled"


@pytest.mark.parametrize(
    ("language", "line", "event"),
    [
        ("no", "vent litt, jeg må på do", "paused"),
        ("no", "vent litt jeg må svare på en melding", "paused"),
        ("no", "hopp over Kari, telefonen hennes ringer", "skipped"),
        ("no", "fjern Per, han tok siste buss", "left"),
        ("da", "vent lidt, pizzaen er kommet", "paused"),
        ("da", "spring Kari over fordi hun sover", "skipped"),
        ("en", "skip Kari, she's outside", "skipped"),
        ("en", "hang on, someone's at the door", "paused"),
        ("en", "give the deck to Per, Ola has had enough", None),  # two commands
        ("en", "pause, I need to call a cab for my sister", "paused"),
    ],
)
def test_a_typed_command_may_carry_any_reason(language, line, event):
    assert type_line(Party(language=language), line).names[0] == (event or "not_understood")


@both_ways
@pytest.mark.parametrize(
    ("language", "won", "lost"),
    [
        ("no", "hvem vant?", "hvem tapte?"),
        ("da", "hvem vandt?", "hvem tabte?"),
        ("en", "who won?", "who lost?"),
    ],
)
def test_who_won_and_who_lost_are_answered(language, won, lost, way):
    party = scored_miss(language, way)
    best, worst = way(party, won).say, way(party, lost).say
    assert ("Ola" in best, "Per" in best, "Kari" in best, "Kari" in worst) == (True, True, False, True)


def test_the_fewest_sips_and_the_most_points_win():
    in_order = (
        "A,A,A,A,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,8,8,8,8,9,9,9,9,10,10,10,10,J,J,J,J,Q,Q,Q,Q"
    )
    answers = []
    for points in (False, True):
        party = Party(in_order, points=points)
        for rank in sorted([*RANKS] * 4):
            party.type(rank)
        answers += [type_line(party, line).say for line in ("who won?", "who lost?")]
    assert answers == [
        "Kari and Per won, with zero each.",
        "Ola lost, with two hundred sixty sips.",
        "Kari and Per won, with one hundred thirty each.",
        "Ola lost, with zero points.",
    ]


@both_ways
@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("no", "sju / under / fire / det var en toer / nei, det var en treer"),
        ("no", "sju / under / fire / feil / en toer / jeg sa feil, det var en treer"),
        ("no", "sju / under / fire / riktig / nei, det var en treer"),
        ("no", "sju / over / nei, under / fire / det var en treer"),
        ("no", "sju / riktig / nei, det var en treer / under / fire / det var en treer"),
        ("no", "sju / under / fire / det var en toer / jeg sa feil / det var en treer"),
        ("da", "syv / lavere / fire / det var en toer / nej, det var en treer"),
        ("da", "syv / højere / fortryd svaret / lavere / fire / det var en treer"),
        ("en", "seven / lower / four / it was a two / sorry, it was a three"),
        ("en", "seven / higher / I meant lower / four / it was a two / take back my answer / it was a three"),
    ],
)
def test_a_real_dealer_corrects_their_own_answer(language, lines, way):
    party = Party(language=language, real_deck=True)
    after_lines(party, way, *lines.split(" / "))
    view = party.view
    assert (view.last.guess, view.last.card, view.cards_left, view.used[2]) == (4, 3, 51, 0)
    assert (view.totals, view.guesser) == ({"Ola": 0, "Kari": 1, "Per": 0}, "Per")


def test_a_corrected_card_that_cannot_be_changes_nothing():
    party = Party(real_deck=True)
    after_lines(party, type_line, "seven", "lower", "four", "it was a two")
    before = party.view, party.host.game.moves
    for line, reason in (("no, it was a ten", "against_hint"), ("no, it was a two", "same_answer")):
        assert type_line(party, line).json("refusal")["reason"] == reason
        assert (party.view, party.host.game.moves) == before


def test_a_corrected_card_gives_the_deck_back():
    party = Party(real_deck=True, misses=1)
    reply = after_lines(party, type_line, "seven", "lower", "four", "it was a two", "no, it was a four")
    assert (
        reply.say
        == "That answer is struck. Four, correct! Ola drinks two sips. Ola has the deck back. Your turn, Per."
    )


@both_ways
@pytest.mark.parametrize("line", ["faen, en sjuer", "faen, en nier", "å nei, en nier", "nei, en nier"])
def test_a_groan_at_the_hint_or_a_late_one_at_the_last_card_is_not_played(line, way):
    party = scored_miss("no", way)
    way(party, "sju")
    before = party.view
    way(party, line)
    assert party.view == before


@both_ways
@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("no", "sju / under / fire / nei, en treer"),
        ("da", "syv / lavere / fire / fire? nej, en treer"),
        ("en", "seven / seven? lower / four / no, a three"),
    ],
)
def test_a_real_dealer_may_answer_as_the_built_in_one_does(language, lines, way):
    reveal = after_lines(Party(language=language, real_deck=True), way, *lines.split(" / ")).json("reveal")
    assert (reveal["guess"], reveal["card"]) == (4, 3)
