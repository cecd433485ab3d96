"""The real recognizer, with espeak-ng voices that supplied no references."""

import shutil
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pytest

from bench.synthetic import VOICES, sentences, speak
from ftd_voice.audio.files import read_sound
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.whisper.model.network import Graph
from ftd_voice.host.utterance import Action
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.hypothesis import likeliest
from ftd_voice.language.intents import Detail, Expectation, Intent, Kind, Lesson
from ftd_voice.language.typed import parse
from ftd_voice.sound import HEARING_RATE
from ftd_voice.storage.voices import load_voices
from tests.host.party import PLAYERS, Party
from tests.speech import decisions, listen, room, word

pytestmark = pytest.mark.model

CODES = [language.code for language in languages()]


def known(reason):
    return pytest.mark.xfail(strict=True, reason=reason)


_loaded = lru_cache(maxsize=1)(load_recognizer)


def recognizer(code, wake_word=None):
    return _loaded("whisper", None, code, wake_word)


def said(code, parts, voice=""):
    """`parts` are texts, sounds and pauses."""
    return room(1, *(word(part, code, voice) if isinstance(part, str) else part for part in parts), 1)


def answers(code, *parts, voice="", wake_word=None):
    """What is played or read back at a first guess."""
    found = decisions(recognizer(code, wake_word), said(code, parts, voice))
    return [(each.action, each.intent) for each in found if each.intent]


def played(code, *parts, **options):
    return [intent for action, intent in answers(code, *parts, **options) if action is Action.PLAY]


def sure(code, *parts, players=PLAYERS, before=(), unsure=None, **rules):
    """What the policy plays after the typed moves `before`, as it was worded."""
    party = Party("K", code, players, **rules)
    for each in before:
        party.type(each)
    if unsure:
        party.mumble(unsure)
    found = []
    for heard in listen(recognizer(code), said(code, parts), party.status.expectation):
        later = replace(heard, start=party.now + heard.start, end=party.now + heard.end)
        decision, _ = party.host.hear(later, later.end)
        if decision.action is Action.PLAY:
            found.append(max(decision.meanings, key=lambda each: each.meant).hypothesis.intent)
    return found


@pytest.fixture
def runs(monkeypatch):
    """The outputs of every run of a graph, by graph."""
    found, run = {}, Graph.run

    def noted(graph, inputs):
        found.setdefault(graph, []).append(outputs := run(graph, inputs))
        return outputs

    recognizer("en")
    monkeypatch.setattr(Graph, "run", noted)
    return found


@pytest.mark.parametrize("code", CODES)
def test_every_value_is_heard_and_never_played_as_another(code):
    for rank, text in enumerate(sentences(code)["value"], 1):
        heard = [answer for voice in VOICES for answer in answers(code, text, voice=voice)]
        meant = Intent(Kind.GUESS, rank)
        assert meant in {intent for _, intent in heard}, text
        assert all(intent == meant for action, intent in heard if action is Action.PLAY), text


@pytest.mark.parametrize("code", ["da", "no"])
def test_a_word_that_whisper_seldom_expects_gets_a_bias(code):
    biases = recognizer(code).scorers.references.biases
    assert biases["dame"] > 1 > 0 > biases["to"]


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
        pytest.param(
            "no", "fy faen, konge", marks=known("Whisper makes nothing of this swear word in espeak-ng")
        ),
        ("no", "kan jeg få en sjuer"),
        ("da", "jeg tror sgu det er en konge"),
        ("en", "I reckon nine"),
        ("en", "seven, seven, seven"),
    ],
)
def test_a_sentence_means_the_same_spoken_as_typed(code, text):
    assert played(code, text) == [parse(load_grammar(code), text, Expectation())]


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("da", ["tyve", "nej", "to øl", "ti stille", "jeg skal have to øl", "vi smutter klokken ni"]),
        (
            "no",
            [
                "tjue",
                "nei",
                "yes",
                "to øl",
                "ti stille",
                "jeg skulle tatt ni",
                "jeg skal ha to øl",
                "det var helt konge",
                "vi drar klokka ni",
            ],
        ),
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
    heard = (recognizer("en").recognize(sound.astype(np.float32), Expectation()) for sound in sounds)
    assert max(likeliest(each.hypotheses)[1] for each in heard) < 0.3


def test_what_is_heard_depends_on_what_is_awaited():
    assert sure("en", "yes", unsure=9) == [Intent(Kind.YES)]
    assert sure("en", "higher", before=[5], real_deck=True) == [Intent(Kind.HIGHER)]
    assert sure("en", "seven", 1, "resume", before=[Kind.PAUSE]) == [Intent(Kind.RESUME)]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "I said nine"),
        ("en", "not five, nine"),
        ("en", "say that again"),
        ("no", "jeg sa ni"),
        ("no", "ikke fire, seks"),
        ("da", "ikke fire, seks"),
    ],
)
def test_a_repair_is_heard_surely(code, text):
    assert sure(code, text, before=[5]) == [parse(load_grammar(code), text, Expectation())]


@pytest.mark.parametrize(("code", "text"), [("en", "no, nine"), ("no", "nei, ni"), ("da", "nej, ni")])
def test_a_change_of_mind_does_not_lose_to_the_bare_value(code, text):
    [intent] = sure(code, text, before=[5])
    assert (intent.rank, intent.detail) == (9, Detail.INSTEAD)


