import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from ftd_voice.language.catalog import languages
from ftd_voice.speaking.system_voice import Installed, SystemVoice, find_voice

espeak = pytest.mark.skipif(sys.platform != "linux", reason="counts on espeak's voices")


@pytest.fixture(scope="module")
def voice():
    voice = SystemVoice("gmq/nb")
    yield voice
    voice.close()


def seconds(voice, sentence):
    return len(voice.render(sentence)) / voice.rate


@espeak
def test_fifty_lines_in_a_row_are_audible_and_each_is_its_own(voice, capfd):
    for number in range(50):
        long = number % 2
        sound = voice.render(f"Kari drikker {number} slurker, og så er det Per." if long else "Over.")
        assert np.sqrt(np.mean(sound**2)) > 0.05
        assert (1.5 if long else 0.15) < len(sound) / voice.rate < (5 if long else 0.7)
    assert capfd.readouterr() == ("", "")


@espeak
def test_each_language_has_a_voice_of_its_own():
    names = set()
    for language in languages():
        voice = SystemVoice(language.espeak_voice)
        voice.close()
        assert voice.found
        names.add(voice.name)
    assert len(names) == len(languages())


@pytest.mark.parametrize("name", ["[[Kari]]", "<Kari>", "\x01Kari\x00"])
def test_a_name_is_read_and_not_obeyed(voice, name):
    assert seconds(voice, f"Din tur, {name} og Per.") == pytest.approx(
        seconds(voice, "Din tur, Kari og Per."), abs=0.05
    )


@pytest.mark.parametrize("sentence", ["", "...", "[]"])
def test_nothing_to_say_is_no_sound(voice, sentence):
    assert seconds(voice, sentence) == 0


def test_it_speaks_on_after_the_engine_dies():
    before = set(psutil.Process().children())
    voice = SystemVoice("gmq/da")
    (engine,) = set(psutil.Process().children()) - before
    os.kill(engine.pid, signal.SIGTERM)
    assert seconds(voice, "Højere.") > 0.2
    voice.close()


def test_every_sentence_is_whole_on_a_mac(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "mac"))
    with closing(SystemVoice("gmq/nb")) as voice:
        assert voice.name == "pyttsx3 Nora"
        for sentence in ("Over.", "Kari drikker to slurker.", "Per sin tur."):
            assert seconds(voice, sentence) == pytest.approx(len(sentence) / 10, abs=0.02)


WINDOWS = [
    Installed(r"Voices\Tokens\TTS_MS_EN-US_ZIRA_11.0", "Microsoft Zira Desktop", []),
    Installed(r"Voices\Tokens\TTS_MS_DA-DK_HELLE_11.0", "Microsoft Helle Desktop", []),
]
MAC = [Installed("voice.Daniel", "Daniel", ["en_GB"]), Installed("voice.Nora", "Nora", ["nb_NO"])]


@pytest.mark.parametrize(
    ("voices", "wanted", "found"),
    [
        (WINDOWS, "gmq/da", 1),
        (WINDOWS, "gmw/en-US", 0),
        (WINDOWS, "helle", 1),
        (WINDOWS, "gmq/nb", None),
        (MAC, "gmq/nb", 1),
        (MAC, "gmw/en-US", 0),
        (MAC, "NORA", 1),
        (MAC, "gmq/da", None),
    ],
)
def test_other_systems_voices_are_found_by_language_or_name(voices, wanted, found):
    assert find_voice(voices, wanted) == (None if found is None else voices[found])
