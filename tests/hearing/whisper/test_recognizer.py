"""The real recognizer, with espeak-ng voices that supplied no references."""

from functools import lru_cache

import numpy as np
import pytest

from bench.synthetic import VOICES, sentences, speak
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Decision
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import trained_projection
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Awaiting, Expectation, Intent, Kind
from ftd_voice.language.typed import parse
from ftd_voice.sound import HEARING_RATE
from tests.speech import listen, room, word

CODES = [language.code for language in languages()]


@lru_cache(maxsize=1)
def recognizer(code, wake_word=None):
    return load_recognizer("whisper", None, code, wake_word)


def answers(code, *parts, voice="", expectation=None, wake_word=None):
    """What is played or read back. `parts` are texts, sounds and pauses."""
    sounds = [word(part, code, voice) if isinstance(part, str) else part for part in parts]
    utterances = listen(recognizer(code, wake_word), room(1, *sounds, 1), expectation)
    return [(u.recognition.decision, u.recognition.intent) for u in utterances if u.recognition.intent]


def played(code, *parts, **options):
    return [intent for decision, intent in answers(code, *parts, **options) if decision is Decision.ACCEPT]


@pytest.mark.parametrize("code", CODES)
def test_every_word_with_references_is_in_the_grammar(code):
    lexicon, grammar = Lexicon(code), load_grammar(code)
    starts = [grammar.spoken(Expectation(awaiting)) for awaiting in Awaiting]
    alone = {text for start in starts for text, position in start.following.items() if position.intent}
    assert set(lexicon.common + lexicon.rare) <= alone
    assert len(set(lexicon.words)) == len(lexicon.words)
    assert {text for text, _ in lexicon.takes()} == set(lexicon.words)


@pytest.mark.parametrize("code", CODES)
def test_every_value_is_heard_and_never_played_as_another(code):
    for rank, text in enumerate(sentences(code)["value"], 1):
        heard = [answer for voice in VOICES for answer in answers(code, text, voice=voice)]
        meant = Intent(Kind.GUESS, rank)
        assert meant in {intent for _, intent in heard}, text
        assert all(intent == meant for decision, intent in heard if decision is Decision.ACCEPT), text


@pytest.mark.parametrize("code", ["da", "no"])
def test_a_word_that_whisper_seldom_expects_gets_a_handicap(code):
    handicaps = recognizer(code).references.handicaps
    assert handicaps["dame"] > 1 > 0 > handicaps["to"]


def test_the_default_checkpoint_uses_its_trained_projection():
    trained = trained_projection(find_checkpoint(None))
    np.testing.assert_array_equal(recognizer("no").references.project.matrix, trained.matrix)


@pytest.mark.parametrize("code", CODES)
def test_a_question_is_never_taken_for_a_guess(code):
    heard = [intent for text in sentences(code)["question"] for _, intent in answers(code, text)]
    assert len(heard) > 13
    assert Kind.GUESS not in {intent.kind for intent in heard}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("da", "hvor mange tiere er der tilbage?"),
        ("da", "jeg gætter på fire"),
        ("no", "hvor mange tiere er igjen?"),
        ("no", "hvor mange damer er brukt?"),
        ("no", "jeg tipper dame"),
        ("no", "angre"),
        ("en", "how many queens are gone?"),
        ("en", "I think it's a king"),
        ("en", "a king"),
        ("en", "whose turn is it?"),
        ("en", "say that again"),
    ],
)
def test_a_sentence_means_the_same_spoken_as_typed(code, text):
    assert played(code, text) == [parse(load_grammar(code), text, Expectation())]


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("da", ["tyve", "nej", "jeg skal have to øl", "vi smutter klokken ni"]),
        ("no", ["tjue", "nei", "yes", "jeg skal ha to øl", "det var helt konge", "vi drar klokka ni"]),
        ("en", ["yes", "wait", "twenty", "I need two more beers", "put some Queen on", "seven days a week"]),
    ],
)
def test_near_words_and_talk_with_a_value_in_it_get_no_answer(code, texts):
    assert {text: answers(code, text) for text in texts} == {text: [] for text in texts}


def test_a_change_of_mind_in_one_breath_is_one_guess():
    assert played("en", "seven", 0.1, "no", 0.5, "eight") == [Intent(Kind.GUESS, 8)]


def test_noise_and_tones_are_ignored_even_if_they_reach_the_recognizer():
    seconds = np.arange(HEARING_RATE) / HEARING_RATE
    sounds = [np.random.default_rng(0).normal(size=len(seconds)), np.sin(2800 * seconds), 0 * seconds]
    decisions = {recognizer("en").recognize(s.astype(np.float32), Expectation()).decision for s in sounds}
    assert decisions == {Decision.IGNORE}


def test_what_is_heard_depends_on_what_is_awaited():
    assert played("en", "yes", expectation=Expectation(Awaiting.ANSWER)) == [Intent(Kind.YES)]
    assert played("en", "higher", expectation=Expectation(Awaiting.VERDICT)) == [Intent(Kind.HIGHER)]
    assert played("en", "seven", 1, "resume", expectation=Expectation(Awaiting.RESUME)) == [
        Intent(Kind.RESUME)
    ]


def test_a_correction_and_a_players_name_are_heard():
    [(_, correction)] = answers("en", "I said nine")
    [(_, skip)] = answers("en", "skip Peter", expectation=Expectation(players=("Anna", "Peter")))
    assert (correction, skip) == (Intent(Kind.CORRECT, 9), Intent(Kind.SKIP, name="Peter"))


def test_with_a_wake_word_a_bare_value_is_talk():
    assert answers("en", "seven", wake_word="dealer") == []
    assert played("en", "dealer", 0.1, "seven", wake_word="dealer") == [Intent(Kind.GUESS, 7)]
    assert played("en", "dealer", 0.6, "seven", wake_word="dealer") == [Intent(Kind.GUESS, 7)]


def test_a_taught_voice_is_heard_better():
    pupil = load_recognizer("whisper", None, "da")

    def hear(text, speed):
        samples = room(0.25, speak(text, "en", speed=speed)[: HEARING_RATE * 3 // 4])  # a heavy accent
        return pupil.recognize(samples, Expectation())

    def right():
        return sum(hear(text, 150).intent == Intent(Kind.GUESS, rank) for rank, text in enumerate(values, 1))

    values = sentences("da")["value"]
    before = right()
    for rank, text in enumerate(values, 1):
        pupil.learn(Intent(Kind.GUESS, rank), hear(text, 180).features)
    assert right() > before
