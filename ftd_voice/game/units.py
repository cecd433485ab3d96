"""What a total is counted in."""

from enum import StrEnum, auto


class Unit(StrEnum):
    SIPS = auto()
    POINTS = auto()
    PENALTIES = auto()  # penalty points, which a dry player gets for sips
