import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Guess
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.screens.screen import EarState, LastHeard, Scene
from ftd_voice.screens.terminal.board import Board, ear_line
from tests.cli.typed_game import TABLE
from tests.command import run

CODES = [language.code for language in languages()]


def drawn(language="en", players=("Sam", "Kim", "Pat"), width=80, encoding="utf-8", **variants):
    """The board after two sevens and an ace were hit, and a five was too low."""
    guesses = [Guess(rank) for rank in (7, 7, 1, 5)]
    game = Game(Setup(players, Rules.of("norwegian", **variants)), Shuffle.new(1, [7, 7, 1, 9]), guesses)
    with io.TextIOWrapper(io.BytesIO(), encoding) as file:
        Console(file=file, width=width).print(Board(Host(game, language).status))
        file.seek(0)
        return file.read()


def test_the_board_shows_the_game():
    assert drawn().splitlines() == [
        "╭─ Cards left: 49 ─────────────────────────────────────────────────────────────╮",
        "│  A   2   3   4   5   6   7   8   9   10  J   Q   K    Guesser   Pat          │",
        "│ ▆▆▆  ·   ·   ·   ·   ·  ▆▆▆  ·   ·   ·   ·   ·   ·    Dealer    Sam          │",
        "│  ·   ·   ·   ·   ·   ·  ▆▆▆  ·   ·   ·   ·   ·   ·    Hint      above 5      │",
        "│  ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·    Misses    0/3          │",
        "│  ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·    Last card A            │",
        "│                                                                              │",
        "│ Sips  Sam 15  Kim 0  Pat 0                                                   │",
        "╰──────────────────────────────────────────────────────────────────────────────╯",
    ]


def test_a_high_ace_stands_last():
    assert "J   Q   K   A" in drawn(ace_high=True)


def test_blind_hides_the_board():
    picture = drawn(blind=True)
    assert "▆" not in picture
    assert "above 5" in picture


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize("width", [34, 44, 64, 80, 200])
def test_all_thirteen_values_fit_beside_long_names(language, width):
    lines = drawn(language, ("李" * 40, "x" * 40, "y" * 40), width).splitlines()
    assert max(map(cell_len, lines)) <= width
    assert lines[1].split()[1:14] == read_part(language, "terminal")["board"]["ranks"]


def test_an_ascii_terminal_gets_an_ascii_board():
    assert "###" in drawn(players=("Sam", "Kim", "x" * 40), encoding="ascii")


def test_markup_in_a_name_is_shown_as_it_is():
    assert "[/bold]:beer:" in drawn(players=("[/bold]:beer:", "{x}"))


def test_what_was_heard_cannot_steer_the_terminal():
    scene = Scene("en", ear=EarState.LISTENING, heard=LastHeard("\x1b[2Jnine", "confirm"))
    assert ear_line(scene).plain == 'Listening   Heard " [2Jnine" (unsure)'


def test_a_pipe_gets_plain_lines_and_a_board_that_follows_corrections():
    printed = run(*TABLE, "--deck", "10", stdin="blabla\nsju\nni\njeg sa ti\n").stdout
    assert "\x1b" not in printed
    assert "Sju? Over.\n" in printed
    assert "Ikke forstått" in printed
    assert "Ola 2  Kari 0" in printed.rpartition("Slurker")[2]


@pytest.mark.parametrize("language", CODES)
def test_every_language_has_all_the_terminals_words(language):
    def keys(code):
        return {section: set(words) for section, words in read_part(code, "terminal").items()}

    assert keys(language) == keys("en")
