import subprocess
import sys
import urllib.request

import pytest

from ftd_voice.game.rules import Rules
from ftd_voice.language.catalog import languages
from ftd_voice.language.wording import load_wording
from ftd_voice.storage.settings import load_settings
from ftd_voice.storage.spoken_names import load_spoken_names
from tests.cli.typed_game import ORDERED_DECK, TABLE, fields, only, play
from tests.command import Playing, call, json_lines, run

REVEAL = ("player", "dealer", "guess", "card", "outcome", "to", "amount")


def test_the_events_of_a_turn_have_their_documented_fields():
    events = play("--deck", "10,q,3", lines=["fem", "sju", "dame", "to", "tre", "hvor mange tiere er igjen?"])

    assert fields(events[0], "event", "dealer", "player") == ("start", "Ola", "Kari")
    assert [fields(hint, "player", "guess", "direction") for hint in only("hint", events)] == [
        ("Kari", 5, "higher"),
        ("Kari", 2, "higher"),
    ]
    assert [fields(reveal, *REVEAL) for reveal in only("reveal", events)] == [
        ("Kari", "Ola", 7, 10, "miss", "Kari", 3),
        ("Per", "Ola", 12, 12, "first", "Ola", 5),
        ("Kari", "Ola", 3, 3, "second", "Ola", 2),
    ]
    assert fields(events[-1], "event", "rank", "left", "used", "say") == (
        "count",
        10,
        3,
        1,
        "Tre tiere igjen.",
    )


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.code)
def test_a_whole_deck_is_typed_in_words(language):
    values = [load_wording(language.code).card(rank).called for rank in range(1, 14)]
    events = play("--deck", ORDERED_DECK, "--sips", "3,1", lines=values * 4, lang=language.code)

    assert [reveal["card"] for reveal in only("reveal", events)] == list(range(1, 14)) * 4
    assert [end["totals"] for end in only("end", events)] == [{"Ola": 156, "Kari": 0, "Per": 0}]


def test_after_the_last_card_it_stays_for_an_undo_and_a_rematch():
    events = play("--deck", ORDERED_DECK, lines=[*ORDERED_DECK.split(","), "angre", "K", "omkamp"])

    assert len(only("end", events)) == 2
    assert [start["dealer"] for start in only("start", events)] == ["Ola", "Kari"]


@pytest.mark.parametrize(
    ("options", "lines", "expected"),
    [
        ([], ["2", "K"], ("Kari", 12)),
        (["--ace", "high"], ["2", "K"], ("Kari", 1)),
        (["--rules", "danish"], ["A"], ("Ola", 2)),
        (["--rules", "Danish", "--ace", "LOW"], ["2", "K"], ("Kari", 12)),
        (["--cap", "3"], ["2", "K"], ("Kari", 3)),
        (["--sips", " 7, 4,"], ["2", "A"], ("Ola", 4)),
        (["--points"], ["A"], ("Kari", 5)),
    ],
)
def test_options_change_what_an_ace_costs(options, lines, expected):
    (reveal,) = only("reveal", play("--deck", "A", *options, lines=lines))
    assert fields(reveal, "to", "amount") == expected


@pytest.mark.parametrize(("options", "misses"), [([], 3), (["--kind-dealer"], 2), (["--misses", "1"], 1)])
def test_the_deck_passes_after_the_chosen_misses(options, misses):
    events = play("--deck", "K,K,K", *options, lines=["2", "3"] * misses)
    assert [event["dealer"] for event in only("dealer", events)] == ["Kari"]


def test_the_sprint_doubles_the_last_five_cards():
    events = play("--deck", ORDERED_DECK, "--sprint", lines=ORDERED_DECK.split(","))
    assert [reveal["amount"] for reveal in only("reveal", events)] == [5] * 47 + [10] * 5


def test_the_house_rules_reach_the_game(home):
    play("--social", "--draw-dealer", "--dry", "kari og Per")
    assert load_settings().setup.rules == Rules(social=True, draw_dealer=True, dry=("Kari", "Per"))


