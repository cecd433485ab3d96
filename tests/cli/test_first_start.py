"""The real command on a sound card, while its model is on the way from a hub that stalls."""

import threading

import pytest

from ftd_voice.downloads import catalogue
from tests.cli.terminal import PATIENCE, Terminal
from tests.downloads.server import server as server
from tests.end_to_end.conftest import sound_server as sound_server

MODEL = "whisper-tiny"
GAME = ["--lang", "no", "--players", "Ola,Kari", "--deck", "7,8", "--style", "plain", "--model", MODEL]


@pytest.fixture
def download(server):
    """It stops a sixth of the way, until this event is set. The files then prove to be wrong."""
    model, goes_on = catalogue()[MODEL], threading.Event()
    server.files = {
        f"/{model.repo}/resolve/{model.revision}/{file}": bytes(4_000_000) for file in model.files
    }

    def breaks_at(start):
        if start:
            goes_on.wait(PATIENCE)
        return None if start else 2_000_000

    server.breaks_at = breaks_at
    yield goes_on
    goes_on.set()


@pytest.fixture
def terminal(server, download, sound_server):
    with Terminal(*GAME, env={"HF_ENDPOINT": server.address, "HF_HUB_OFFLINE": "0"}) as terminal:
        terminal.see(f"% Laster ned openai/{MODEL} (154 MB)")
        yield terminal


def test_the_table_can_play_and_quit_during_the_download(terminal):
    terminal.type("sju\r")
    terminal.see("Kort igjen: 51")
    assert terminal.leave("avslutt spillet\rja\r") == 0


def test_a_download_that_fails_is_told_and_the_game_goes_on(terminal, download):
    download.set()
    terminal.see("Dealeren kan ikke lytte")
    terminal.answer("Lytter ikke", "sju")
    terminal.see("Kort igjen: 51")
    assert terminal.leave("\x03") == 130
