import errno
import json
import os
import random
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.moves import (
    DrawDealer,
    HandDeck,
    Move,
    Penalize,
    Rename,
    Reseat,
    SetDry,
    SetVariant,
    SitOut,
    TakeBack,
    Undo,
)
from ftd_voice.storage import saves as saves_module
from ftd_voice.storage.save_file import SaveFile
from ftd_voice.storage.saves import KEPT_EVENINGS, Saves
from tests.game.games import any_setup, attempt, hit, new_game, play, random_move


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def start(warnings):
    """Stands for starting the program once more."""
    running = []

    def started():
        running.append(Saves(warnings.append))
        return running[-1]

    yield started
    for saves in running:
        saves.close()


@pytest.fixture
def leave(start, home):
    """Save a game and quit. Returns its file."""

    def saved_and_closed(game, language="no"):
        before, saves = files(home), start()
        saves.save(language, game)
        saves.close()
        (path,) = files(home) - before
        return path

    return saved_and_closed


def files(home):
    return set(home.glob("saves/*.json"))


def test_nothing_to_resume(start, warnings):
    assert (start().resume(), warnings) == (None, [])


def test_a_game_resumes_in_mid_turn_and_goes_on_in_the_same_file(start, leave, home):
    game = new_game(7, 10)
    play(game, 7, 5)
    path = leave(game, "da")
    saves = start()
    saved = saves.resume()
    assert (saved.language, saved.game.view) == ("da", game.view)
    assert play(saved.game, 9, Undo(), 9) == play(game, 9, Undo(), 9)
    saves.save("da", saved.game)
    assert files(home) == {path}
    assert SaveFile(path).read().game.view == game.view


@settings(max_examples=20)
@given(setup=any_setup(), seed=st.integers(0, 2**32))
def test_any_game_comes_back_as_it_was(tmp_path_factory, setup, seed):
    chance, game = random.Random(seed), Game(setup, Shuffle.new(seed))
    for _ in range(150):
        attempt(game, random_move(chance, setup.rules.real_deck))
    file = SaveFile(tmp_path_factory.mktemp("save") / "game.json")
    file.write("en", game)
    back = file.read().game
    assert (back.setup, back.shuffle, back.moves, back.view) == (setup, game.shuffle, game.moves, game.view)


def test_format_1_still_opens_with_every_kind_of_move_and_needs_no_random_numbers(format_1, monkeypatch):
    monkeypatch.delattr(random, "Random")
    built_in, real = (SaveFile(format_1 / "saves" / name).read() for name in ("built-in.json", "real.json"))
    later = {SitOut, HandDeck, DrawDealer, SetVariant, SetDry, TakeBack, Rename, Reseat, Penalize}
    assert {type(move) for move in built_in.game.moves + real.game.moves} == set(Move.__args__) - later
    assert (built_in.language, built_in.game.view.totals) == ("no", {"Ola": 7, "Kari": 0, "Per": 0, "Åse": 0})
    assert (built_in.game.view.guesser, built_in.game.view.hint.guess) == ("Åse", 7)
    assert (real.language, real.game.view.totals) == ("da", {"Ola": 2, "Kari": 0, "Per": 2})


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_only_the_user_can_read_the_deck(leave):
    path = leave(new_game())
    assert (stat.S_IMODE(path.stat().st_mode), stat.S_IMODE(path.parent.stat().st_mode)) == (0o600, 0o700)


def test_two_games_at_once_never_share_a_save(start, leave, home):
    leave(new_game(), "no")
    first, second = start(), start()
    assert first.resume().language == "no"
    assert second.resume() is None
    assert (first.held_elsewhere, second.held_elsewhere) == (False, True)
    second.save("da", new_game())
    assert (len(files(home)), start().resume()) == (2, None)


