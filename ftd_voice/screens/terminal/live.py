"""The board, redrawn in place above a line to type on. Rich draws, and prompt_toolkit owns the terminal."""

import asyncio
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import zip_longest

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Dimension, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.widgets import TextArea
from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.screen import Scene
from ftd_voice.screens.terminal.board import WIDEST, Board, peeking_line, qr_blocks, qr_picture
from ftd_voice.screens.terminal.ear import ear_line, phone_line
from ftd_voice.screens.terminal.transcript import dealer_line, not_caught
from ftd_voice.screens.terminal.words import words

_LINES_KEPT = 4
_BESIDE_CODE = 40  # the columns that the board needs beside a QR code
_CLOSING_SECONDS = 2

_Lines = list[list[Segment]]


@dataclass(frozen=True)
class Keys:
    """What to call, from the terminal's thread, for Enter, Ctrl-D and Ctrl-C."""

    line: Callable[[str], None]
    end: Callable[[], None]
    interrupt: Callable[[], None]


class LiveTerminal:
    """Draws and reads keys on a thread of its own. Whatever else is printed appears above the board."""

    def __init__(self, scene: Scene, keys: Keys, qr_code: str = "") -> None:
        self._scene = scene
        self._shown = False
        self._said: tuple[str, ...] = ()
        self._not_caught = False
        self._qr_code = qr_code
        self._keys = keys
        self._console = Console(file=sys.stdout, force_terminal=True, legacy_windows=False)
        self._input = TextArea(prompt="> ", multiline=False, accept_handler=self._accept)
        picture = Window(FormattedTextControl(self._picture), Dimension(min=0), dont_extend_height=True)
        self._app: Application[None] = Application(
            Layout(HSplit([picture, self._input])), key_bindings=self._bindings()
        )
        self._app.renderer.cpr_not_supported_callback = None  # It draws well enough without, so no warning.
        self._running = threading.Event()
        self._thread = threading.Thread(target=self._run, name="terminal", daemon=True)
        self._patches = ExitStack()

    def start(self) -> None:
        self._patches.enter_context(patch_stdout(raw=True))
        self._thread.start()
        self._running.wait()

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        if announcements:
            self._not_caught = not_caught(announcements)
        # "Not caught" has a row of its own, so that the line which the player answers stays in sight.
        if not self._not_caught and (line := dealer_line(scene.language, announcements)):
            # Earlier lines name earlier cards, which a blind game leaves to memory.
            kept = 1 if scene.status and scene.status.view.rules.blind else _LINES_KEPT
            self._said = (*self._said, line)[-kept:]
        self._scene, self._shown = scene, True
        self._app.invalidate()

    def close(self) -> None:
        """Leaves the last picture on the terminal."""
        if loop := self._app.loop:
            loop.call_soon_threadsafe(self._app.exit)
            self._thread.join(_CLOSING_SECONDS)
        self._patches.close()

    def _run(self) -> None:
        try:
            self._app.run(self._began, set_exception_handler=False, handle_sigint=False)
        except EOFError:  # The terminal is gone.
            self._keys.end()
        finally:
            self._running.set()

    def _began(self) -> None:
        # A fault in drawing is raised in this thread, where it ends the program, instead of being logged.
        asyncio.get_running_loop().set_exception_handler(
            lambda _, fault: self._app.exit(exception=fault.get("exception", RuntimeError(fault["message"])))
        )
        self._running.set()

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        keys.add("c-c")(lambda _: self._keys.interrupt())
        keys.add("c-d")(lambda _: self._input.buffer.delete() if self._input.text else self._keys.end())
        return keys

    def _accept(self, buffer: Buffer) -> bool:
        for line in buffer.text.splitlines():  # A paste may hold several.
            self._keys.line(line)
        return False  # Empty the line.

    def _picture(self) -> ANSI:
        if not self._shown:  # A game may be about to open, so it is too early to ask for one.
            return ANSI("")
        size = self._app.output.get_size()
        self._console.size = (size.columns, size.rows)
        lines = self._lines(size.columns, room=max(size.rows - 1, 1))
        with self._console.capture() as capture:
            self._console.print(Segments(piece for line in lines for piece in (*line, Segment.line())))
        return ANSI(capture.get().removesuffix("\n"))

    def _lines(self, columns: int, room: int) -> _Lines:
        """The game, with any QR code beside it or above it. Beside it, the code is never cut for the game."""
        blocks, caption = self._qr_code, []
        if (phone := self._scene.phone) and phone.url and phone.wanted:
            blocks, caption = qr_blocks(phone.url), [Text(words(self._scene.language, "phone")["scan"])]
        if not blocks:
            return self._game_lines(columns, room)
        code_width = blocks.index("\n")
        code = self._render(Group(qr_picture(blocks), *caption), code_width)[:room]
        if columns - code_width <= _BESIDE_CODE:
            return (code + self._game_lines(columns, room))[-room:]
        width = min(columns - code_width - 1, WIDEST)
        rows = zip_longest(self._game_lines(width, room), code, fillvalue=list[Segment]())
        return [Segment.adjust_line_length(left, width + 1) + right for left, right in rows]

    def _game_lines(self, width: int, room: int) -> _Lines:
        """On a low terminal the earlier lines give way first, and then the top of the board."""
        lines = self._render(self._game(self._said), width)
        return lines if len(lines) <= room else self._render(self._game(self._said[-1:]), width)[-room:]

    def _render(self, picture: RenderableType, width: int) -> _Lines:
        return self._console.render_lines(picture, self._console.options.update_width(width), pad=False)

    def _game(self, said: Sequence[str]) -> RenderableType:
        scene = self._scene
        phrases = words(scene.language, "typing")
        ear = ear_line(scene, plain=self._console.options.ascii_only)
        phone = [line] if (line := phone_line(scene)) else []
        if scene.status is None:
            return Group(Text(phrases["waiting"], "bold"), *phone, ear if scene.loading else Text())
        unheard = words(scene.language, "ear")["not_caught"] if self._not_caught else ""
        return Group(
            Board(scene.status),
            *(Text(line, "dim", no_wrap=True, overflow="crop") for line in said[:-1]),
            *(Text(line, "bold") for line in said[-1:]),
            peeking_line(scene) or Text(unheard, "bold yellow"),
            *phone,
            ear,
            Text(phrases["help"], "dim"),
        )
