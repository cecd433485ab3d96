"""Whole lines at a party, typed or clearly spoken, by way of the real grammar."""

from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.typed import parse
from tests.host.party import Reply


def type_line(party, line):
    status = party.status
    return party.type(parse(load_grammar(status.language), line, status.expectation))


def speak_line(party, line, after=3.0):
    """Words that form no sentence of the grammar are not heard."""
    status, words = party.status, spoken_words(line)
    position = load_grammar(status.language).spoken(status.expectation)
    for word in words:
        position = position and position.following.get(word)
    if not (position and position.intent):
        return Reply()
    return party.hear({position.intent: 9}, after, text=" ".join(words))


def after_lines(party, way, *lines):
    """The reply to the last of them."""
    return [way(party, line) for line in lines][-1]
