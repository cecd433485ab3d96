"""What a table may change in its rules, and when."""

from dataclasses import replace
from typing import Any

from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rules import FIGURES, KIND_MISSES, Rules, Variant


def with_cap(rules: Rules, cap: int, *, fixed: bool) -> Rules:
    """Once the rules are `fixed`, a cap can still be set or lowered."""
    if cap not in FIGURES:
        raise Refused(Reason.BAD_CAP)
    if fixed and rules.cap is not None and cap > rules.cap:
        raise Refused(Reason.CAP_RAISED)
    return replace(rules, cap=cap)


def with_variant(rules: Rules, variant: Variant, *, on: bool, fixed: bool) -> Rules:
    """A game for points has no social: choosing points drops it, and it is refused after that."""
    if fixed:
        raise Refused(Reason.RULES_FIXED)
    if variant is Variant.KIND_DEALER:
        return replace(rules, misses=KIND_MISSES if on else Rules.of(rules.preset).misses)
    if variant is Variant.SOCIAL and on and rules.points:
        raise Refused(Reason.SOCIAL_WITH_POINTS)
    changes: dict[str, Any] = {variant: on}
    if variant is Variant.POINTS and on:
        changes["social"] = False
    return replace(rules, **changes)


def with_dry(rules: Rules, player: str, *, on: bool) -> Rules:
    """It changes no score, so anyone may stop drinking at any time."""
    others = tuple(name for name in rules.dry if name != player)
    return replace(rules, dry=(*others, player) if on else others)
