"""Reads a typed line as an intent. Every word must be accounted for, which is what keeps table talk out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ftd_voice.game.names import find_name
from ftd_voice.language.catalog import read_part
from ftd_voice.language.grammar import Grammar
from ftd_voice.language.graph import Graph, Node, Slots
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.language.sentences import Phrasing, meanings
from ftd_voice.language.spelling import Fit, Speller, Token, tidy, tokens

MAX_LINE_LENGTH = 200
"""Characters. No sentence is longer, so a longer line is not read."""

_NEW_NAME, _PLAYER, _SPOKEN_AS = _NAMES = "{name}", "{player}", "{spoken_as}"  # any words may stand for these
_WORDS_IN_LINE = 25
_WORDS_IN_NAME = 4
_WORDS_PER_TYPO = 4
_WORDS_IN_A_PHRASE = 3  # enough for the words to vouch for each other
_CLAUSE_END = re.compile(r"[,.!?;…](?!\d)")
_QUESTIONS = (Kind.COUNT_LEFT, Kind.COUNT_USED, Kind.CARDS_LEFT, Kind.WHO_DEALS, Kind.SCORE, Kind.ADVICE)

_Phrases = frozenset[tuple[str, ...]]


class _Cost(NamedTuple):
    """Of several readings of a line, the cheapest is what was meant."""

    typos: int = 0
    liberties: int = 0

    def plus(self, typos: int = 0, liberties: int = 0) -> "_Cost":
        return _Cost(self.typos + typos, self.liberties + liberties)


class _Reading(NamedTuple):
    phrasing: Phrasing
    intent: Intent
    rest: Node
    among: frozenset[str]  # words that it may pass over


def parse(grammar: Grammar, text: str, expectation: Expectation) -> Intent | None:
    """What `text` means now, or None for table talk. Unlike speech, it is not narrowed by a pause."""
    if len(text) > MAX_LINE_LENGTH:
        return None
    habits, text = _habits(grammar), tidy(text)
    if len(tokens(text)) > _WORDS_IN_LINE:
        return None
    clauses = [clause for clause in _CLAUSE_END.split(text) if tokens(clause)]
    intent = _Line(habits, text, expectation).intent()
    if intent or len(clauses) < 2:
        return intent
    return _agreed([_Line(habits, clause, expectation) for clause in clauses])


def _agreed(clauses: list["_Line"]) -> Intent | None:
    """The one thing that several clauses ask for, as in "you misheard me, go back".

    Only a question, which costs nothing, may have talk beside it. A lone word beside it is likely a friend's
    name, and then the question is for the friend.
    """
    read = [(clause.intent(), clause.length) for clause in clauses]
    intents = {intent for intent, _ in read if intent and intent.kind is not Kind.YES}
    if len(intents) != 1:
        return None
    intent = intents.pop()
    talk = [length for meaning, length in read if meaning is None]
    spelled_out = any(meaning == intent and length >= _WORDS_IN_A_PHRASE for meaning, length in read)
    return intent if not talk or (intent.kind in _QUESTIONS and spelled_out and min(talk) > 1) else None


class _Habits:
    """A grammar widened by what people do when they type, from the language's `typing.yaml`."""

    def __init__(self, grammar: Grammar) -> None:
        content = read_part(grammar.code, "typing")
        self.padding = _phrases(content["padding"])
        self.openers = _phrases(content["openers"])
        self.not_names = frozenset(_keys(content["not_names"]))
        self.talk = _phrases(content["talk"])

        lists = grammar.values.typed_lists()
        values = {word for words in lists.values() for word in words}
        asides = {word for phrase in self.padding | self.openers | self.talk for word in phrase}
        self.speller = Speller(
            grammar.sentences.words() | values | asides,
            values,
            content["letters"],
            content["spellings"],
            content["ordinary"].split(),
        )
        anyone = {name.strip("{}"): {name: Slots(name=name)} for name in _NAMES}
        graph = Graph(grammar.sentences.typed_rules, {**lists, **anyone})
        self.starts = {
            _Reading(phrasing, phrasing.intent, graph.start(template), among): cost
            for phrasing in grammar.sentences.phrasings
            for templates, among, cost in (
                (phrasing.spoken + phrasing.typed, frozenset[str](), _Cost()),
                (phrasing.keywords, phrasing.among, _Cost(liberties=2)),
            )
            for template in templates
        }


_habits = cache(_Habits)


