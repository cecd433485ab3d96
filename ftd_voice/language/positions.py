"""The grammar as a recognizer sees it: after any words, which may follow, and what they mean so far."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from weakref import WeakValueDictionary

from ftd_voice.language.graph import Node
from ftd_voice.language.intents import Intent
from ftd_voice.language.parses import Parse, Route, meanings

_STEPS_KEPT = 512  # the grammar is endless, so only the latest steps are remembered

_Parses = frozenset[tuple[Parse, int]]
"""Each with the skips that it has made beyond the best one's."""


class Position:
    """A point in a spoken sentence. Words that leave the same choices open lead to the same object."""

    def __init__(self, parses: _Parses, walk: "Walk") -> None:
        self.parses, self._walk = parses, walk

    @cached_property
    def following(self) -> Mapping[str, "Position"]:
        """The words that may come next, in lower case and sorted, and where each leads."""
        if self._walk.is_finite:
            return self._walk.every_step(self)
        return _Lazy(sorted(self._advancing | self.asides), lambda word: self._walk.step(self, word))

    @cached_property
    def asides(self) -> frozenset[str]:
        """Those of `following` that bring no sentence nearer its end: fillers, swearing, small words."""
        groups = {id(group): group for parse, _ in self.parses for group in parse.passing()}
        return self._walk.with_dialect(*groups.values()) - self._advancing

    @cached_property
    def meanings(self) -> list[Intent | None]:
        whole = [(parse, skips) for parse, skips in self.parses if parse.is_whole]
        least = min((skips for _, skips in whole), default=0)
        return meanings(parse for parse, skips in whole if skips == least)

    @property
    def intent(self) -> Intent | None:
        """What the sentence means if it ends here."""
        return self.meanings[0] if len(self.meanings) == 1 else None

    @property
    def is_talk(self) -> bool:
        """Whether the words so far are a phrase that is known to be table talk, as "drink three"."""
        return self.meanings == [None]

    @cached_property
    def _advancing(self) -> frozenset[str]:
        return self._walk.with_dialect(*(parse.advancing() for parse, _ in self.parses))


class _Lazy(Mapping[str, Position]):
    """Works out where a word leads only when asked. A search takes few of the words that it looks at."""

    def __init__(self, words: list[str], step: Callable[[str], Position]) -> None:
        self._words, self._step = dict.fromkeys(words), step

    def __getitem__(self, word: str) -> Position:
        if word not in self._words:
            raise KeyError(word)
        return self._step(word)

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class Walk:
    """Makes positions, and remembers them for a while. A finite walk has strict routes and no slots."""

    def __init__(self, dialect: Mapping[str, list[str]], *, is_finite: bool) -> None:
        self.is_finite, self._dialect = is_finite, dialect
        self._standard: dict[str, list[str]] = defaultdict(list)
        for word, forms in dialect.items():
            for form in forms:
                self._standard[form].append(word)
        self._known = WeakValueDictionary[_Parses, Position]()
        self.step = lru_cache(maxsize=_STEPS_KEPT)(self._step)

    def with_dialect(self, *groups: Iterable[str]) -> frozenset[str]:
        words = frozenset[str]().union(*groups)
        return words.union(*(self._dialect[word] for word in words.intersection(self._dialect)))

    def position(self, parses: Mapping[Parse, int]) -> Position:
        least = min(parses.values(), default=0)
        key = frozenset((parse, skips - least) for parse, skips in parses.items())
        return self._known.get(key) or self._known.setdefault(key, Position(key, self))

    def every_step(self, position: Position) -> dict[str, Position]:
        """Where each word leads in an outline. Many lead to the same place, which is worked out once."""
        ways: dict[str, list[tuple[Route, Node]]] = defaultdict(list)
        for parse, _ in position.parses:
            for word, edges in parse.rest.edges.items():
                for edge in edges:
                    ways[word].append((parse.route, edge.node))
        reach = cache(lambda ends: self.position({Parse(*end): 0 for end in ends}))
        return {word: reach(tuple(ways[word])) for word in sorted(ways)}

    def _step(self, position: Position, said: str) -> Position:
        after: dict[Parse, int] = {}
        for word in (said, *self._standard.get(said, ())):
            for parse, before in position.parses:
                for step in parse.steps(word):
                    skips = before + step.skips + (word != said)
                    after[step.parse] = min(skips, after.get(step.parse, skips))
        return self.position(after)
