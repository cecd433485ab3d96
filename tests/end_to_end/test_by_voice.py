"""The real program on a virtual sound card, where it also hears all that it says itself."""

import subprocess
from contextlib import ExitStack
from functools import cache

import numpy as np
import pytest

from bench.recordings import guesses, load_recordings
from tests.command import COMMAND, Playing, run
from tests.end_to_end.player import Player, synthetic

pytestmark = pytest.mark.model

YES = {"no": "ja", "da": "ja", "en": "yes"}
VALUES = ("ess", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti", "knekt", "dame", "konge")


@cache
def set_up(language):
    """The first time on a machine, this downloads and builds the models."""
    done = subprocess.run([*COMMAND, "setup", "--lang", language], capture_output=True, timeout=3600)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def sit_down(sound_server):
    """Starts a game, and returns it with a player who has heard the opening line."""
    with ExitStack() as games:

        def start(language, deck):
            set_up(language)
            arguments = ("--lang", language, "--players", "Ola,Kim,Per", "--deck", deck, "--pace", "quick")
            game = games.enter_context(Playing(*arguments))
            return game, Player(sound_server, game, synthetic(language, YES[language]))

        yield start


def fields(event, *names):
    return tuple(event.get(name) for name in ("event", *names))


def moves(game):
    return [event["guess"] for event in game.events if event["event"] in ("hint", "reveal")]


def test_a_turn_and_a_question_in_norwegian(sit_down):
    game, player = sit_down("no", "Q,3")
    hint = player.say(synthetic("no", "sju"), 7)
    assert fields(hint, "player", "guess", "direction") == ("hint", "Kim", 7, "higher")
    reveal = player.say(synthetic("no", "dame"), 12)
    assert fields(reveal, "card", "outcome", "to", "amount") == ("reveal", 12, "second", "Ola", 2)
    count = player.say(synthetic("no", "hvor mange tiere er igjen?"), 10)
    assert fields(count, "rank", "left", "used") == ("count", 10, 4, 0)
    assert moves(game) == [7, 12]


@pytest.mark.parametrize(
    ("language", "rank", "guess", "question"),
    [
        ("da", 13, "konge", "hvor mange konger er der tilbage?"),
        ("en", 12, "queen", "how many queens are left?"),
        pytest.param(
            *("da", 12, "dame", "hvor mange damer er der tilbage?"),
            marks=pytest.mark.xfail(
                raises=AssertionError, reason='Whisper hears espeak-ng\'s Danish "damer" as "femmer"'
            ),
        ),
    ],
)
def test_a_guess_and_a_question(sit_down, language, rank, guess, question):
    game, player = sit_down(language, {12: "Q,3", 13: "K,3"}[rank])
    assert fields(player.say(synthetic(language, guess), rank), "outcome") == ("reveal", "first")
    assert fields(player.say(synthetic(language, question), rank), "rank", "left") == ("count", rank, 3)
    assert moves(game) == [rank]


@pytest.mark.parametrize(
    ("language", "speaker"),
    [("no", "gcompris-johnstad_gabor"), ("da", "asterisk-globaltelip"), ("en", "gcompris-wycherley")],
)
def test_recorded_people_play_a_turn(shared, sit_down, language, speaker):
    recorded = {
        r.rank: r for r in guesses(load_recordings(shared / "speech"), language) if r.speaker == speaker
    }
    game, player = sit_down(language, "6,3")
    for rank in (8, 6):
        sound = recorded[rank].read()
        answer = player.say(0.5 * sound / np.abs(sound).max(), rank)
    assert fields(answer, "card", "outcome") == ("reveal", 6, "second")
    assert moves(game) == [8, 6]


def test_a_whole_deck_with_a_count_on_the_way(sit_down):
    deck = [*range(1, 14)] * 4
    game, player = sit_down("no", ",".join(["A,2,3,4,5,6,7,8,9,10,J,Q,K"] * 4))
    said = []
    for number, card in enumerate(deck):
        if number == 26:
            count = player.say(synthetic("no", "hvor mange seksere er igjen?"), 6)
            assert fields(count, "rank", "left") == ("count", 6, 2)
        for guess in {1: (7, 4), 2: (7, 5), 3: (7, 6), 20: (5, 8)}.get(number, (card,)):
            said.append(guess)
            answer = player.say(synthetic("no", VALUES[guess - 1]), guess)
        assert fields(answer, "card") == ("reveal", card)
    assert moves(game) == said
    assert "dealer" in {event["event"] for event in game.events}
    (end,) = (event for event in game.events if event["event"] == "end")
    assert sum(end["totals"].values()) == 48 * 5 + 3 * 2 + 2


def test_play_goes_on_after_the_sound_server_is_killed_and_restarted(sound_server, sit_down):
    game, player = sit_down("no", "Q,K")
    player.say(synthetic("no", "sju"), 7)
    game.type("regler")
    player.next_event("ear", state="speaking")
    sound_server.kill()
    player.next_event("ear", state="lost")
    game.type("hvor mange tiere er igjen?")
    player.next_event("count")
    sound_server.start()
    player.next_event("ear", state="listening")
    assert fields(player.say(synthetic("no", "dame"), 12), "outcome") == ("reveal", "second")
    assert moves(game) == [7, 12]
    assert "ALSA" not in game.stderr
    assert "Traceback" not in game.stderr


def test_the_doctor_finds_a_sound_table_in_order(sound_server):
    set_up("no")
    done = run("doctor", "--lang", "no")
    assert done.returncode == 0, done.stdout + done.stderr
    for finding in ("standardmikrofon", "kommer tilbake etter", 'hørte "ti"', "Klart for spill"):
        assert finding in done.stdout


def test_the_doctor_has_a_remedy_for_each_failure(sound_server, tmp_path):
    sound_server.mute_microphone()
    done = run("doctor", "--speaker", "99", "--voice", "nobody", env={"FTD_VOICE_MODELS": str(tmp_path)})
    failures = [line for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert done.returncode == 1
    for line, remedy in zip(failures, ("ftd-voice setup", "--voice", "--speaker", "permission"), strict=True):
        assert remedy in line
