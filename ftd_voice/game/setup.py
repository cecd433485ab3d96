"""Who plays, and by which rules."""

from dataclasses import dataclass, field, replace

from ftd_voice.errors import UserError
from ftd_voice.game.events import UnusualTableSize
from ftd_voice.game.names import MAX_NAME_LENGTH, clean_name, find_name
from ftd_voice.game.rules import Rules
from ftd_voice.translation import tr

MIN_PLAYERS = 2
MAX_PLAYERS = 30


@dataclass(frozen=True)
class Setup:
    """Always playable: the names are tidied, and a table that cannot play raises UserError."""

    players: tuple[str, ...]  # clockwise; the first deals and the second guesses first
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        if len(self.players) < MIN_PLAYERS:
            raise UserError(
                tr("The game needs at least two players. Give their names with commas: Ola,Kari.")
            )
        if len(self.players) > MAX_PLAYERS:
            raise UserError(
                tr(
                    "{count} players are too many. Name at most {most}.",
                    count=len(self.players),
                    most=MAX_PLAYERS,
                )
            )
        players = tuple(clean_name(name) for name in self.players)
        for seat, name in enumerate(players):
            if find_name(name, players[:seat]):
                raise UserError(
                    tr("The name {name!r} is given twice. Give one of the two a nickname.", name=name)
                )
        object.__setattr__(self, "players", players)
        dry = dict.fromkeys(self._dry_player(name) for name in self.rules.dry)
        object.__setattr__(self, "rules", replace(self.rules, dry=tuple(dry)))

    def _dry_player(self, name: str) -> str:
        player = find_name(name, self.players)
        if player is None:  # passing over a typo would have them told to drink
            raise UserError(
                tr(
                    "{name!r} is to play dry, but is not among the players. Check the spelling.",
                    name=name[:MAX_NAME_LENGTH],
                )
            )
        return player

    @property
    def remark(self) -> UnusualTableSize | None:
        """Set when the preset was written for another number of players. The game plays all the same."""
        count = len(self.players)
        fewest, most = self.rules.usual_players
        if fewest <= count <= (most or MAX_PLAYERS):
            return None
        return UnusualTableSize(count, self.rules.preset, fewest, most)
