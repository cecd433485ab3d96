"""Names and figures as people type them into the page, and why one is declined."""

from collections.abc import Sequence

from ftd_voice.errors import UserError
from ftd_voice.game.names import MAX_NAME_LENGTH, clean_name, find_name
from ftd_voice.game.rules import FIGURES
from ftd_voice.game.setup import MAX_PLAYERS
from ftd_voice.language.catalog import languages


class Declined(Exception):
    """The message is not passed on. `word` is the key in `page.yaml` that says why."""

    def __init__(self, word: str, **slots: str | int) -> None:
        super().__init__(word)
        self.word = word
        self.slots = slots


def read_name(text: str) -> str:
    if "," in text:
        raise Declined("comma_in_name")
    try:
        return clean_name(text)
    except UserError:
        raise Declined("bad_name", n=MAX_NAME_LENGTH) from None


def read_newcomer(text: str, seated: Sequence[str]) -> str:
    if len(seated) >= MAX_PLAYERS:
        raise Declined("too_many", n=MAX_PLAYERS)
    name = read_name(text)
    if taken := find_name(name, seated):
        raise Declined("name_twice", name=taken)
    return name


def read_rows(texts: Sequence[str]) -> dict[int, str]:
    """The names by their place in `texts`, without the empty ones. A refusal names its `seat`, from 1."""
    names: dict[int, str] = {}
    for place, text in enumerate(texts):
        try:
            if text.strip():
                names[place] = read_newcomer(text, list(names.values()))
        except Declined as declined:
            declined.slots["seat"] = place + 1
            raise
    return names


def read_figure(text: str, field: str) -> int:
    figure = next((figure for figure in FIGURES if str(figure) == text.strip().lstrip("0")), None)
    if figure is None:
        raise Declined("bad_figure", field=field, least=FIGURES[0], most=FIGURES[-1])
    return figure


def read_language(code: str) -> str:
    if code not in (language.code for language in languages()):
        raise Declined("not_understood")
    return code
