"""Between the grammar and Vosk, which keeps of a grammar only which word may follow which."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from ftd_voice.language.grammar import Position
from ftd_voice.language.intents import Intent

Words = tuple[str, ...]

_FEWEST_WORDS_TO_SNAP = 3
_LEAST_LIKENESS = 82  # percent


class Sentence(NamedTuple):
    words: Words
    intent: Intent


class Coverage(NamedTuple):
    sentences: list[Words]
    unknown_words: set[str]


def cover(start: Position, knows: Callable[[str], bool]) -> Coverage:
    """Whole sentences of known words, in which every first word, last word and pair of neighbours occurs.

    The grammar has millions of sentences, and these few thousand teach Vosk all that it can learn of it.
    """
    ways_in, unknown = _ways_in(start, knows)
    ways_out = _ways_out(list(ways_in), unknown)
    sentences: list[Words] = []
    pairs: set[tuple[str, str]] = set()
    for position, prefixes in ways_in.items():
        endings: dict[str, Words] = {"": ()} if position.intent else {}
        endings |= {
            word: (word, *ways_out[after])
            for word, after in position.following.items()
            if after in ways_out and word not in unknown
        }
        for last, prefix in prefixes.items():
            for first, ending in endings.items():
                if (last, first) not in pairs:
                    sentence: Words = (*prefix, *ending)
                    sentences.append(sentence)
                    pairs.update(zip(("", *sentence), (*sentence, ""), strict=True))
    return Coverage(sentences, unknown)


def walk(start: Position, words: Sequence[str]) -> Position | None:
    position = start
    for word in words:
        if word not in position.following:
            return None
        position = position.following[word]
    return position


def snap(start: Position, heard: Words, is_value: Callable[[str], bool]) -> Sentence | None:
    """The sentence that is one small word away from `heard`, if all such sentences mean the same.

    No value is added, dropped or changed on the way: a value is never lifted out of other talk.
    """
    if len(heard) < _FEWEST_WORDS_TO_SNAP:
        return None
    values = list(filter(is_value, heard))

    def likeness(words: Words) -> float:
        return fuzz.ratio(" ".join(heard), " ".join(words))

    alike = (
        words
        for words in _one_word_away(start, heard)
        if likeness(words) >= _LEAST_LIKENESS and list(filter(is_value, words)) == values
    )
    near = [Sentence(words, end.intent) for words in alike if (end := walk(start, words)) and end.intent]
    return (
        max(near, key=lambda each: likeness(each.words)) if len({each.intent for each in near}) == 1 else None
    )


def _one_word_away(start: Position, heard: Words) -> Iterator[Words]:
    for index in range(len(heard) + 1):
        before = heard[:index]
        if (position := walk(start, before)) is None:
            return
        yield before + heard[index + 1 :]
        for word in sorted(position.following.keys() - position.asides):
            yield (*before, word, *heard[index:])
            yield (*before, word, *heard[index + 1 :])


def _ways_in(
    start: Position, knows: Callable[[str], bool]
) -> tuple[dict[Position, dict[str, Words]], set[str]]:
    """Per position, a shortest way there for each word that leads to it; and the words that are not known."""
    ways: dict[Position, dict[str, Words]] = {start: {"": ()}}
    unknown: set[str] = set()
    queue = [start]
    for position in queue:
        shortest = next(iter(ways[position].values()))
        for word, after in position.following.items():
            if not knows(word):
                unknown.add(word)
                continue
            if after not in ways:
                queue.append(after)
            ways.setdefault(after, {}).setdefault(word, (*shortest, word))
    return ways, unknown


def _ways_out(positions: list[Position], unknown: set[str]) -> dict[Position, Words]:
    """Per position from which a sentence can be finished, a shortest way to do so."""
    ways: dict[Position, Words] = {position: () for position in positions if position.intent}
    while found := {
        position: (word, *ways[after])
        for position in positions
        if position not in ways
        for word, after in position.following.items()
        if after in ways and word not in unknown
    }:
        ways |= found
    return ways
