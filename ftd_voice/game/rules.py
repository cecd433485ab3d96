"""The two published rule sets, their variants, and the arithmetic that follows from them."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from ftd_voice.errors import UserError
from ftd_voice.game.cards import ACE, KING, RANKS, Direction, Hint

FIGURES = range(1, 100)  # what sips, misses and the cap may be
KIND_MISSES = 2
SPRINT_CARDS = 5


class Preset(StrEnum):
    NORWEGIAN = auto()
    DANISH = auto()


@dataclass(frozen=True)
class Rules:
    """Always playable: a figure that makes no sense raises UserError."""

    preset: Preset = Preset.NORWEGIAN
    ace_high: bool = False
    sips: tuple[int, int] = (5, 2)  # for a hit on the first guess, and on the second
    misses: int = 3  # missed turns in a row that pass the deck on
    cap: int | None = None  # the most that a miss costs
    blind: bool = False
    sprint: bool = False
    points: bool = False
    real_deck: bool = False

    def __post_init__(self) -> None:
        for sips in self.sips:
            _check_figure("The dealer's sips", sips)
        _check_figure("The number of misses", self.misses)
        if self.cap is not None:
            _check_figure("The cap", self.cap)

    @staticmethod
    def of(
        preset: Preset | str,
        *,
        ace_high: bool | None = None,
        sips: tuple[int, int] | None = None,
        misses: int | None = None,
        cap: int | None = None,
        kind_dealer: bool = False,
        blind: bool = False,
        sprint: bool = False,
        points: bool = False,
        real_deck: bool = False,
    ) -> "Rules":
        """A preset with overrides and variants. None keeps the preset's own figure."""
        if preset not in tuple(Preset):
            raise UserError(f"There are no rules called {preset!r}. Choose {' or '.join(Preset)}.")
        if kind_dealer and misses not in (None, KIND_MISSES):
            raise UserError(
                f"A kind dealer changes after {KIND_MISSES} misses, not {misses}. Leave out one of the two."
            )
        figures: dict[str, Any] = {
            "ace_high": ace_high,
            "sips": sips,
            "misses": KIND_MISSES if kind_dealer else misses,
            "cap": cap,
        }
        overrides = {name: figure for name, figure in figures.items() if figure is not None}
        published = _SOURCES[Preset(preset)].rules
        return replace(published, blind=blind, sprint=sprint, points=points, real_deck=real_deck, **overrides)

    @property
    def usual_players(self) -> tuple[int, int | None]:
        """The fewest and the most players that the preset was written for. None is no upper limit."""
        return _SOURCES[self.preset].players

    @property
    def suggested_cap(self) -> int | None:
        """The cap that the preset's source recommends, to offer at set-up."""
        return _SOURCES[self.preset].suggested_cap

    @property
    def order(self) -> tuple[int, ...]:
        """The ranks from lowest to highest."""
        return tuple(sorted(RANKS, key=self.height))

    def height(self, rank: int) -> int:
        """What a rank counts as: a high ace is 14."""
        return KING + 1 if self.ace_high and rank == ACE else rank

    def direction(self, guess: int, card: int) -> Direction | None:
        """Where the card lies from the guess, or None for a hit."""
        if card == guess:
            return None
        return Direction.HIGHER if self.height(card) > self.height(guess) else Direction.LOWER

    def fitting(self, hint: Hint | None) -> frozenset[int]:
        """The ranks that agree with a hint, used up or not. Without a hint, all of them."""
        if hint is None:
            return frozenset(RANKS)
        return frozenset(rank for rank in RANKS if self.direction(hint.guess, rank) == hint.direction)

    def sprinting(self, cards_left: int) -> bool:
        """Whether a first-guess hit counts double. `cards_left` includes the card being guessed."""
        return self.sprint and 0 < cards_left <= SPRINT_CARDS

    def miss_cost(self, guess: int, card: int) -> int:
        difference = abs(self.height(guess) - self.height(card))
        return difference if self.cap is None else min(difference, self.cap)


def parse_sips(text: str) -> tuple[int, int]:
    """Read "5,2" as the dealer's sips for a first and a second guess."""
    try:
        first, second = (int(item) for item in text.split(",") if item.strip())
    except ValueError:
        raise UserError(
            f"Cannot read {text[:20]!r} as sips. Give a whole number for each of the two guesses: 5,2."
        ) from None
    return first, second


def _check_figure(what: str, figure: int) -> None:
    if figure not in FIGURES:
        raise UserError(f"{what} cannot be {figure}. Give a whole number from {FIGURES[0]} to {FIGURES[-1]}.")


@dataclass(frozen=True)
class _Source:
    rules: Rules
    players: tuple[int, int | None]
    suggested_cap: int | None


_SOURCES = {
    Preset.NORWEGIAN: _Source(Rules(), players=(2, 8), suggested_cap=None),
    Preset.DANISH: _Source(
        Rules(Preset.DANISH, ace_high=True, sips=(2, 1)), players=(3, None), suggested_cap=3
    ),
}
