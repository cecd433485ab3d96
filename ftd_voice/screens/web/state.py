"""What the page is told. Every field is picked by name from the public view, so nothing else can slip out."""

from typing import Any

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import KIND_MISSES, Preset, Rules
from ftd_voice.game.setup import MAX_PLAYERS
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
                "preset": language.preset,
                "words": read_part(language.code, "page"),
            }
            for language in languages()
        },
        "presets": {preset.value: Rules.of(preset) for preset in Preset},
        "kind_misses": KIND_MISSES,
        "max_players": MAX_PLAYERS,
        "styles": list(Style),
        "paces": list(Pace),
        "manner": Manner(),
    }


def page_state(scene: Scene) -> dict[str, Any]:
    return {
        "language": scene.language,
        "ear": scene.ear,
        "heard": scene.heard,
        "notices": scene.notices,
        "level": scene.level,
        "loading": scene.loading,
        "offer": scene.offer,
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
        "totals": [
            {"name": name, "amount": amount, "evening": view.evening.get(name, amount)}
            for name, amount in view.totals.items()
        ],
        "history": [{"to": turn.to, "amount": turn.amount, "social": turn.social} for turn in view.turns],
    }
