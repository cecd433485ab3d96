"""Errors and notices in the table's language.

As with gettext, the English text in the source is the key. The other languages' texts are in
`grammars/<code>/messages/`, one file for each area of the program.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from ftd_voice.bundle import bundled

_table_language: str | None = None
_reader_language: ContextVar[str | None] = ContextVar("reader_language", default=None)


def tr(english: str, /, **slots: object) -> str:
    """The message in the table's language, with its `{slots}` filled. `english` must be a literal."""
    language = _reader_language.get() or _table_language
    template = translations(language).get(english, english) if language else english
    return template.format(**slots)


def set_table_language(code: str | None) -> None:
    """Choose the language of all later messages, on every thread. With None they are in English."""
    global _table_language
    _table_language = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Word this thread's messages for a reader of another language than the table's."""
    token = _reader_language.set(code)
    try:
        yield
    finally:
        _reader_language.reset(token)


@cache
def translations(code: str) -> dict[str, str]:
    """Each English template's form in one language. Do not change it."""
    import yaml  # Most runs have no message to give.

    found: dict[str, str] = {}
    for file in sorted((bundled("grammars") / code / "messages").glob("*.yaml")):
        found |= yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    return found
