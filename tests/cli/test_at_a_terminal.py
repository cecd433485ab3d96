"""The real command on a pseudo-terminal, whose picture pyte works out."""

import os
import select
import subprocess
from contextlib import suppress

import pyte
import pytest

from tests.cli.typed_game import TABLE, play
from tests.command import COMMAND, PATIENCE

termios = pytest.importorskip("termios")


class Terminal:
    def __init__(self, *arguments):
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.keyboard, inside = os.openpty()
        termios.tcsetwinsize(inside, (24, 80))
        env = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
        self.process = subprocess.Popen(
            [*COMMAND, *arguments], stdin=inside, stdout=inside, stderr=inside, env=env
        )
        os.close(inside)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    @property
    def picture(self):
        return "\n".join(self._screen.display)

    def _read(self):
        """False once the program has left."""
        assert select.select([self.keyboard], [], [], PATIENCE)[0], self.picture
        with suppress(OSError):
            self._stream.feed(data := os.read(self.keyboard, 65536))
            return bool(data)
        return False

    def see(self, text):
        while text not in self.picture:
            assert self._read(), self.picture

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def answer(self, question, answer):
        self.see(question)
        self.type(f"{answer}\r")

    def leave(self, key):
        self.type(key)
        while self._read():
            pass
        return self.process.wait(PATIENCE)


def test_a_first_start_asks_for_everything_and_again_after_a_mistake():
    with Terminal("--text", "--deck", "K") as terminal:
        terminal.answer("Language", "dansk")
        terminal.answer("Spillere", "Ole")
        terminal.answer("at least two players", "Ole, Lotte, Per")
        terminal.see('"Lotte" lyder som "otte"')
        terminal.answer("Behold navnene? (j/n) [j]", "")
        terminal.answer("Spil om point", "j")
        terminal.answer("loft) [3]", "")
        terminal.answer("Lotte begynder", "2\r3")
        terminal.see("Point  Ole 3  Lotte 0  Per 0")
        assert terminal.leave("\x04") == 0


def test_last_times_answers_are_offered():
    play("--points", "--cap", "4", lang="en")
    with Terminal("--text", "--seed", "1") as terminal:
        for offer in ("[en]", "[Ola, Kari, Per]", "(y/n) [y]", "cap) [4]"):
            terminal.answer(offer, "")
        terminal.see("Points  Ola 0  Kari 0  Per 0")


def test_a_plain_start_offers_the_unfinished_game():
    play("--deck", "10", lines=["fem"])
    with Terminal("--text") as terminal:
        terminal.answer("Ola, Kari, Per (kort igjen: 52)? (j/n) [j]", "")
        terminal.see("over 5")


def test_a_half_typed_line_survives_a_redraw():
    with Terminal(*TABLE, "--deck", "10") as terminal:
        terminal.see("Kari begynner")
        terminal.type("ti\rhvor mange ti")
        terminal.see("Kort igjen: 51")
        terminal.see("> hvor mange ti")
        terminal.type("ere er igjen\r")
        terminal.see("Tre tiere igjen.")


def test_a_blind_game_keeps_no_earlier_card_in_sight():
    with Terminal(*TABLE, "--blind", "--deck", "Q,4") as terminal:
        terminal.answer("Kari begynner", "dame")
        terminal.answer("Dame, riktig", "fire")
        terminal.see("Fire, riktig")
        terminal.leave("\x04")
        assert "Dame" not in terminal.picture


def test_ctrl_c_gives_the_terminal_back_as_it_was():
    with Terminal(*TABLE) as terminal:
        terminal.see("Kari begynner")
        assert terminal.leave("\x03") == 130
        assert "Traceback" not in terminal.picture
        assert termios.tcgetattr(terminal.keyboard)[3] & termios.ECHO
