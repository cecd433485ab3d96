"""A language's sentence templates, from its `sentences.yaml` and the files that it includes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ftd_voice.language.catalog import read_part
from ftd_voice.language.intents import REPORTS, Awaiting, Detail, Doubt, Expectation, Intent, Kind

Words = tuple[str, ...]

_TALK = "none"
_REFERENCE = re.compile(r"<.*?>|\{.*?\}")
_WORD = re.compile(r"[\w']+")


@dataclass(frozen=True, eq=False)
class Phrasing:
    """The ways to express one intent."""

    intent: Intent | None  # with its slots empty; None for table talk that is known by heart
    awaiting: frozenset[Awaiting]  # when it can be said; empty for always
    sentences: tuple[str, ...]
    keywords: tuple[str, ...]  # with any of the words in `among` around and between them
    among: frozenset[str]
    unmistakable: bool  # no talk sounds like it, so it counts with other talk in the same line

    def fits(self, expectation: Expectation) -> bool:
        if self.intent and self.intent.kind in REPORTS and self.intent.detail is Detail.ANSWER:
            return expectation.answered and expectation.awaiting in self.awaiting
        return not self.awaiting or expectation.awaiting in self.awaiting


class Templates:
    def __init__(self, code: str) -> None:
        content = read_part(code, "sentences")
        parts = [content, *(read_part(code, part) for part in content.get("include", ()))]
        self.phrasings = tuple(_phrasing(entry, part) for part in parts for entry in part.get("intents", ()))
        self.rules = {name: either(rule) for part in parts for name, rule in part.get("rules", {}).items()}
        self.asides = _phrases(content.get("asides", ""))
        self.openers = _phrases(content.get("openers", ""))
        self.denials = frozenset(content.get("denials", "").split())
        self.exclamations = frozenset(content.get("exclamations", "").split())
        self.dialect: Mapping[str, list[str]] = {
            word: forms.split() for word, forms in content.get("dialect", {}).items()
        }
        self.name_suffix: str = content.get("name_suffix", "")

    def words(self) -> set[str]:
        """Every word that is spelled out, but for the dialect forms."""
        texts = [*self.rules.values(), *map(" ".join, self.asides + self.openers)]
        for phrasing in self.phrasings:
            texts += [*phrasing.sentences, *phrasing.keywords, *phrasing.among]
        return set(_WORD.findall(_REFERENCE.sub(" ", " ".join(texts))))


def either(templates: str | Iterable[str]) -> str:
    """One template that takes what any of `templates` does."""
    return templates if isinstance(templates, str) else "|".join(templates)


def _phrasing(entry: Mapping[str, Any], part: Mapping[str, Any]) -> Phrasing:
    """`part` is its file, whose own `among` loosens all its sentences but the everyday ones."""
    sentences, shared = tuple(entry.get("sentences", ())), "" if "doubt" in entry else part.get("among", "")
    return Phrasing(
        intent=None if entry["intent"] == _TALK else _intent(entry),
        awaiting=frozenset(map(Awaiting, entry.get("awaiting", ()))),
        sentences=sentences,
        keywords=(*entry.get("keywords", ()), *(sentences if shared else ())),
        among=frozenset(entry.get("among", "").split() + shared.split()),
        unmistakable=entry.get("unmistakable") == "true",
    )


def _intent(entry: Mapping[str, str]) -> Intent:
    return Intent(
        Kind(entry["intent"]),
        amount=int(entry["amount"]) if "amount" in entry else None,
        doubt=Doubt(entry["doubt"]) if "doubt" in entry else None,
        detail=Detail(entry["detail"]) if "detail" in entry else None,
    )


def _phrases(text: str) -> tuple[Words, ...]:
    return tuple(tuple(phrase.split()) for phrase in text.split(",") if phrase)
