import random
import re
from functools import cache

import pytest

from ftd_voice.game.cards import RANKS
from ftd_voice.language.catalog import languages
from ftd_voice.language.exclamations import with_exclamation
from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.intents import OPEN, TYPED_ONLY, Awaiting, Detail, Doubt, Expectation, Intent, Kind
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.language.typed import parse
from ftd_voice.language.typed_names import PLACES
from tests.sampling import examples

CODES = [language.code for language in languages()]
PLAYERS = ("Åse", "Anne-Marie")


def after(code, text, awaiting=Awaiting.GUESS, wake_word=None):
    position = load_grammar(code).spoken(Expectation(awaiting, players=PLAYERS), wake_word)
    for word in spoken_words(text):
        position = position and position.following.get(word)
    return position


def heard(*arguments, **options):
    position = after(*arguments, **options)
    return position and position.intent


@cache
def outline(code, awaiting, answered=False):
    """Every position of the outline, with the shortest words that lead to it."""
    ways = {load_grammar(code).outline(Expectation(awaiting, PLAYERS, answered)): ""}
    queue = list(ways)
    for position in queue:
        for word, following in position.following.items():
            if following not in ways:
                ways[following] = f"{ways[position]} {word}".strip()
                queue.append(following)
    return ways


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("awaiting", Awaiting)
def test_no_sentence_has_two_meanings(code, awaiting):
    answered = awaiting in (Awaiting.ANSWER, Awaiting.NEW_GAME)
    assert [
        words for position, words in outline(code, awaiting, answered).items() if len(position.meanings) > 1
    ] == []


@pytest.mark.parametrize("code", CODES)
def test_all_that_needs_no_new_name_can_be_said(code):
    intents = [position.intent for position in outline(code, Awaiting.VERDICT) if position.intent]
    assert {intent.kind for intent in intents} == set(Kind) - TYPED_ONLY
    elsewhere = {Detail.EXCLAIMED, Detail.GO_ON}  # marked afterwards, and said only to a read-back
    only_some = {Detail.SITTING_OUT}  # English has other words for one turn than for a while
    assert {intent.detail for intent in intents} | only_some == {*Detail, None} - elsewhere


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("awaiting", [Awaiting.GUESS, Awaiting.VERDICT])
def test_what_can_be_said_means_the_same_typed(code, awaiting):
    expectation, chance = Expectation(awaiting, players=PLAYERS), random.Random(0)
    whole = [words for position, words in outline(code, awaiting).items() if position.intent]
    for words in chance.sample(whole, examples(60)):
        said, typed = heard(code, words, awaiting), parse(load_grammar(code), words, expectation)
        assert said, words
        said = with_exclamation(said, words.split(), load_grammar(code).sentences)
        assert (typed, typed.detail) == (said, said.detail), words


@pytest.mark.parametrize("code", CODES)
def test_templates_are_whole_words_and_name_only_what_exists(code):
    grammar = load_grammar(code)
    sentences = grammar.sentences
    templates = [text for each in sentences.phrasings for text in each.sentences + each.keywords]
    text = " ".join([*templates, *sentences.rules.values()])
    assert re.findall(r"\w[(\[<{]|[)\]>}]\w|\d", text) == []
    assert set(re.findall(r"<(\w+)>", text)) == set(sentences.rules)
    assert set(re.findall(r"\{(\w+)", text)) <= {*grammar.values.typed_lists(), *(p[1:-1] for p in PLACES)}
    assert set(sentences.dialect) <= sentences.words()


@pytest.mark.parametrize("code", CODES)
def test_value_words_are_guesses_on_their_own(code):
    grammar = load_grammar(code)
    for rank in RANKS:
        assert {heard(code, word) for word in grammar.value_words[rank]} == {Intent(Kind.GUESS, rank)}
        assert grammar.plurals[rank]


@pytest.mark.parametrize(
    ("code", "text", "doubt"),
    [
        ("no", "en", Doubt.EVERYDAY),
        ("no", "jeg tipper en", Doubt.EVERYDAY),
        ("no", "jeg gjetter én", None),
        ("no", "ja konge", Doubt.CHEER),
        ("no", "jeg tipper konge", None),
        ("da", "konge", Doubt.CHEER),
        ("da", "en konge", None),
        ("en", "um one", Doubt.EVERYDAY),
        ("en", "i guess one", None),
    ],
)
def test_everyday_words_carry_a_doubt(code, text, doubt):
    assert heard(code, text).doubt is doubt


