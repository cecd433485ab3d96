"""Spots a player's name that the dealer could hear as a card."""

from rapidfuzz.distance import Levenshtein

from ftd_voice.language.catalog import read_part
from ftd_voice.language.grammar import Grammar, spoken_words

_SHORTEST_NEAR = 4  # letters; too many names are one letter away from "ti" or "ten"


def sounds_like_value(grammar: Grammar, name: str) -> int | None:
    """The rank that calling out `name` could be taken for: Jack is one, and Lotte is nearly "otte"."""
    said = "".join(spoken_words(name))
    alikes = read_part(grammar.code, "values").get("sound_alikes", {})
    for rank, words in grammar.value_words.items():
        if said in (*words, *alikes.get(str(rank), "").split()):
            return rank
    for rank, words in grammar.value_words.items():
        if any(len(word) >= _SHORTEST_NEAR and Levenshtein.distance(said, word) == 1 for word in words):
            return rank
    return None
