"""Vosk's answers, written out, against the English grammar."""

from itertools import pairwise

import numpy as np
import pytest

from ftd_voice.hearing.vosk.phrases import cover, walk
from ftd_voice.hearing.vosk.scoring import score
from ftd_voice.hearing.vosk.stream import Word
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.sound import HEARING_RATE

START = load_grammar("en").spoken(Expectation(players=("Sam", "Kim")))
OUTLINE = load_grammar("en").outline(Expectation(players=("Sam", "Kim")))
VALUES = frozenset({"one", "two", "six", "seven", "tens"})
SEVEN = Intent(Kind.GUESS, 7)


def judge(*arguments):
    hypothesis = score(*arguments)
    return FirstGuess().decide(Utterance((hypothesis,) if hypothesis else (), 0, 1))


def noise(seconds):
    return np.random.default_rng(0).normal(0, 0.1, int(seconds * HEARING_RATE)).astype(np.float32)


@pytest.mark.parametrize(
    ("text", "confidence", "decision", "intent"),
    [
        ("seven", 1, Action.PLAY, SEVEN),
        ("i'll go with seven", 1, Action.PLAY, SEVEN),
        ("seven", 0.6, Action.READ_BACK, SEVEN),
        ("seven", 0.2, Action.IGNORE, None),
        ("one", 1, Action.READ_BACK, Intent(Kind.GUESS, 1)),
        ("six no seven", 1, Action.READ_BACK, SEVEN),
        ("how many tens a left", 1, Action.PLAY, Intent(Kind.COUNT_LEFT, 10)),
        ("i'll go wit seven", 1, Action.READ_BACK, SEVEN),
        ("how many tens are left two", 1, Action.IGNORE, None),
        ("seven up", 1, Action.IGNORE, None),
        ("the rules seven again", 1, Action.IGNORE, None),
        ("? seven", 1, Action.IGNORE, None),
        ("?", 1, Action.IGNORE, None),
    ],
)
def test_decides(text, confidence, decision, intent):
    words = [
        Word(None if word == "?" else word, confidence, at, at + 1) for at, word in enumerate(text.split())
    ]
    recognition = judge(words, noise(len(words)), START, VALUES)
    assert (recognition.action, recognition.intent) == (decision, intent)


def test_a_breath_before_a_guess_is_no_talk():
    assert (
        judge([Word(None, 1, 0, 0.1), Word("seven", 1, 0.1, 0.6)], noise(0.6), START, VALUES).intent == SEVEN
    )


def test_a_value_in_the_middle_of_other_sound_is_ignored():
    assert judge([Word("seven", 1, 1, 1.5)], noise(3), START, VALUES).intent is None


def test_the_sentences_for_vosk_hold_every_pair_of_known_words():
    sentences, unknown = cover(OUTLINE, lambda word: word != "trey")
    assert unknown == {"trey"}
    assert all(walk(OUTLINE, sentence).intent and "trey" not in sentence for sentence in sentences)

    pairs = {pair for sentence in sentences for pair in pairwise(("", *sentence, ""))}
    reached, seen = [("", OUTLINE)], set()
    for last, position in reached:
        assert not position.intent or (last, "") in pairs
        for step in position.following.items():
            if step[0] != "trey":
                assert (last, step[0]) in pairs
                if step not in seen:
                    seen.add(step)
                    reached.append(step)
