"""What the page is told. Every field is picked by name from the public view, so nothing else can slip out."""

from dataclasses import asdict
from typing import Any

from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.rules import Preset, Rules
from ftd_voice.game.view import Phase
from ftd_voice.host.status import Status
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.screens.screen import Scene


def catalogue() -> dict[str, Any]:
    """What never changes: the page's words, and the choices in its form."""
    return {
        "languages": {
            language.code: {
                "name": language.name,
                "aliases": language.aliases,
                "words": read_part(language.code, "page"),
            }
            for language in languages()
        },
        "suggested_caps": {preset.value: Rules.of(preset).suggested_cap for preset in Preset},
        "styles": list(Style),
        "paces": list(Pace),
    }


def page_state(scene: Scene) -> dict[str, Any]:
    return {
        "language": scene.language,
        "ear": scene.ear,
        "heard": scene.heard,
        "notices": scene.notices,
        "level": scene.level,
        "loading": scene.loading,
        "table_phone": scene.phone and {**asdict(scene.phone), "wanted": scene.phone.wanted},
        "game": _game(scene.status) if scene.status else None,
    }


def _game(status: Status) -> dict[str, Any]:
    view = status.view
    return {
        "rules": view.rules,
        "next_rules": view.next_rules,
        "rules_open": view.rules_open,
        "manner": status.manner,
        "phase": view.phase,
        "holding": status.holding,
        "away": view.away,
        "deck_number": view.deck_number,
        "order": view.rules.order,
        "awaiting": status.expectation.awaiting,
        "paused": status.paused,
        "short_of_players": view.phase is Phase.PLAYERS,
        "over": view.phase is Phase.OVER,
        "players": view.players,
        "dealer": view.dealer,
        "guesser": view.guesser,
        "hint": view.hint,
        "fitting": sorted(view.fitting),
        "guess": view.pending,
        "read_back": status.pending and status.pending.rank,
        "streak": view.streak,
        "sprinting": view.sprinting,
        "cards_left": view.cards_left,
        "used": None if view.used is None else dict(view.used),
        "last": view.last,
        # A list, since JavaScript reorders an object's keys when names are numbers.
        "totals": [{"name": name, "amount": amount} for name, amount in view.totals.items()],
        "evening": [{"name": name, "amount": amount} for name, amount in view.evening.items()],
        "history": [{"to": turn.to, "amount": turn.amount, "social": turn.social} for turn in view.turns],
    }
