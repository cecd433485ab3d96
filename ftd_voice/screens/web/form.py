"""The form for the next game. There is one, in the program, whichever pages have it open."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import KIND_MISSES, Preset, Rules
from ftd_voice.game.setup import MIN_PLAYERS
from ftd_voice.language.catalog import load_language
from ftd_voice.screens.screen import NewGame, Scene
from ftd_voice.screens.web.entries import Declined, read_figure, read_language, read_rows
from ftd_voice.screens.web.lineup import Lineup

_Figure = Annotated[str, Meta(max_length=20)]  # as it was typed
_OF_THE_PRESET = ("preset", "ace_high", "first_sips", "second_sips", "cap")


class Choices(Struct, forbid_unknown_fields=True, frozen=True):
    """All of the form but its players."""

    language: str
    preset: Preset
    ace_high: bool
    first_sips: _Figure
    second_sips: _Figure
    misses: _Figure
    cap: _Figure
    blind: bool
    sprint: bool
    points: bool
    real_deck: bool
    social: bool
    draw_dealer: bool
    peek: bool
    style: Style
    pace: Pace
    new_evening: bool = False


class Form:
    """It keeps only what has been chosen. The rest follows the game, so it is never stale."""

    def __init__(self, scene: Scene) -> None:
        self.lineup = Lineup(scene.offer)
        self._chosen: dict[str, Any] = {}
        self._standing = _standing(scene)

    def follow(self, scene: Scene) -> None:
        """What the table has since changed in the game replaces an earlier choice."""
        former, self._standing = self._standing, _standing(scene)
        self._chosen = {
            name: value
            for name, value in self._chosen.items()
            if former.get(name) == self._standing.get(name)
        }

    def forget_choices(self) -> None:
        self._chosen = {}

    def choose(self, name: str, value: str | bool) -> None:
        chosen = self._chosen | self._implied(name, value)
        try:
            msgspec.convert(self._standing | chosen, Choices)
        except msgspec.ValidationError:
            raise Declined("not_understood") from None
        self._chosen = chosen

    def fields(self) -> dict[str, Any]:
        choices = self.choices
        kind = choices.misses.strip() == str(KIND_MISSES)
        return {
            "rows": self.lineup.fields(),
            "choices": msgspec.structs.asdict(choices) | {"kind_dealer": kind},
        }

    @property
    def choices(self) -> Choices:
        return msgspec.convert(self._standing | self._chosen, Choices)

    def new_game(self) -> NewGame:
        """Raises Declined if the table could not play it."""
        chosen = self.choices
        names = read_rows([row.text for row in self.lineup.rows])
        rows = {name: self.lineup.rows[place] for place, name in names.items()}
        if sum(not row.away for row in rows.values()) < MIN_PLAYERS:
            raise Declined("too_few")
        rules = Rules.of(
            chosen.preset,
            ace_high=chosen.ace_high,
            sips=(
                read_figure(chosen.first_sips, "first_sips"),
                read_figure(chosen.second_sips, "second_sips"),
            ),
            misses=read_figure(chosen.misses, "misses"),
            cap=read_figure(chosen.cap, "cap") if chosen.cap.strip() else None,
            blind=chosen.blind,
            sprint=chosen.sprint,
            points=chosen.points,
            real_deck=chosen.real_deck,
            social=chosen.social and not chosen.points,
            draw_dealer=chosen.draw_dealer,
            peek=chosen.peek and not chosen.real_deck,
            dry=[name for name, row in rows.items() if row.dry],
        )
        away = tuple(name for name, row in rows.items() if row.away)
        manner = Manner(chosen.style, chosen.pace)
        return NewGame(chosen.language, tuple(rows), rules, manner, away, chosen.new_evening)

    def _implied(self, name: str, value: str | bool) -> dict[str, Any]:
        """A choice, with those that go with it."""
        match name, value:
            case "kind_dealer", bool(kind):
                return {"misses": str(Rules.of(self.choices.preset, kind_dealer=kind).misses)}
            case "points", True:
                return {"points": True, "social": False}
            case "real_deck", True:
                return {"real_deck": True, "peek": False}
            case "preset", str(preset) if preset in tuple(Preset):
                return _figures(Rules.of(preset))
            case "language", str(code):
                usual = _usual_rules(read_language(code))
                return {"language": code, **(_figures(usual) if self._rules_follow_language else {})}
            case _:
                return {name: value}

    @property
    def _rules_follow_language(self) -> bool:
        now = self._standing | self._chosen
        usual = _figures(_usual_rules(now["language"])) | {"cap": ""}
        return all(now[name] == usual[name] for name in _OF_THE_PRESET)


def _usual_rules(language: str) -> Rules:
    return Rules.of(load_language(language).preset)


def _figures(rules: Rules) -> dict[str, Any]:
    """What tells the presets apart."""
    first, second = map(str, rules.sips)
    return {"preset": rules.preset, "ace_high": rules.ace_high, "first_sips": first, "second_sips": second}


def _standing(scene: Scene) -> dict[str, Any]:
    """The choices of the game being played, or else of the command line."""
    if scene.status:
        rules, manner = scene.status.view.next_rules, scene.status.manner
    elif scene.offer:
        rules, manner = scene.offer.rules, scene.offer.manner
    else:
        rules, manner = _usual_rules(scene.language), Manner()
    ticks = {name: getattr(rules, name) for name in Choices.__struct_fields__ if hasattr(rules, name)}
    figures = _figures(rules) | {"misses": str(rules.misses), "cap": str(rules.cap or "")}
    return ticks | figures | {"language": scene.language, "style": manner.style, "pace": manner.pace}
