"""The languages on offer: one folder each under `grammars/`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from ftd_voice.bundle import bundled
from ftd_voice.errors import UserError
from ftd_voice.translation import tr

# Both loaders read every scalar as text. YAML's usual rules would turn "no" into false and "7" into a number.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Language:
    """The facts in a folder's `language.yaml`."""

    code: str
    name: str  # in the language itself
    english_name: str
    aliases: tuple[str, ...]
    preset: str  # the default rules
    piper_voice: str  # a name in the model catalogue
    espeak_voice: str
    whisper_code: str
    wake_word: str
    vosk_model: str | None = None  # a name in the model catalogue, where Vosk publishes one


def languages() -> tuple[Language, ...]:
    """Every language, in the order of their codes."""
    return tuple(_load(file.parent.name) for file in sorted(bundled("grammars").glob("*/language.yaml")))


def resolve_language(text: str) -> str:
    """The code of the language that `text` names, also as a locale does.

    "nb", "Norsk", "nb_NO.UTF-8" and Windows' "Norwegian Bokmål_Norway.1252" are all Norwegian.
    """
    wanted = text.strip().casefold()
    first_word = re.split(r"[-_ .(@]", wanted)[0]
    for language in languages():
        names = (language.code, language.name, language.english_name, *language.aliases)
        if {wanted, first_word} & {name.casefold() for name in names}:
            return language.code
    choices = ", ".join(f"{language.code} ({language.name})" for language in languages())
    raise UserError(
        tr("There is no language {text!r}. Choose one of {choices}.", text=text[:40], choices=choices)
    )


def load_language(code: str) -> Language:
    return _load(resolve_language(code))


@cache
def read_part(code: str, part: str) -> dict[str, Any]:
    """The content of `grammars/<code>/<part>.yaml`, with every key and scalar as text. Do not change it."""
    text = (bundled("grammars") / code / f"{part}.yaml").read_text(encoding="utf-8")
    content: dict[str, Any] = yaml.load(text, _LOADER)
    return content


def _load(code: str) -> Language:
    facts = read_part(code, "language")
    return Language(code=code, **{**facts, "aliases": tuple(facts["aliases"])})
