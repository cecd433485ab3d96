"""Draws the game with rich. Names and speech only ever become `Text`, so markup in them has no effect."""

import io
from collections.abc import Mapping
from functools import cache

import segno
from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ftd_voice.game.cards import COPIES
from ftd_voice.game.score import Score
from ftd_voice.game.units import Unit
from ftd_voice.game.view import Phase
from ftd_voice.host.status import Status
from ftd_voice.screens.screen import Scene
from ftd_voice.screens.terminal.words import words

# Widths in columns
_FRAME = 4
_SIDE_BY_SIDE = 74
WIDEST = 100


class Board:
    """The used cards, whose turn it is, the hint, the streak and the totals, in whatever width there is."""

    def __init__(self, status: Status) -> None:
        self._status = status
        self._view = status.view
        self._words = words(status.language, "board")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width - _FRAME
        plain = options.ascii_only
        facts, totals = self._facts(), self._standings()
        if self._view.used is None:
            body = Group(Text(self._words["blind"], "dim"), facts, totals)
        elif width >= _SIDE_BY_SIDE:
            row = Table.grid(padding=(0, 3), expand=True)
            row.add_column(no_wrap=True)
            row.add_column(ratio=1)
            row.add_row(self._cards(width, plain), facts)
            body = Group(row, Text(), totals)
        else:
            body = Group(self._cards(width, plain), facts, totals)
        yield Panel(
            body,
            box.ROUNDED,
            title=Text(self._title(), "bold not dim"),
            title_align="left",
            border_style="dim",
            width=min(options.max_width, WIDEST),
        )

    def _title(self) -> str:
        view = self._view
        over = view.phase is Phase.OVER
        parts = [self._words["over" if over else "cards_left"].format(cards=view.cards_left)]
        if view.deck_number > 1:
            parts.insert(0, self._words["deck"].format(number=view.deck_number))
        if view.sprinting:
            parts.append(self._words["sprint"])
        if not over and (self._status.paused or self._status.holding):
            parts.append(self._words["paused" if self._status.paused else "holding"])
        return " - ".join(parts)

    def _label(self, rank: int) -> str:
        return str(self._words["ranks"][rank - 1])

    def _cards(self, width: int, plain: bool) -> Text:
        """A column for each value, filled from the top as its four cards are used."""
        view = self._view
        assert view.used is not None
        size = max(1, min(3, (width + 1) // len(view.used) - 1))
        used_card, unused_card = ("#" * size, ".") if plain else ("▆" * size, "·")
        rows: list[list[Text]] = [[] for _ in range(COPIES + 1)]
        for rank, used in view.used.items():
            fits, label = rank in view.fitting, self._label(rank)
            column = max(size, len(label))
            rows[0].append(
                Text(label.center(column), ("bold cyan" if view.hint else "bold") if fits else "dim")
            )
            for copy in range(1, COPIES + 1):
                newest = view.last is not None and (view.last.card, used) == (rank, copy)
                style = "dim" if copy > used else "yellow" if newest else "red" if used == COPIES else ""
                rows[copy].append(Text((unused_card if copy > used else used_card).center(column), style))
        cards = Text("\n").join(Text(" ").join(row) for row in rows)
        cards.no_wrap, cards.overflow = True, "crop"
        return cards

    def _facts(self) -> Table:
        view = self._view
        hint = ""
        if view.hint:
            hint = self._words[view.hint.direction].format(guess=self._label(view.hint.guess))
        facts = Table.grid(padding=(0, 1), expand=True)
        facts.add_column(style="dim", no_wrap=True)
        facts.add_column(ratio=1, no_wrap=True, overflow="crop")  # An ellipsis is not ASCII.
        for label, value, style in (
            ("guesser", view.guesser or "", "bold green"),
            ("dealer", view.dealer, "bold"),
            ("hint", hint, "bold cyan"),
            ("streak", f"{view.streak}/{view.rules.misses}", ""),
            ("last", self._label(view.last.card) if view.last else "", "yellow"),
        ):
            facts.add_row(Text(self._words[label]), Text(value or "-", style if value else "dim"))
        return facts

    def _standings(self) -> Table:
        """This deck's totals, the evening's once it has more decks, and who sits out."""
        view = self._view
        rows = {self._words[unit]: row for unit, row in self._by_unit(view.scores, view.winners).items()}
        if view.deck_number > 1:
            label, evening = self._words["evening"], self._by_unit(view.evening_scores)
            for unit, row in evening.items():
                rows[f"{label}, {self._words[unit].lower()}" if len(evening) > 1 else label] = row
        if view.away:
            rows[self._words["away"]] = Text(", ".join(view.away), "yellow")
        standings = Table.grid(padding=(0, 2))
        standings.add_column(style="dim", no_wrap=True)
        standings.add_column(overflow="fold")
        for label, row in rows.items():
            standings.add_row(Text(label), row)
        return standings

    def _by_unit(self, scores: Mapping[str, Score], winners: tuple[str, ...] = ()) -> dict[Unit, Text]:
        """A row for each unit, with those who play for it now or have scored in it."""

        def entry(name: str, total: int) -> Text:
            style = "bold green" if name in winners else "" if name in self._view.players else "dim"
            return Text.assemble((f"{name} ", style), (str(total), "bold"))

        rows = {
            unit: [
                entry(name, score.amount(unit))
                for name, score in scores.items()
                if score.amount(unit) or unit is self._view.rules.unit(name)
            ]
            for unit in Unit
        }
        return {unit: Text("  ").join(entries) for unit, entries in rows.items() if entries}


def peeking_line(scene: Scene) -> Text:
    """Empty unless the dealer is looking at the hidden card."""
    if scene.status is None or not scene.status.peeking:
        return Text()
    line = words(scene.language, "board")["peeking"].format(dealer=scene.status.view.dealer)
    return Text(line, "bold magenta")


@cache
def qr_blocks(url: str) -> str:
    """The link as a QR code in block characters."""
    text = io.StringIO()
    segno.make_qr(url).terminal(text, compact=True, border=2)
    return text.getvalue()


def qr_picture(blocks: str) -> Text:
    """Light on dark whatever the terminal's colours are, or a camera would see it inverted."""
    return Text(blocks.rstrip("\n"), "bright_white on black", no_wrap=True)