def test_a_players_name_is_heard():
    assert sure("en", "skip Peter", players=("Anna", "Peter", "Sam")) == [Intent(Kind.SKIP, name="Peter")]


@pytest.mark.parametrize("text", ["my grandmother whispers seven", "seven, says my grandmother"])
def test_a_value_at_the_edge_of_an_unknown_phrase_is_read_back(text):
    assert answers("en", text) == [(Action.READ_BACK, Intent(Kind.GUESS, 7))]


@pytest.mark.parametrize("code", ["no", "da"])
def test_an_english_value_is_heard_at_a_nordic_table(code):
    heard = [answers(code, word(text, "en")) for text in ("queen", "seven")]
    assert [[intent.rank for _, intent in each] for each in heard] == [[12], [7]]


def test_a_clear_word_is_encoded_once_and_needs_no_decoder(runs):
    assert played("en", "queen") == [Intent(Kind.GUESS, 12)]
    assert {graph: len(each) for graph, each in runs.items()} == {recognizer("en").scorers.network.lower: 1}


def test_talk_without_a_word_of_the_game_needs_no_decoder(runs):
    assert answers("en", "could somebody open another window upstairs, it is boiling hot") == []
    assert set(runs) == {recognizer("en").scorers.network.lower}


def test_with_a_wake_word_a_bare_value_is_talk():
    assert answers("en", "seven", wake_word="dealer") == []
    assert played("en", "dealer", 0.1, "seven", wake_word="dealer") == [Intent(Kind.GUESS, 7)]
    for pause in (0.6, 1.5, 3):
        assert played("en", "dealer", pause, "seven", wake_word="dealer") == [Intent(Kind.GUESS, 7)]


@pytest.mark.parametrize("release", ["bb8117c", "e1e9af2"])
def test_a_voice_taught_to_a_release_is_heard_better(home, release):
    shutil.copytree(Path(__file__).parents[2] / "storage" / release / "voices", home / "voices")
    pupil = load_recognizer("whisper", None, "da")
    accented = [speak(text, "en", speed=150)[: HEARING_RATE * 3 // 4] for text in sentences("da")["value"]]

    def right():
        heard = (likeliest(pupil.recognize(room(0.25, each), Expectation()).hypotheses) for each in accented)
        return sum(
            share >= 0.3 and best.intent == Intent(Kind.GUESS, n) for n, (best, share) in enumerate(heard, 1)
        )

    before = right()
    for example in load_voices("da", pupil.fingerprint, pupil.feature_width):
        pupil.learn(example.rank if example.kind == Kind.GUESS else None, example.features)
    assert right() > before


def test_a_false_start_is_not_played():
    cut_off = word("six")[: round(0.22 * HEARING_RATE)]
    assert played("en", cut_off, 0.3, "four") in ([], [Intent(Kind.GUESS, 4)])
    assert answers("en", cut_off, 0.3, "four")[-1][1] == Intent(Kind.GUESS, 4)


@pytest.mark.parametrize(
    ("code", "parts"),
    [("en", ["I'll go with nine, no wait"]), ("no", ["tjue", 0.02, "sju"]), ("da", ["syv og tyve"])],
)
def test_a_guess_that_is_taken_back_and_a_larger_number_are_no_guesses(code, parts):
    assert Kind.GUESS not in {intent.kind for intent in played(code, *parts)}


@cache
def miscounted(code):
    """The counts that are answered for another value, or for all the cards."""
    questions = enumerate(sentences(code)["question"][:13], 1)
    return [text for rank, text in questions if {intent.rank for intent in played(code, text)} - {rank}]


@pytest.mark.parametrize(
    "code",
    [
        pytest.param("da", marks=known('Whisper hears "femmer" in espeak-ng\'s "damer"')),
        "en",
        pytest.param("no", marks=known('Whisper hears no value in espeak-ng\'s "niere"')),
    ],
)
def test_no_count_is_answered_for_another_value(code):
    assert miscounted(code) == []


@pytest.mark.parametrize("code", ["da", "no"])
def test_few_nordic_counts_are_answered_for_another_value(code):
    assert len(miscounted(code)) <= 3


@pytest.mark.parametrize("code", CODES)
def test_laughs_coughs_and_sneezes_play_nothing(code):
    if not (
        files := sorted((Path(__file__).parents[4] / "shared" / "speech-more" / "scratch").rglob("*.flac"))
    ):
        pytest.skip("the recordings are not beside the checkout")
    assert {file.stem: heard for file in files if (heard := played(code, read_sound(file)))} == {}


def test_a_word_that_the_table_has_said_is_heard_better_and_without_the_decoder(runs):
    pupil, first, later = (
        recognizer("en"),
        *(room(0.25, word("konge", "da", voice), 0.2) for voice in ("+m2", "")),
    )
    lesson = Lesson(pupil.recognize(first, Expectation()).take, 13)
    before = likeliest(pupil.recognize(later, Expectation()).hypotheses)
    pupil.reset()
    runs.clear()
    best, share = likeliest(pupil.recognize(later, Expectation(lessons=(lesson,))).hypotheses)
    assert before[1] < 0.9 < share
    assert (best.text, set(runs)) == ("king", {pupil.scorers.network.lower})