def test_a_spoken_name_is_remembered_for_its_language_and_is_never_written():
    events = play("--say", "Kari=Kaari", "--say", " Ola = Ohla", lines=["Per uttales Pær"])
    play("--say", "kari=Karri", lang="da")
    assert load_spoken_names() == {
        "no": {"Kari": "Kaari", "Ola": "Ohla", "Per": "Pær"},
        "da": {"kari": "Karri"},
    }
    assert "Kari" in events[0]["say"]


def test_damaged_spoken_names_are_named_and_kept(home):
    (home / "names.json").write_text("{")
    done = call(*TABLE, "--say", "Kari=Kaari")
    assert (done.returncode, done.stderr.count("names.json"), (home / "names.json").read_text()) == (
        0,
        1,
        "{",
    )


def test_a_real_deck_is_reported_by_the_dealer():
    (reveal,) = only("reveal", play("--real-deck", lines=["sju", "over", "ni", "feil", "dame"]))
    assert fields(reveal, "card", "amount") == (12, 3)


def test_a_blind_game_gives_no_count():
    assert play("--blind", lines=["hvor mange tiere er igjen"])[-1]["event"] == "refusal"


def test_a_seed_repeats_a_game():
    lines = ["7"] * 20
    assert (
        play("--seed", "0", lines=lines)
        == play("--seed", "0", lines=lines)
        != play("--seed", "1", lines=lines)
    )


def test_without_a_command_it_plays_and_lists_are_forgiven():
    events = json_lines(run("--text", "--json", "--lang", "nb", "--players", " Åse, ,Bjørn ,"))
    assert fields(events[0], "dealer", "player") == ("Åse", "Bjørn")


def test_quitting_leaves_although_the_input_is_open():
    with Playing(*TABLE) as game:
        game.type("7", "avslutt spillet", "ja")
        assert game.wait() == 0
        assert game.events[-1]["event"] == "quit"


def test_more_lines_than_the_queue_holds_are_all_played_in_order():
    ranks = [2 + number % 9 for number in range(600)]
    events = play(lines=[f"hvor mange {rank}-ere er igjen" for rank in ranks])
    assert [count["rank"] for count in only("count", events)] == ranks


def test_an_overlong_line_is_refused_and_the_next_is_played():
    done = call("--json", *TABLE, "--deck", "7", stdin="sju " * 1_000_000 + "\nsju\n")
    assert len(only("reveal", json_lines(done))) == 1
    assert "200 tegn" in done.stderr


def test_a_name_that_sounds_like_a_value_is_pointed_out():
    done = call("--text", "--lang", "en", "--players", "Jack,Kim")
    assert done.returncode == 0
    assert '"Jack" sounds like "jack"' in done.stderr
    assert "Kim" not in done.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_survives_a_terminal_without_unicode(encoding):
    table = ["--text", "--lang", "no", "--players", "Åse,李", "--deck", "8", "--style", "plain"]
    env = {"PYTHONIOENCODING": encoding}

    plain = run(*table, stdin="åtte\n", env=env)
    assert (plain.returncode, plain.stderr) == (0, "")
    assert "riktig" in plain.stdout
    assert fields(json_lines(run(*table, "--json", env=env))[0], "dealer", "player") == ("Åse", "李")


def test_the_table_screen_is_announced_and_served():
    with Playing("--text", "--screen") as game:
        url = game.wait_for("screen")["url"]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            assert page.status == 200
        game.process.stdin.close()
        assert game.wait() == 0


def test_a_typed_game_loads_no_sound_or_model_library():
    command = [sys.executable, "-X", "importtime", "-m", "ftd_voice", *TABLE]
    done = subprocess.run(command, input="sju\n", capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert "ftd_voice.host.host" in loaded
    assert not loaded & {
        "numpy",
        "onnxruntime",
        "sounddevice",
        "soundfile",
        "huggingface_hub",
        "piper",
        "vosk",
    }


def test_version():
    assert call("--version").stdout.startswith("ftd-voice 0.")


def test_peeking_is_saved_and_says_what_it_needs():
    assert "--screen-lan" in call(*TABLE, "--peek").stderr
    assert "--screen-lan" in call("--text", "--resume").stderr
    assert call(*TABLE, "--peek", "--screen").stderr == ""