@pytest.mark.parametrize(
    ("code", "text"), [("no", "eh"), ("no", "vent"), ("da", "hvor mange"), ("en", "hold on")]
)
def test_an_opening_means_nothing_yet(code, text):
    position = after(code, text)
    assert position.following
    assert position.intent is None


@pytest.mark.parametrize("word", ["7", "7er", "kn", "q", "aatte"])
def test_typed_forms_are_not_spoken(word):
    assert after("no", word) is None


def test_a_real_dealer_is_heard_only_while_awaited():
    assert heard("no", "høyere") is heard("no", "det var en dame") is None
    assert heard("no", "høyere", Awaiting.VERDICT) == Intent(Kind.HIGHER)
    assert heard("no", "nei det var en dame", Awaiting.CARD) == Intent(Kind.CARD, 12)
    assert heard("no", "riktig", Awaiting.VERDICT) == Intent(Kind.RIGHT)
    assert heard("no", "riktig", Awaiting.ANSWER) == Intent(Kind.YES)


@pytest.mark.parametrize("code", CODES)
def test_a_pause_leaves_only_the_resume_phrase(code):
    assert {position.intent for position in outline(code, Awaiting.RESUME)} == {None, Intent(Kind.RESUME)}
    assert heard(code, load_grammar(code).value_words[7][0], Awaiting.RESUME) is None


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("awaiting", [Awaiting.PLAYERS, Awaiting.WARM_UP])
def test_the_grammar_holds_just_what_is_open(code, awaiting):
    assert {position.intent.kind for position in outline(code, awaiting) if position.intent} == OPEN[awaiting]


def test_once_more_is_a_rematch_only_after_the_end():
    assert heard("no", "en gang til") == Intent(Kind.REPEAT)
    assert heard("no", "en gang til", Awaiting.NEW_GAME) == Intent(Kind.REMATCH)


def test_only_an_answer_to_a_read_back_does_without_the_wake_word():
    assert list(after("no", "", wake_word="Hei, Dealer").following) == ["hei"]
    assert heard("no", "hei dealer sju", wake_word="Hei, Dealer") == Intent(Kind.GUESS, 7)
    assert heard("no", "ja", Awaiting.ANSWER, "dealer") == Intent(Kind.YES)
    assert heard("no", "nei ni", Awaiting.ANSWER, "dealer") == Intent(Kind.GUESS, 9)
    assert heard("no", "angre", Awaiting.ANSWER, "dealer") is None


def test_players_are_heard_by_name():
    assert heard("no", "hopp over anne marie") == Intent(Kind.SKIP, name="Anne-Marie")
    assert heard("en", "deal åse out") == Intent(Kind.LEAVE, name="Åse")
    assert heard("no", "fjern per") is None


@pytest.mark.parametrize(
    ("code", "word", "others"),
    [
        ("no", "sju", ("7",)),
        ("no", "tiere", ("10-ere", "10ere")),
        ("no", "elleve", ("11",)),
        ("no", "knekt", ()),
        ("da", "syver", ("7'er", "7er")),
        ("en", "tens", ("10s",)),
        ("en", "left", ()),
    ],
)
def test_numbers_are_also_written_with_digits(code, word, others):
    assert load_grammar(code).written(word) == others


@pytest.mark.parametrize(
    ("code", "name", "rank"),
    [
        ("en", "Jack", 11),
        ("en", "Zack", 11),
        ("no", "JACK", 11),
        ("no", "Lotte", 8),
        ("no", "Einar", 1),
        ("da", "Lotte", 8),
        ("da", "Otto", 8),
        *[
            (code, name, None)
            for code in CODES
            for name in ("Ola", "Kari", "Per", "Mette", "Sam", "Kim", "Tim", "🎉")
        ],
    ],
)
def test_spots_a_name_that_sounds_like_a_value(code, name, rank):
    assert sounds_like_value(load_grammar(code), name) == rank
