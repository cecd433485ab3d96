"""What the table phone is told. Every field is picked by name from the public scene."""

from typing import Any

from ftd_voice.host.status import Status
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.screens.screen import Scene, TablePhone


def catalogue() -> dict[str, Any]:
    """The page's words in each language, and the names by which a browser may ask for it."""
    return {
        language.code: {
            "name": language.name,
            "aliases": language.aliases,
            "words": read_part(language.code, "table_phone"),
        }
        for language in languages()
    }


def phone_state(scene: Scene, phone: TablePhone) -> dict[str, Any]:
    return {
        "language": scene.language,
        "phone": phone,
        "ear": scene.ear,
        "level": scene.level,
        "heard": scene.heard,
        "loading": scene.loading is not None,
        "notices": scene.notices,
        "turn": _turn(scene.status) if scene.status else None,
    }


def _turn(status: Status) -> dict[str, Any]:
    view = status.view
    return {
        "phase": view.phase,
        "paused": status.paused,
        "dealer": view.dealer,
        "guesser": view.guesser,
        "hint": view.hint,
        "guess": view.pending,
        "read_back": status.pending and status.pending.rank,
        "asks": status.pending is not None,
        "said": status.last_said,
    }
