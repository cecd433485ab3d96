"""Reads a typed line as an intent. Every word must be accounted for, which is what keeps table talk out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ftd_voice.language.catalog import read_part
from ftd_voice.language.grammar import Grammar
from ftd_voice.language.graph import NO_SLOTS, Graph, Slots
from ftd_voice.language.intents import Doubt, Expectation, Intent, Kind
from ftd_voice.language.parses import Parse, meanings, routes
from ftd_voice.language.spelling import Fit, Speller, Token, fold, tidy, tokens
from ftd_voice.language.typed_names import PLACES, PLAYER, STRANGER_LIBERTIES, NameReader

MAX_LINE_LENGTH = 200
"""Characters. No sentence is longer, so a longer line is not read."""

_WORDS_IN_LINE = 25
_WORDS_PER_TYPO = 4
_WORDS_IN_A_PHRASE = 3  # enough for the words to vouch for each other
_WORDS_OF_TALK = 6
_CLAUSE_END = re.compile(r"[,.!?;…](?!\d)")
_VALUES = (Kind.GUESS, Kind.CORRECT)


class _Cost(NamedTuple):
    """Of several parses of a line, the cheapest is what was meant."""

    typos: int = 0
    liberties: int = 0

    def plus(self, typos: int = 0, liberties: int = 0) -> "_Cost":
        return _Cost(self.typos + typos, self.liberties + liberties)


def parse(grammar: Grammar, text: str, expectation: Expectation) -> Intent | None:
    """What `text` means now, or None for table talk. Unlike speech, it is not narrowed by a pause."""
    if len(text) > MAX_LINE_LENGTH:
        return None
    habits, text = _habits(grammar), tidy(text)
    if len(tokens(text)) > _WORDS_IN_LINE:
        return None
    clauses = [clause for clause in _CLAUSE_END.split(text) if tokens(clause)]
    line = _Line(habits, text, expectation)
    if line.is_whole or len(clauses) < 2:
        return line.intent
    return _agreed([_Line(habits, clause, expectation) for clause in clauses], asks="?" in text)


def _agreed(clauses: list["_Line"], *, asks: bool) -> Intent | None:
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
    if intent.doubt or (asks and intent.kind in _VALUES) or any(each.is_name for each in talk):
        return None
    if any(each.unmistakable and each.length >= _WORDS_IN_A_PHRASE for each in meant):
        return intent
    if intent.kind in _VALUES:
        stands_out = not any(each.has_subject or (each.has_value and each in talk) for each in clauses)
    else:
        stands_out = any(each.unmistakable for each in meant)
    trailed = intent.kind in _VALUES and not clauses[-1].intent  # "two, and then we're done"
    is_brief = sum(each.length for each in talk) <= (_WORDS_IN_A_PHRASE if trailed else _WORDS_OF_TALK)
    return replace(intent, doubt=Doubt.AMID_TALK) if stands_out and is_brief else None


def _is_interjection(clause: "_Line", clauses: list["_Line"]) -> bool:
    """Whether it is a "yes" or a "huh", which adds nothing. A "no" at the end takes the rest back."""
    intent = clause.intent
    if intent is None or intent.rank:
        return False
    return intent.kind is Kind.YES or (
        clause is not clauses[-1] and (intent.kind is Kind.NO or bool(intent.doubt))
    )


class _Habits:
    """A grammar with digits, any names, and the spellings of the language's `typing.yaml`."""

    def __init__(self, grammar: Grammar) -> None:
        content, templates = read_part(grammar.code, "typing"), grammar.sentences
        lists = grammar.values.typed_lists()
        values = {word for words in lists.values() for word in words}
        spellings = {word: forms.split() for word, forms in content["spellings"].items()}
        for word, forms in templates.dialect.items():
            spellings[word] = [*forms, *spellings.get(word, ())]
        self.speller = Speller(
            templates.words() | values, values, content["letters"], spellings, content["ordinary"].split()
        )
        self.names = NameReader(self.speller, content["not_names"].split(), values, templates.name_suffix)
        self.subjects = set(map(fold, content["subjects"].split()))
        self.values = {fold(word) for word in grammar.values.plain_words()}
        anyone = {place.strip("{}"): {place: Slots(name=place)} for place in PLACES}
        self.routes = routes(templates, Graph(templates.rules, {**lists, **anyone}), [(PLAYER,)])


