"""What the page is told. Every field is picked by name from the public view, so nothing else can slip out."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ftd_voice.game.awards import Award
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.rules import Preset, Rules
from ftd_voice.game.score import Score
from ftd_voice.game.view import Phase, View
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


def scene_fields(scene: Scene) -> dict[str, Any]:
    """All but the game."""
    return {
        "language": scene.language,
        "ear": scene.ear,
        "heard": scene.heard,
        "notices": scene.notices,
        "level": scene.level,
        "loading": scene.loading,
        "table_phone": scene.phone and {**asdict(scene.phone), "wanted": scene.phone.wanted},
    }


def game_fields(status: Status) -> dict[str, Any]:
    view = status.view
    return {
        "rules": view.rules,
        "next_rules": view.next_rules,
        "rules_open": view.rules_open,
        "manner": status.manner,
        "phase": view.phase,
        "holding": status.holding,
        "peeking": status.peeking,
        "warm_up": status.warm_up,
        "away": view.away,
        "deck_number": view.deck_number,
        "order": view.rules.order,
        "awaiting": status.expectation.awaiting,
        "answered": view.answered,
        "paused": status.paused,
        "short_of_players": view.phase is Phase.PLAYERS,
        "over": view.phase is Phase.OVER,
        "finished": status.finished,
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
        "totals": _scores(view.scores, view),
        "evening": _scores(view.evening_scores, view),
        "evening_cards": len(view.earlier.log) + len(view.turns),
        "history": [
            {"to": turn.to, "amount": turn.amount, "unit": turn.unit, "social": turn.social, "dry": turn.dry}
            for turn in view.turns
        ],
        "penalties": view.penalties,
        "awards": [_feat(award) | _turn(award) for award in view.awards],
        "evening_awards": [_feat(award) | _turn(award) for award in view.evening_awards],
        "records": [_feat(record) for record in status.records],  # a turn could be from a blind game in play
    }


def _scores(scores: Mapping[str, Score], view: View) -> list[dict[str, Any]]:
    """A list, since JavaScript reorders an object's keys when names are numbers.

    One who left without taking part, such as a mistyped name, is not in it.
    """
    guessers = {turn.player for turn in view.turns} | {turn.player for turn in view.earlier.log}
    evening = view.evening_scores
    return [
        {"name": name, "amount": score.total(points=view.rules.points), "score": score}
        for name, score in scores.items()
        if name in view.players or name in guessers or evening[name] != Score()
    ]


def _feat(award: Award) -> dict[str, Any]:
    return {"topic": award.topic, "player": award.player, "amount": award.amount}


def _turn(award: Award) -> dict[str, Any]:
    turn = award.turn
    guesses = [odds.rank for odds in turn.guesses]
    return {
        "deck": turn.deck,
        "number": turn.number,
        "guesser": turn.player,
        "guesses": guesses,
        "card": turn.card,
    }
