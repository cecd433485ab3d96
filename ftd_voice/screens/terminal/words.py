"""The terminal's own words, from each language's `terminal.yaml`."""

from typing import Any

from ftd_voice.language.catalog import read_part


def words(language: str, section: str) -> dict[str, Any]:
    found: dict[str, Any] = read_part(language, "terminal")[section]
    return found


def printable(text: str) -> str:
    """Without control codes, which a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\N{ZERO WIDTH JOINER}" else " " for char in text)
