import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Guess
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.language.replies import NotCaught
from ftd_voice.screens.json_lines import JsonLines
from ftd_voice.screens.screen import EarState, LastHeard, Level, Loading, PhoneState, Scene, TablePhone
from ftd_voice.screens.terminal.board import Board
from ftd_voice.screens.terminal.ear import ear_line
from ftd_voice.screens.terminal.transcript import Transcript, dealer_line
from tests.cli.typed_game import ORDERED_DECK, TABLE
from tests.command import call
from tests.game.games import new_game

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


def test_the_meter_shows_when_the_room_is_too_loud():
    scene = Scene("en", ear=EarState.LISTENING, level=Level(-15, -20, too_loud=True))
    assert ear_line(scene, plain=True).plain.rstrip() == "Listening   ######..   The room is too loud"


def test_loading_takes_the_ears_place_and_a_pipe_gets_it_in_a_few_steps(capsys):
    assert ear_line(Scene("en", loading=Loading("Building.", 0.5))).plain == "▆▆▆▆▆▆······  50% Building."
    transcript = Transcript()
    for step in range(50):
        transcript.show(Scene("en", loading=Loading("Building.", step / 100)), [])
    assert capsys.readouterr() == ("", "Building. 0%\nBuilding. 20%\nBuilding. 40%\n")


@pytest.mark.parametrize(
    ("screen", "told"),
    [
        (
            Transcript,
            ["Waiting for the table phone", "The table phone is connected", "The table phone is lost"],
        ),
        (
            JsonLines,
            [f'{{"event": "phone", "state": "{state}"}}' for state in ("awaited", "connected", "lost")],
        ),
    ],
)
def test_each_change_of_the_table_phone_is_told_once(screen, told, capsys):
    shown = screen()
    for state in ("off", "awaited", "awaited", "connected", "lost", "lost"):
        shown.show(Scene("en", phone=TablePhone(PhoneState(state))), [])
    assert capsys.readouterr().out.splitlines() == told


@pytest.mark.parametrize(
    ("sentences", "shown"), [(("Sorry?",), "Sorry?"), ((), "Did not catch that. Say it again.")]
)
def test_a_call_that_was_not_caught_is_shown_with_or_without_words(sentences, shown):
    assert dealer_line("en", [Announcement(NotCaught(), sentences)]) == shown


def test_the_board_shows_the_evening_and_who_sits_out():
    lines = [*ORDERED_DECK.split(","), "omkamp", "Ola er på do"]
    board = call(*TABLE, "--deck", ORDERED_DECK, stdin="\n".join(lines)).stdout.rpartition("╭")[2]
    assert "Stokk 2 - Kort igjen: 52" in board
    rows = [" ".join(line.strip("│").split()) for line in board.splitlines()[-4:-1]]
    assert rows == ["Slurker Kari 0 Per 0 Ola 0", "I kveld Kari 0 Per 0 Ola 260", "Står over Ola"]


def test_the_board_keeps_sips_points_and_penalty_points_apart():
    lines = ["2", "new game", "yes", "play for sips", "Ola is not drinking", "Kari drinks two extra", "yes"]
    lines += ["Ola drinks three extra", "yes"]
    game = call(*TABLE, "--lang", "en", "--points", "--deck", "2", stdin="\n".join(lines))
    board = game.stdout.rpartition("╭")[2].partition("╰")[0]
    assert [" ".join(line.strip("│").split()) for line in board.splitlines()[-5:]] == [
        "Sips Kari 2 Per 0",
        "Penalty points Ola 3",
        "Evening, sips Kari 2 Per 0",
        "Evening, points Kari 5",
        "Evening, penalty points Ola 3",
    ]


def test_a_pipe_is_told_each_time_the_dealer_looks_at_the_card(capsys):
    host, transcript = Host(new_game(peek=True), "en"), Transcript()
    for act in (lambda: host.peek("Ola", 0), lambda: None, lambda: host.stop_peeking(0)) * 2:
        act()
        transcript.show(Scene("en", host.status), [])
    assert capsys.readouterr().out.count("Ola is looking at the card.") == 2


def test_a_pipe_gets_plain_lines_and_a_board_that_follows_corrections():
    printed = call(*TABLE, "--deck", "10", stdin="blabla\nsju\nni\njeg sa ti\n").stdout
    assert "\x1b" not in printed
    assert "Sju? Over.\n" in printed
    assert "Ikke forstått" in printed
    assert "Ola 2  Kari 0" in printed.rpartition("Slurker")[2]


@pytest.mark.parametrize("language", CODES)
def test_every_language_has_all_the_terminals_words(language):
    def keys(code):
        return {section: set(words) for section, words in read_part(code, "terminal").items()}

    assert keys(language) == keys("en")