class _Line:
    """Follows every reading of a line at once, from its first word to its last."""

    def __init__(self, habits: _Habits, text: str, expectation: Expectation) -> None:
        self._habits, self._text, self._expectation = habits, text, expectation
        self._tokens = [part for token in tokens(text) for part in habits.speller.split(token)]
        self.length = len(self._tokens)
        self._words = [self._readings(token) for token in self._tokens]
        self._names_at = cache(lambda index, place: list(self._names(index, place)))
        self._before: list[dict[_Reading, _Cost]] = [{} for _ in range(self.length + 1)]

    def intent(self) -> Intent | None:
        if self._is_talk():
            return None
        starts = {0}
        for index in range(self.length):
            padding_ends = self._ends(self._habits.padding, index)
            if index and self._tokens[index].key == self._tokens[index - 1].key:  # "stop stop"
                padding_ends.add(index + 1)
            if index in starts:
                self._start(index)
                starts |= padding_ends | self._ends(self._habits.openers, index)
            for reading, cost in self._before[index].items():
                self._take_word(index, reading, cost)
                self._take_name(index, reading, cost)
                for end in padding_ends:
                    self._keep(end, reading, cost.plus(liberties=end - index))
        return self._cheapest()

    def _is_talk(self) -> bool:
        return self.length in self._ends(self._habits.talk, 0)

    def _readings(self, token: Token) -> Mapping[str, Fit]:
        readings = self._habits.speller.readings(token.key)
        if self.length >= _WORDS_IN_A_PHRASE:
            return readings
        return {word: fit for word, fit in readings.items() if fit < Fit.ROUGH}

    def _ends(self, phrases: _Phrases, index: int) -> set[int]:
        """Where those of `phrases` end that begin at a token. They fit anywhere, so no rough fit counts."""
        return {
            index + len(phrase)
            for phrase in phrases
            if index + len(phrase) <= self.length
            and all(self._words[at].get(word, Fit.ROUGH) < Fit.ROUGH for at, word in enumerate(phrase, index))
        }

    def _start(self, index: int) -> None:
        for reading, cost in self._habits.starts.items():
            if reading.phrasing.fits(self._expectation.awaiting):
                self._keep(index, reading, cost.plus(liberties=index))

    def _take_word(self, index: int, reading: _Reading, cost: _Cost) -> None:
        for word, fit in self._words[index].items():
            spelled = cost.plus(typos=fit >= Fit.TYPO, liberties=fit)
            for slots, rest in reading.rest.edges.get(word, ()):
                self._keep(index + 1, reading._replace(intent=slots.fill(reading.intent), rest=rest), spelled)
            if word in reading.among:
                self._keep(index + 1, reading, spelled.plus(liberties=1))

    def _take_name(self, index: int, reading: _Reading, cost: _Cost) -> None:
        for place in _NAMES:
            for slots, rest in reading.rest.edges.get(place, ()):
                for end, name, liberties in self._names_at(index, place):
                    intent = reading.intent
                    if place == _SPOKEN_AS:
                        intent = replace(intent, spoken_as=name)
                    elif slots.name:
                        intent = replace(intent, name=name)
                    self._keep(
                        end, reading._replace(intent=intent, rest=rest), cost.plus(liberties=liberties)
                    )

    def _names(self, index: int, place: str) -> Iterator[tuple[int, str, int]]:
        """The names that may begin at a token: where each ends, the name, and the liberties it takes."""
        start = self._tokens[index - 1].end if index else 0
        for end in range(index + 1, self.length + 1):
            stop = self._tokens[end].start if end < self.length else None
            name = self._text[start:stop].strip(' \t\r\n,.!?:;"“”«»')
            if place == _SPOKEN_AS:
                if end - index <= _WORDS_IN_NAME:
                    yield end, name, 0
            elif player := self._player(name):
                yield end, player, 0
            elif self._looks_like_name(name, place == _NEW_NAME):
                yield end, name, 2 * (end - index)

    def _player(self, name: str) -> str | None:
        players, speller = self._expectation.players, self._habits.speller
        typed = {"".join(_keys(name)), "".join(_keys(name.replace("’", "'").rpartition("'")[0]))} - {""}
        respelled = [player for player in players if typed & speller.keys("".join(_keys(player)))]
        return find_name(name, players) or (respelled[0] if len(respelled) == 1 else None)

    def _looks_like_name(self, name: str, is_new: bool) -> bool:
        words = name.split()
        if not 0 < len(words) <= _WORDS_IN_NAME or self._habits.not_names.intersection(_keys(name)):
            return False
        has_capitals = not (words[0].islower() or words[-1].islower())
        return has_capitals or (is_new and len(words) == 1)

    def _keep(self, index: int, reading: _Reading, cost: _Cost) -> None:
        if cost.typos <= 1 + self.length // _WORDS_PER_TYPO:
            readings = self._before[index]
            readings[reading] = min(cost, readings.get(reading, cost))

    def _cheapest(self) -> Intent | None:
        whole = {reading: cost for reading, cost in self._before[-1].items() if reading.rest.may_end}
        least = min(whole.values(), default=None)
        found = meanings(
            (reading.phrasing, reading.intent) for reading, cost in whole.items() if cost == least
        )
        return found[0] if len(found) == 1 else None


def _keys(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens(text))


def _phrases(text: str) -> _Phrases:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))
