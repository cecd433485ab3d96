"""Reads a typed line as an intent. Every word must be accounted for, which is what keeps table talk out."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import pairwise

from ftd_voice.language.exclamations import with_exclamation
from ftd_voice.language.grammar import Grammar, spoken_words
from ftd_voice.language.intents import Awaiting, Detail, Doubt, Expectation, Intent, Kind
from ftd_voice.language.spelling import tidy, tokens
from ftd_voice.language.typed_line import GUESSES, WORDS_IN_A_PHRASE, Habits, Line, habits_of

MAX_LINE_LENGTH = 200
"""Characters. No sentence is longer, so a longer line is not read."""

_WORDS_IN_LINE = 25
_WORDS_OF_TALK = 6
_CLAUSE_END = re.compile(r"[,.!?;…](?!\d)")
_STRETCH = re.compile(r"(.)\1{2,}")
_WITH_A_REASON = {
    *(Kind.PAUSE, Kind.RESUME, Kind.UNDO, Kind.NEW_GAME, Kind.REMATCH, Kind.QUIT, Kind.CAP, Kind.VARIANT),
    *(Kind.JOIN, Kind.LEAVE, Kind.SKIP, Kind.HAND_DECK, Kind.RESEAT, Kind.PENALTY, Kind.WARM_UP),
    *(Kind.LOUDER, Kind.QUIETER, Kind.SLOWER, Kind.FASTER),
}


def parse(grammar: Grammar, text: str, expectation: Expectation) -> Intent | None:
    """What `text` means now, or None for table talk. Unlike speech, it is not narrowed by a pause."""
    if len(text) > MAX_LINE_LENGTH:
        return None
    habits, text = habits_of(grammar), tidy(text)
    if len(tokens(text)) > _WORDS_IN_LINE:
        return None
    read = cache(lambda part: Line(habits, part, expectation))
    if read(text).is_whole:
        intent = read(text).intent
    elif _is_retracted(text, habits):
        return None
    else:
        intent = _command_with_reason(text, habits, read) or _by_clauses(text, read, expectation)
    return with_exclamation(intent, spoken_words(_STRETCH.sub(r"\1", text)), grammar.sentences)


def _is_retracted(text: str, habits: Habits) -> bool:
    """Whether its last words take the rest back: "seven, no wait"."""
    words = [token.key for token in tokens(text)]
    return any(words[-len(phrase) :] == phrase for phrase in habits.retractions)


def _command_with_reason(text: str, habits: Habits, read: Callable[[str], Line]) -> Intent | None:
    """As in "skip Per, he's outside". A reason begins as reasons do, or follows a name and a comma."""
    for word in tokens(text)[1:]:
        head, begins_reason = text[: word.start], word.key in habits.reasons
        if not (begins_reason or head.rstrip().endswith(",")):
            continue
        intent = read(head).intent
        if intent is None or intent.kind not in _WITH_A_REASON:
            continue
        if intent.detail is Detail.BRIEF or (not intent.doubt and (begins_reason or intent.name)):
            reason = read(text[word.start :]).intent
            says_more = reason and (reason.rank or not begins_reason)  # "undo, I said nine"
            return None if says_more else intent
    return None


def _by_clauses(text: str, read: Callable[[str], Line], expectation: Expectation) -> Intent | None:
    parts = [clause for clause in _CLAUSE_END.split(text) if tokens(clause)]
    if len(parts) < 2:
        return None
    clauses = list(map(read, parts))
    intent = _agreed(clauses, asks="?" in text)
    if intent is None:
        says_no = clauses[0].intent == Intent(Kind.NO) and not any(each.has_value for each in clauses)
        return Intent(Kind.NO) if says_no and expectation.awaiting is Awaiting.ANSWER else None
    # The dealer's "Seven, correct!" is no guess, whatever follows it.
    quoted = intent.kind in GUESSES and any(read(" ".join(pair)).is_talk for pair in pairwise(parts))
    return None if quoted else intent


def _agreed(clauses: list[Line], *, asks: bool) -> Intent | None:
    """The one thing that several clauses ask for, as in "you misheard me, go back".

    An unmistakable phrase may have any talk beside it. A shorter one may have a few words, and so may a value
    if they name no other subject; it is then in doubt. With a name beside it, it is said to that friend.
    A value in a line that `asks` answers the question: "how old is she? I guess twelve".
    """
    meant = [each for each in clauses if each.intent and not _is_interjection(each, clauses)]
    intents = [each.intent for each in meant if each.intent]
    if len(set(intents)) != 1:
        return None
    intent = min(intents, key=lambda each: each.detail is None)
    talk = [each for each in clauses if not each.intent]
    if not talk:
        return intent
    if intent.doubt or (asks and intent.kind in GUESSES) or any(each.is_name for each in talk):
        return None
    if any(each.unmistakable and each.length >= WORDS_IN_A_PHRASE for each in meant):
        return intent
    if intent.kind in GUESSES:
        stands_out = not any(each.has_subject or (each.has_value and each in talk) for each in clauses)
    else:
        stands_out = any(each.unmistakable for each in meant)
    trailed = intent.kind in GUESSES and not clauses[-1].intent  # "two, and then we're done"
    is_brief = sum(each.length for each in talk) <= (WORDS_IN_A_PHRASE if trailed else _WORDS_OF_TALK)
    return replace(intent, doubt=Doubt.AMID_TALK) if stands_out and is_brief else None


def _is_interjection(clause: Line, clauses: list[Line]) -> bool:
    """Whether it is a "yes" or a "huh", which adds nothing. A "no" at the end takes the rest back."""
    intent = clause.intent
    if intent is None or intent.rank:
        return False
    return intent.kind is Kind.YES or (
        clause is not clauses[-1] and (intent.kind is Kind.NO or bool(intent.doubt))
    )