_habits = cache(_Habits)


class _Line:
    """Follows every parse of a line at once, from its first word to its last."""

    def __init__(self, habits: _Habits, text: str, expectation: Expectation) -> None:
        self._habits, self._text, self._players = habits, text, expectation.players
        self._tokens = [part for token in tokens(text) for part in habits.speller.split(token)]
        self.length = len(self._tokens)
        self._names_at = cache(lambda index, place: list(self._names(index, place)))
        self._before: list[dict[Parse, _Cost]] = [{} for _ in range(self.length + 1)]
        for route in habits.routes:
            if route.phrasing.fits(expectation.awaiting):
                self._keep(0, Parse(route, route.start), _Cost(liberties=route.liberties))
        for index in range(self.length):
            self._follow(index)

        cheapest = self._cheapest()
        found = meanings(cheapest)
        self.is_whole = bool(found)
        self.intent = found[0] if len(found) == 1 else None
        self.unmistakable = any(each.route.phrasing.unmistakable for each in cheapest)

    @property
    def is_name(self) -> bool:
        return self._habits.names.is_name(self._text, self._players)

    @property
    def has_subject(self) -> bool:
        return any(token.key in self._habits.subjects for token in self._tokens)

    @property
    def has_value(self) -> bool:
        return any(token.key in self._habits.values or token.key.isdigit() for token in self._tokens)

    def _follow(self, index: int) -> None:
        token = self._tokens[index]
        words = self._spellings(token)
        doubled = index > 0 and token.key == self._tokens[index - 1].key
        addressed = self._habits.names.addressed(self._text, self._tokens, index, self._players)
        per_word = 1 if self._players else STRANGER_LIBERTIES
        for parse, cost in self._before[index].items():
            for word, fit in words.items():
                for step in parse.steps(word):
                    if fit < Fit.ROUGH or not step.is_aside:  # asides fit anywhere, so no rough fit counts
                        self._keep(index + 1, step.parse, cost.plus(fit >= Fit.TYPO, fit + step.liberties))
            if doubled:
                self._keep(index + 1, parse, cost.plus(liberties=1))
            if not parse.owed:
                self._take_name(index, parse, cost)
            for end in addressed:
                for step in parse.steps(PLAYER):
                    if step.is_aside:
                        self._keep(end, step.parse, cost.plus(liberties=per_word * (end - index)))

    def _spellings(self, token: Token) -> Mapping[str, Fit]:
        readings = self._habits.speller.readings(token.key)
        if self.length >= _WORDS_IN_A_PHRASE:
            return readings
        return {word: fit for word, fit in readings.items() if fit < Fit.ROUGH}

    def _take_name(self, index: int, parse: Parse, cost: _Cost) -> None:
        intent = parse.route.phrasing.intent
        for place in PLACES:
            for edge in parse.rest.edges.get(place, ()):
                for end, slots, liberties in self._names_at(index, place):
                    if liberties and self._players and intent and intent.kind in _VALUES:
                        continue  # only a player guesses
                    filled = parse.slots.merge(slots if edge.slots.name else NO_SLOTS)
                    if filled is not None:
                        self._keep(end, Parse(parse.route, edge.node, filled), cost.plus(liberties=liberties))

    def _names(self, index: int, place: str) -> Iterator[tuple[int, Slots, int]]:
        return self._habits.names.at(self._text, self._tokens, index, place, self._players)

    def _keep(self, index: int, parse: Parse, cost: _Cost) -> None:
        if cost.typos <= 1 + self.length // _WORDS_PER_TYPO:
            parses = self._before[index]
            parses[parse] = min(cost, parses.get(parse, cost))

    def _cheapest(self) -> list[Parse]:
        whole = {parse: cost for parse, cost in self._before[-1].items() if parse.is_whole}
        least = min(whole.values(), default=None)
        return [parse for parse, cost in whole.items() if cost == least]