def test_a_new_game_that_cannot_be_written_leaves_the_one_that_it_replaces(start, home, full_disk):
    saves, game = start(), new_game()
    hit(game, 3)
    saves.save("no", game)
    with full_disk():
        saves.save("no", game.rematch())
        saves.close()
    assert start().resume().game.view == game.view


@pytest.mark.parametrize("step", ["fsync", "replace", "close"])
def test_a_kill_at_any_step_of_a_new_games_write_leaves_the_evening(start, leave, step):
    game = new_game()
    hit(game, 3)
    leave(game)
    assert subprocess.run([sys.executable, "-c", KILLED_AT_A_REMATCH, step]).returncode == 9
    assert start().resume().game.view.evening == game.view.evening


KILLED_AT_A_REMATCH = """
import os, sys
from ftd_voice.storage.saves import Saves

saves = Saves(exit)
rematch = saves.resume().game.rematch()
setattr(os, sys.argv[1], lambda *_: os._exit(9))
saves.save("no", rematch)
saves.close()
"""


def test_a_replaced_game_is_over_but_one_that_was_left_is_kept(start, leave, home):
    leave(new_game(), "en")
    saves = start()
    saves.save("no", new_game())
    saves.save("da", new_game())
    saves.close()
    assert [start().resume().language for _ in range(2)] == ["da", "en"]
    assert len(files(home)) == 2


def test_the_latest_is_the_last_played_not_the_last_begun(start, leave):
    leave(new_game(), "no")
    os.utime(leave(new_game(), "da"), (0, 0))
    assert start().resume().language == "no"


def test_a_finished_game_is_kept_with_its_result(start, leave):
    game = new_game()
    hit(game, 52)
    leave(game)
    assert start().resume().game.view == game.view


def test_a_save_that_is_too_old_to_keep_leaves_nothing_behind(leave, home):
    path = leave(new_game())
    path.with_name(f"{path.name}.killed.partial").touch()
    for _ in range(KEPT_EVENINGS):
        leave(new_game())
    assert list(home.glob(f"saves/{path.stem}*")) == []


def test_old_saves_are_bounded_but_running_damaged_and_newer_ones_stay(start, leave, home):
    start().save("en", new_game())
    kept = files(home)
    for name, text in (("damaged.json", "{"), ("newer.json", '{"format": 3}')):
        kept.add(home / "saves" / name)
        (home / "saves" / name).write_text(text)
    for path in kept:
        os.utime(path, (0, 0))
    paths = [leave(new_game()) for _ in range(KEPT_EVENINGS + 2)]
    assert files(home) == kept | set(paths[2:])


def test_a_clock_that_has_gone_back_does_not_cost_the_running_game(start, leave, home):
    for _ in range(KEPT_EVENINGS):
        os.utime(leave(new_game()), (2**31 - 1,) * 2)
    start().save("da", new_game())
    assert len(files(home)) == KEPT_EVENINGS + 1


