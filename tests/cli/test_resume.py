import json
import random
import shutil
import signal

import pytest

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.storage.save_file import SaveFile
from tests.cli.typed_game import ORDERED_DECK, TABLE, fields, only, play, resume
from tests.command import Playing, call, complaint


def test_a_game_resumes_in_mid_turn_without_repeating_its_moves():
    play("--deck", "10", "--cap", "2", lines=["fem"], lang="da")
    events = resume(lines=["syv"])

    assert fields(events[0], "event", "dealer", "player") == ("start", "Ola", "Kari")
    assert not only("hint", events)
    assert [fields(reveal, "card", "amount") for reveal in only("reveal", events)] == [(10, 2)]


def test_options_that_a_resumed_game_cannot_take_are_named():
    play(lines=["7"])
    done = call("--text", "--json", "--resume", "--players", "Sam,Kim", "--seed", "0", "--kind-dealer")

    assert json.loads(done.stdout.splitlines()[0])["dealer"] == "Ola"
    assert "Ikke brukt: --players, --kind-dealer, --seed." in done.stderr


def test_a_paused_game_comes_back_paused():
    play("--deck", "7", lines=["pause"])
    events = resume(lines=["7", "fortsett", "7"])
    names = [event["event"] for event in events if event["event"] in ("still_paused", "resumed", "reveal")]
    assert names == ["still_paused", "resumed", "reveal"]
    assert not only("still_paused", resume(lines=["7"]))


@pytest.mark.parametrize("leaving", ["SIGINT", "SIGHUP", "takk for i kveld"])
def test_an_evening_of_finished_decks_goes_on_with_its_totals(leaving):
    if leaving.startswith("SIG") and not hasattr(signal, "SIGHUP"):
        pytest.skip("sends POSIX signals")
    with Playing(*TABLE, "--deck", ORDERED_DECK) as game:
        game.type(*ORDERED_DECK.split(","), "omkamp", *["7"] * 104)
        decks = [game.wait_for("end")["totals"] for _ in range(2)]
        if leaving.startswith("SIG"):
            game.process.send_signal(signal.Signals[leaving])
        else:
            game.type(leaving)
        game.wait()
    scores = only("score", resume(lines=["stillingen i kveld", "omkamp", "stillingen i kveld"]))
    evening = {name: decks[0][name] + decks[1][name] for name in decks[0]}
    assert [score["evening"] for score in scores] == [evening, evening]


def test_a_replaced_game_is_over_and_its_successor_is_never_dealt_twice(home, tmp_path):
    def cards(events):
        return [reveal["card"] for reveal in only("reveal", events)]

    replace_and_play_out = ["new game", "yes", *["7"] * 104]
    play(lines=["7"], lang="en")
    shutil.copytree(home, tmp_path, dirs_exist_ok=True)
    first = cards(resume(lines=replace_and_play_out))
    assert [event["event"] for event in resume()][:2] == ["start", "end"]
    shutil.copytree(tmp_path, home, dirs_exist_ok=True)
    second = cards(resume(lines=replace_and_play_out))
    assert len(first) == len(second) == 52
    assert first != second


def test_the_manner_is_kept_unless_an_option_changes_it(home):
    def manner():
        (save,) = (home / "saves").glob("*.json")
        return SaveFile(save).read().manner

    play("--style", "plain", "--pace", "quick", lines=["saktere"])
    resume()
    assert manner() == Manner(Style.PLAIN, Pace.NORMAL)
    assert call("--text", "--resume", "--pace", "slow").stderr == ""
    assert manner() == Manner(Style.PLAIN, Pace.SLOW)


def moves_saved(home):
    (save,) = (home / "saves").glob("*.json")
    return len(json.loads(save.read_text())["content"]["moves"])


def test_a_game_killed_at_random_points_comes_to_the_same_end(home):
    chance = random.Random(4)
    guesses = [str(chance.randint(2, 10)) for _ in range(104)]
    expected = only("end", play("--seed", "9", "--style", "plain", lines=guesses))
    shutil.rmtree(home / "saves")

    options, played = [*TABLE, "--seed", "9"], 0
    for _ in range(6):
        with Playing(*options) as game:
            game.wait_for("start")
            game.type(*guesses[played : played + 14])  # so the kill finds it in the middle of later moves
            for _ in range(chance.randint(1, 8)):
                game.wait_for("hint", "reveal")
        announced = len(only("hint", game.events) + only("reveal", game.events))
        assert moves_saved(home) - played >= announced
        options, played = ["--text", "--resume"], moves_saved(home)

    assert only("end", resume(lines=guesses[played:])) == expected != []


def test_two_games_at_once_keep_a_save_each():
    with Playing(*TABLE, "--deck", "9") as first:
        first.type("2")
        first.wait_for("hint")
        play("--deck", "4", lines=["K"], lang="en")
        with Playing("--text", "--resume") as second:
            second.type("4")
            assert second.wait_for("reveal")["outcome"] == "second"
            assert "another window" in complaint(call("--text", "--resume"))
            first.type("9")
            assert first.wait_for("reveal")["outcome"] == "second"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: text.replace('"format":2', '"format":99'), "newer"),
        (lambda text: text.replace('"language":"no"', '"language":"xx"'), "in a language"),
    ],
    ids=["damaged", "newer", "foreign"],
)
def test_a_save_that_cannot_be_used_is_named_and_kept(home, spoil, cause):
    play(lines=["7"])
    (save,) = (home / "saves").glob("*.json")
    save.write_text(spoiled := spoil(save.read_text()))

    line = complaint(call("--text", "--resume"))
    assert str(save) in line
    assert cause in line
    play(lines=["7"])
    assert save.read_text() == spoiled


def test_play_goes_on_with_one_warning_where_nothing_can_be_saved(home):
    (home / "saves").write_text("a file where the folder belongs")
    done = call(*TABLE, "--json", "--deck", "7,8", stdin="7\n8\n")

    assert done.returncode == 0
    assert done.stdout.count('"event": "reveal"') == 2
    (warning,) = done.stderr.splitlines()
    assert "Spillet fortsetter" in warning
