import sys

import numpy as np
import pytest
from httpx2 import ConnectError

from ftd_voice import downloads
from ftd_voice.errors import UserError
from ftd_voice.speaking.synthesizer import plain, polish
from ftd_voice.speaking.voices import load_voice

PIPER = "en_US-ljspeech-medium"
SYSTEM = "gmw/en-US"


@pytest.fixture
def attempts(tmp_path, monkeypatch):
    """An empty cache and no network. Lists the files that are asked for."""
    asked = []

    def refuse(model, file):
        asked.append(file)
        raise ConnectError("no network")

    monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path))
    monkeypatch.setattr(downloads.hub, "_find", refuse)
    return asked


@pytest.mark.model
def test_piper_speaks_where_its_voice_can_be_had(capfd):
    voice = load_voice(None, PIPER, SYSTEM, retry=True)
    out, err = capfd.readouterr()
    if "could not be downloaded" in err:
        voice.close()
        pytest.skip("Piper's English voice cannot be downloaded")
    assert (out, err.splitlines()[-1]) == ("", f"Voice: Piper {PIPER}, the default for this language.")
    for sentence in ("Seven?", "Higher.", "[[Kim]], one sip."):
        sound = voice.render(sentence)
        assert 0.2 < len(sound) / voice.rate < 1.6
        assert np.abs(sound[: voice.rate // 20]).max() > 0.001, "it starts at once"
    assert len(voice.render("...")) == 0


def test_a_failed_download_is_remembered_until_setup_tries_again(attempts, capfd):
    for retry, tries in ((False, 1), (False, 1), (True, 2)):
        load_voice(None, PIPER, SYSTEM, retry=retry).close()
        assert len(attempts) == tries
        line = capfd.readouterr().err.splitlines()[-1]
        assert line.startswith("Voice: pyttsx3 English" if sys.platform == "linux" else "Voice: pyttsx3")
        assert f"{PIPER} could not be downloaded" in line


def test_a_damaged_piper_voice_gives_way_to_the_systems(attempts, capfd):
    model = downloads.catalogue()[PIPER]
    for file in model.files:
        (model.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (model.folder / file).write_text("{}")
    load_voice(None, PIPER, SYSTEM).close()
    (line,) = capfd.readouterr().err.splitlines()
    assert "damaged" in line
    assert attempts == []


def test_any_piper_voice_is_sought_by_its_name(attempts):
    with pytest.raises(UserError):
        load_voice("sv_SE-nst-medium", PIPER, SYSTEM)
    assert attempts == ["sv/sv_SE/nst/medium/sv_SE-nst-medium.onnx.json"]


@pytest.mark.skipif(sys.platform != "linux", reason="counts on espeak's voices")
def test_a_system_voice_can_be_chosen(attempts):
    voice = load_voice("danish", PIPER, SYSTEM)
    voice.close()
    assert (voice.name, attempts) == ("pyttsx3 Danish", [])


@pytest.mark.parametrize("choice", ["nobody", "missing.onnx", "~nobody-here/voice.onnx"])
def test_a_wrong_choice_is_refused_by_name(attempts, choice):
    with pytest.raises(UserError, match=choice.rpartition("/")[2]):
        load_voice(choice, PIPER, SYSTEM)


def test_markup_is_removed():
    assert plain("Hi, [[rate 9]]<b>Åse</b>\x01\n O'Neil.") == "Hi, rate 9 b Åse /b O'Neil."


@pytest.mark.parametrize("level", [0.01, 1.0])
def test_speech_is_trimmed_and_levelled(level):
    tone = level * np.sin(np.arange(8000) / 5, dtype=np.float32)
    sound = polish(np.pad(tone, 16000), 16000)
    assert len(sound) == pytest.approx(8000, abs=200)
    assert np.abs(sound).max() == pytest.approx(0.2, abs=0.01)