def edited(change):
    def damage(data):
        document = json.loads(data)
        change(document["content"])
        return json.dumps(document).encode()

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"\xff\x00" * 99, "damaged"),
        (lambda data: data.replace(b"Kari", b"K\xe5ri"), "damaged"),
        (lambda data: b"[]", "damaged"),
        (lambda data: b'{"format": 1}', "damaged"),
        (lambda data: b'{"format": 1, "content": ' + b"[" * 100_000, "damaged"),
        (edited(lambda game: game["shuffle"]["cards"].pop()), "damaged"),
        (edited(lambda game: game["setup"].update(players=["Ola"])), "damaged"),
        (edited(lambda game: game["setup"]["rules"].update(misses=0)), "damaged"),
        (edited(lambda game: game.update(moves=[["cheat", {}]])), "damaged"),
        (edited(lambda game: game.update(moves=[["guess", {"rank": 14}]])), "damaged"),
        (edited(lambda game: game.update(moves=[["guess", {"rank": "7"}]])), "damaged"),
        (edited(lambda game: game.update(moves=[["undo", {}]])), "damaged"),
        (lambda data: data.replace(b'"format":2', b'"format":3'), "newer"),
        (lambda data: b'{"format": 7, "all": "different"}', "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_named_and_kept(start, leave, warnings, damage, cause):
    leave(new_game(), "da")
    path = leave(new_game())
    data = damage(path.read_bytes())
    path.write_bytes(data)
    assert start().resume().language == "da"
    leave(new_game())
    (warning,) = warnings
    assert str(path) in warning
    assert cause in warning.replace(str(path), "")
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    "next_chance",
    [
        lambda saves, game: saves.save("no", game),
        lambda saves, _: saves.catch_up(),
        lambda saves, _: saves.close(),
    ],
    ids=["a move", "idle", "leaving"],
)
def test_a_full_disk_warns_once_keeps_the_last_save_and_catches_up(
    start, home, warnings, full_disk, next_chance, monkeypatch
):
    monkeypatch.setattr(saves_module, "RETRY_SECONDS", 0)
    saves, game = start(), new_game()
    saves.save("no", game)
    (path,) = files(home)
    with full_disk():
        for _ in range(3):
            hit(game, 1)
            saves.save("no", game)
    (warning,) = warnings
    assert "Make room" in warning
    assert (SaveFile(path).read().game.moves, list(home.glob("saves/*.partial"))) == ((), [])
    next_chance(saves, game)
    assert SaveFile(path).read().game.view == game.view
    assert warnings[1:] == ["The game is saved again."]


@pytest.mark.parametrize(("number", "cause"), [(errno.EROFS, "read-only"), (errno.EACCES, "not allowed")])
def test_a_disk_that_is_not_full_is_not_told_to_make_room(start, warnings, monkeypatch, number, cause):
    def refuse(*_arguments, **_options):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(saves_module, "FileLock", refuse)
    start().save("no", new_game())
    (warning,) = warnings
    assert cause in warning
    assert "room" not in warning


def test_a_virus_scanner_that_holds_the_file_for_a_moment_is_waited_for(leave, warnings, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def scanned(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", scanned)
    assert SaveFile(leave(new_game(), "da")).read().language == "da"
    assert (refusals, warnings) == ([], [])


def test_a_home_that_is_no_folder_only_warns(start, warnings, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FTD_VOICE_HOME", str(tmp_path / "file"))
    saves = start()
    assert saves.resume() is None
    saves.save("no", new_game())
    (warning,) = warnings
    assert "FTD_VOICE_HOME" in warning


def test_a_save_that_cannot_be_locked_resumes_as_a_copy(start, leave, home, monkeypatch):
    def read_only(*_arguments, **_options):
        raise PermissionError

    path, saves = leave(new_game()), start()
    data = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(saves_module, "FileLock", read_only)
        game = saves.resume().game
    hit(game, 1)
    saves.save("no", game)
    assert (len(files(home)), path.read_bytes()) == (2, data)


PLAYS_FOREVER = """
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Guess, Undo
from ftd_voice.game.setup import Setup
from ftd_voice.storage.saves import Saves

saves = Saves(exit)
saved = saves.resume()
game = saved.game if saved else Game(Setup(("Ola", "Kari")), Shuffle.new(1))
while True:
    game.play(Undo() if len(game.moves) % 2 else Guess(7))
    saves.save("no", game)
    print(len(game.moves), flush=True)
"""


def test_a_kill_loses_no_announced_move_and_frees_the_save(start, home, warnings):
    for lines in (1, 4, 9):
        with subprocess.Popen([sys.executable, "-c", PLAYS_FOREVER], stdout=subprocess.PIPE) as program:
            try:
                announced = [program.stdout.readline() for _ in range(lines)]
                assert start().resume() is None
            finally:
                program.kill()
            announced += program.stdout.readlines()
        saves = start()
        assert len(saves.resume().game.moves) - int(announced[-1]) in (0, 1)
        saves.close()
    assert (len(files(home)), warnings) == (1, [])
