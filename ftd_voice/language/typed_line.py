"""One typed line or clause, followed through the grammar with its typos and names."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ftd_voice.language.catalog import read_part
from ftd_voice.language.grammar import Grammar
from ftd_voice.language.graph import NO_SLOTS, Graph, Slots
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.language.parses import Parse, meanings, routes
from ftd_voice.language.spelling import Fit, Speller, Token, fold, tokens
from ftd_voice.language.typed_names import PLACES, PLAYER, STRANGER_SKIPS, NameReader

WORDS_IN_A_PHRASE = 3  # enough for the words to vouch for each other
GUESSES = (Kind.GUESS, Kind.CORRECT)
_WORDS_PER_TYPO = 4


class _Cost(NamedTuple):
    """Of several parses of a line, the cheapest is what was meant."""

    typos: int = 0
    skips: int = 0

    def plus(self, typos: int = 0, skips: int = 0) -> "_Cost":
        return _Cost(self.typos + typos, self.skips + skips)


class Habits:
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
        self.reasons = set(map(fold, content["reasons"].split()))
        self.retractions = [[word.key for word in tokens(each)] for each in content["retractions"].split(",")]
        self.values = {fold(word) for word in grammar.values.plain_words()}
        anyone = {place.strip("{}"): {place: Slots(name=place)} for place in PLACES}
        self.routes = routes(templates, Graph(templates.rules, {**lists, **anyone}), [(PLAYER,)])


habits_of = cache(Habits)


class Line:
    """Follows every parse of a line at once, from its first word to its last."""

    def __init__(self, habits: Habits, text: str, expectation: Expectation) -> None:
        self._habits, self._text, self._players = habits, text, expectation.players
        self._tokens = [part for token in tokens(text) for part in habits.speller.split(token)]
        self.length = len(self._tokens)
        self._names_at = cache(lambda index, place: list(self._names(index, place)))
        self._before: list[dict[Parse, _Cost]] = [{} for _ in range(self.length + 1)]
        for route in habits.routes:
            if route.phrasing.fits(expectation):
                self._keep(0, Parse(route, route.start), _Cost(skips=route.skips))
        for index in range(self.length):
            self._follow(index)

        cheapest = self._cheapest()
        found = meanings(cheapest)
        self.is_whole = bool(found)
        self.is_talk = found == [None]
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
        per_word = 1 if self._players else STRANGER_SKIPS
        for parse, cost in self._before[index].items():
            for word, fit in words.items():
                for step in parse.steps(word):
                    if fit < Fit.ROUGH or not step.is_aside:  # asides fit anywhere, so no rough fit counts
                        self._keep(index + 1, step.parse, cost.plus(fit >= Fit.TYPO, fit + step.skips))
            if doubled:
                self._keep(index + 1, parse, cost.plus(skips=1))
            if not parse.owed:
                self._take_name(index, parse, cost)
            for end in addressed:
                for step in parse.steps(PLAYER):
                    if step.is_aside:
                        self._keep(end, step.parse, cost.plus(skips=per_word * (end - index)))

    def _spellings(self, token: Token) -> Mapping[str, Fit]:
        readings = self._habits.speller.readings(token.key)
        if self.length >= WORDS_IN_A_PHRASE:
            return readings
        return {word: fit for word, fit in readings.items() if fit < Fit.ROUGH}

    def _take_name(self, index: int, parse: Parse, cost: _Cost) -> None:
        intent = parse.route.phrasing.intent
        for place in PLACES:
            for edge in parse.rest.edges.get(place, ()):
                for end, slots, skips in self._names_at(index, place):
                    if skips and self._players and intent and intent.kind in GUESSES:
                        continue  # only a player guesses
                    filled = parse.slots.merge(slots if edge.slots.name else NO_SLOTS)
                    if filled is not None:
                        self._keep(end, Parse(parse.route, edge.node, filled), cost.plus(skips=skips))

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
