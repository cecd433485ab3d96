"""A language's sentence templates, from its `sentences.yaml`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ftd_voice.language.catalog import read_part
from ftd_voice.language.intents import Awaiting, Detail, Doubt, Intent, Kind

_REFERENCE = re.compile(r"<.*?>|\{.*?\}")
_WORD = re.compile(r"[\w']+")


@dataclass(frozen=True, eq=False)
class Phrasing:
    """The ways to express one intent."""

    intent: Intent  # with its slots empty
    awaiting: frozenset[Awaiting]  # when it can be said; empty for always
    spoken: tuple[str, ...]  # heard, and typed too
    typed: tuple[str, ...]
    keywords: tuple[str, ...]  # typed, with any of the words in `among` around and between them
    among: frozenset[str]

    def fits(self, awaiting: Awaiting) -> bool:
        return not self.awaiting or awaiting in self.awaiting


class Templates:
    def __init__(self, code: str) -> None:
        content = read_part(code, "sentences")
        self.phrasings = tuple(_phrasing(entry) for entry in content["intents"])
        self.filler: str = content["filler"]
        self.spoken_rules = {name: _either(rule) for name, rule in content["rules"].items()}
        self.typed_rules = dict(self.spoken_rules)
        for name, rule in content.get("typed_rules", {}).items():
            self.typed_rules[name] = _either([_either(rule), *filter(None, [self.spoken_rules.get(name)])])

    def words(self) -> set[str]:
        """Every word that the templates spell out."""
        texts = [self.filler, *self.typed_rules.values()]
        for phrasing in self.phrasings:
            texts += [*phrasing.spoken, *phrasing.typed, *phrasing.keywords, *phrasing.among]
        return set(_WORD.findall(_REFERENCE.sub(" ", " ".join(texts))))


def meanings(readings: Iterable[tuple[Phrasing, Intent]]) -> list[Intent]:
    """The different things that one sentence means. A sound grammar never gives more than one.

    A phrasing for this very moment goes before one that is always open, and any doubt or detail is kept.
    """
    readings = list(readings)
    timely = [intent for phrasing, intent in readings if phrasing.awaiting]
    intents = timely or [intent for _, intent in readings]
    found: list[Intent] = []
    for intent in dict.fromkeys(intents):
        alike = [each for each in intents if each == intent]
        doubt = max((each.doubt for each in alike if each.doubt), default=None)
        details = sorted({each.detail for each in alike if each.detail})
        found += [replace(intent, doubt=doubt, detail=detail) for detail in details or (None,)]
    return found


def _phrasing(entry: Mapping[str, Any]) -> Phrasing:
    return Phrasing(
        intent=Intent(
            Kind(entry["intent"]),
            doubt=Doubt(entry["doubt"]) if "doubt" in entry else None,
            detail=Detail(entry["detail"]) if "detail" in entry else None,
        ),
        awaiting=frozenset(map(Awaiting, entry.get("awaiting", ()))),
        spoken=tuple(entry.get("spoken", ())),
        typed=tuple(entry.get("typed", ())),
        keywords=tuple(entry.get("keywords", ())),
        among=frozenset(entry.get("among", "").split()),
    )


def _either(templates: str | list[str]) -> str:
    return templates if isinstance(templates, str) else "|".join(templates)
