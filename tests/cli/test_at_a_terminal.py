from urllib.request import ProxyHandler, build_opener

import pytest

from ftd_voice.screens.terminal.board import qr_blocks
from ftd_voice.screens.web.network import lan_address
from ftd_voice.storage.screen_key import screen_key
from tests.cli.terminal import Terminal, termios
from tests.cli.typed_game import TABLE, play


def test_a_first_start_asks_for_everything_and_again_after_a_mistake():
    with Terminal("--text", "--deck", "K") as terminal:
        terminal.answer("Language", "dansk")
        terminal.answer("Spillere", "Ole")
        terminal.answer("mindst to", "Ole, Lotte og Per")
        terminal.see('"Lotte" lyder som "otte"')
        terminal.answer("Behold navnene? (j/n) [j]", "")
        terminal.answer("Er es højest? (j/n) [j]", "")
        terminal.answer("[loft 3]", "1, loft 3")
        terminal.answer("Skal telefoner være med? (j/n) [n]", "")
        terminal.answer("Lotte begynder", "2\r3")
        terminal.see("Point  Ole 3  Lotte 0  Per 0")
        assert terminal.leave("\x04") == 0


def test_last_times_answers_are_offered():
    play("--points", "--cap", "4", "--ace", "high", lang="da")
    with Terminal("--text", "--seed", "1") as terminal:
        for offer in (
            "Sprog: Dansk (da), English (en), Norsk (no) [da]",
            "[Ola, Kari, Per]",
            "[j]",
            "[point, loft 4]",
            "telefoner",
        ):
            terminal.answer(offer, "")
        terminal.see("Point  Ola 0  Kari 0  Per 0")


def test_a_plain_start_offers_the_unfinished_game():
    play("--deck", "10", lines=["fem"])
    with Terminal("--text") as terminal:
        terminal.answer("Ola, Kari, Per (kort igjen: 52)? (j/n) [j]", "")
        terminal.answer("mobiler", "")
        terminal.see("over 5")
        assert "http" not in terminal.picture


def test_phones_join_without_a_flag_and_are_back_after_a_resume():
    with Terminal("--text", "--lang", "en") as terminal:
        for question, answer in {"Players": "Sam, Kim", "ace": "", "Variants": "", "phones": "y"}.items():
            terminal.answer(question, answer)
        terminal.see("Cards left: 52")
        assert page_answers()
    with Terminal("--text", "--resume") as terminal:
        terminal.see("Cards left: 52")
        assert page_answers()


def page_answers():
    key, direct = screen_key(), build_opener(ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{key.port}/{key.secret}/") as page:
        return page.status == 200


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


@pytest.mark.skipif(not lan_address(), reason="needs a network")
def test_a_board_too_tall_for_the_terminal_leaves_the_qr_code_whole():
    players = ",".join(f"Player {number}" for number in range(30))
    with Terminal(*TABLE, "--players", players, "--screen-lan") as terminal:
        terminal.see("Ctrl-C")
        key = screen_key()
        for row in qr_blocks(f"http://{lan_address()}:{key.port}/{key.secret}/").splitlines():
            terminal.see(row)
