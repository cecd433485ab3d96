"""Tells "damn, a nine" from "nine". The grammar passes over such words, so the intent is the same."""

from collections.abc import Sequence
from dataclasses import replace

from ftd_voice.language.intents import Detail, Intent, Kind
from ftd_voice.language.sentences import Templates


def with_exclamation(intent: Intent | None, words: Sequence[str], templates: Templates) -> Intent | None:
    """A guess is marked if its words are a card and an outburst, and nothing else."""
    if intent is None or intent.kind is not Kind.GUESS or intent.detail:
        return intent
    if templates.exclamations.isdisjoint(words):
        return intent
    articles = templates.rules["a"].split("|")
    rest = set(words).difference(templates.exclamations, articles, *templates.asides)
    return replace(intent, detail=Detail.EXCLAIMED) if len(rest) <= 1 else intent
