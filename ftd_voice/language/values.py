"""A language's words for the cards, from its `values.yaml`."""

from collections import defaultdict
from collections.abc import Mapping

from ftd_voice.game.cards import ACE, JACK, RANKS
from ftd_voice.language.catalog import read_part
from ftd_voice.language.graph import Slots, WordList

_PLAIN_FORMS = ("face", "number", "noun")
_BARE_FORMS = (*_PLAIN_FORMS, "one", "article")
_NUMBER_FORMS = ("number", "one", "article")
_PLURAL_FORMS = ("plural", "unchanged_plural")
_TYPED_AMOUNTS = range(100)


class Values:
    """Each form of the words (number, noun, plural, ...) is a list that templates name in braces."""

    def __init__(self, code: str) -> None:
        content = read_part(code, "values")
        self._spoken = _rows(content["spoken"])
        self._typed = _rows(content["typed"])
        self._digits: dict[str, list[str]] = content["digits"]
        self._suits: list[str] = content.get("compound_suits", "").split()

    def bare_words(self) -> dict[int, tuple[str, ...]]:
        """Per rank, the spoken words that are a guess on their own, commonest first."""
        return self._words(_BARE_FORMS)

    def plain_words(self) -> list[str]:
        """The words that are a value and not also an article."""
        return [word for words in self._words(_PLAIN_FORMS).values() for word in words]

    def plurals(self) -> dict[int, tuple[str, ...]]:
        return self._words(_PLURAL_FORMS)

    def in_digits(self) -> dict[str, tuple[str, ...]]:
        """The spoken words that can be written with digits, and how."""
        return {
            word: self._with_digits(rank, "number" if form in _NUMBER_FORMS else form)
            for rank, row in self._spoken.items()
            for form, words in reversed(list(row.items()))
            for word in words
            if form in _NUMBER_FORMS or ACE < rank < JACK
        }

    def spoken_lists(self) -> dict[str, WordList]:
        lists = _lists(self._spoken)
        return {**lists, "amount": _amounts(lists), "compound": self._compounds(lists, "face"), "digit": {}}

    def typed_lists(self) -> dict[str, WordList]:
        digits = {rank: {form: self._with_digits(rank, form) for form in self._digits} for rank in RANKS}
        lists = _lists(self._spoken, self._typed, digits)
        amounts = {**_amounts(_lists(self._spoken)), **{str(n): Slots(amount=n) for n in _TYPED_AMOUNTS}}
        in_digits = {str(rank): Slots(rank=rank) for rank in RANKS}
        compounds = self._compounds(lists, "face", "number", "noun")  # spoken, "sparsju" is two words
        return {**lists, "amount": amounts, "compound": compounds, "digit": in_digits}

    def _words(self, forms: tuple[str, ...]) -> dict[int, tuple[str, ...]]:
        return {
            rank: tuple(word for form, words in row.items() if form in forms for word in words)
            for rank, row in self._spoken.items()
        }

    def _with_digits(self, rank: int, form: str) -> tuple[str, ...]:
        return tuple(pattern.replace("#", str(rank)) for pattern in self._digits.get(form, ()))

    def _compounds(self, lists: Mapping[str, WordList], *forms: str) -> WordList:
        return {
            suit + word: slots
            for suit in self._suits
            for form in forms
            for word, slots in lists[form].items()
        }


_Rows = Mapping[int, Mapping[str, tuple[str, ...]]]


def _rows(table: Mapping[str, Mapping[str, str]]) -> _Rows:
    return {
        int(rank): {form: tuple(words.split()) for form, words in row.items()} for rank, row in table.items()
    }


def _lists(*tables: _Rows) -> Mapping[str, WordList]:
    lists: dict[str, dict[str, Slots]] = defaultdict(dict)
    for table in tables:
        for rank, row in table.items():
            for form, words in row.items():
                lists[form].update(dict.fromkeys(words, Slots(rank=rank)))
    return lists


def _amounts(lists: Mapping[str, WordList]) -> WordList:
    return {word: Slots(amount=slots.rank) for form in _NUMBER_FORMS for word, slots in lists[form].items()}
