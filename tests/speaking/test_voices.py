import sys
from types import SimpleNamespace

import numpy as np
import pytest
from httpx2 import ConnectError

from ftd_voice import downloads
from ftd_voice.errors import UserError
from ftd_voice.native import OutOfMemoryError
from ftd_voice.speaking import piper_voice
from ftd_voice.speaking.synthesizer import plain, polish
from ftd_voice.speaking.voices import load_voice
from tests.downloads.server import server as server
from tests.test_native import SETTINGS

PIPER = "en_US-ljspeech-medium"
NORDIC = "no_NO-talesyntese-medium"
PAGE = b"<html>Sign in to the guest network</html>"
SYSTEM = "gmw/en-US"


@pytest.fixture
def attempts(tmp_path, monkeypatch):
    """An empty cache and no network. Lists the files that are asked for."""
    asked = []

    def refuse(model, file, revision):
        asked.append(file)
        raise ConnectError("no network")

    monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path))
    monkeypatch.setattr(downloads.hub, "_find", refuse)
    return asked


@pytest.mark.model
def test_piper_speaks_where_its_voice_can_be_had(capfd):
    voice = load_voice(None, PIPER, SYSTEM, retry=True)
    out, err = capfd.readouterr()
    if "`ftd-voice setup` tries again" in err:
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
        assert PIPER in line
        assert line.endswith("`ftd-voice setup` tries again.")


@pytest.fixture
def publish(server, monkeypatch):
    """Puts the Norwegian voice, which has no checksum, on the hub. Only a model that reads "voice" loads."""
    model = downloads.catalogue()[NORDIC]

    def session(path):
        if path.read_bytes() != b"voice":
            raise RuntimeError("Protobuf parsing failed")
        return SimpleNamespace()

    def publish(*contents):
        paths = (f"/{model.repo}/resolve/{model.revision}/{file}" for file in model.files)
        server.files = dict(zip(paths, contents, strict=True))

    monkeypatch.setattr(piper_voice, "_session", session)
    publish(SETTINGS.encode(), b"voice")
    return publish


def nordic_voice():
    voice = load_voice(None, NORDIC, SYSTEM)
    voice.close()
    return voice.name.split()[0]


@pytest.mark.parametrize("settings", [SETTINGS.encode(), PAGE], ids=["one file", "both"])
def test_a_web_page_is_not_kept_as_a_voice(publish, settings, capfd):
    publish(settings, PAGE)
    assert nordic_voice() == "pyttsx3"
    assert "is no voice" in capfd.readouterr().err
    publish(SETTINGS.encode(), b"voice")
    assert nordic_voice() == "Piper"


def test_a_damaged_voice_is_fetched_again(publish, server):
    assert nordic_voice() == "Piper"
    model = downloads.catalogue()[NORDIC]
    (model.folder / model.files[1]).write_bytes(PAGE)
    assert (nordic_voice(), nordic_voice(), len(server.asked)) == ("Piper", "Piper", 4)


@pytest.mark.parametrize(("status", "next_start"), [(429, "Piper"), (503, "Piper"), (403, "pyttsx3")])
def test_a_refusal_is_remembered_and_a_busy_hub_is_not(publish, server, status, next_start):
    server.status = status
    assert nordic_voice() == "pyttsx3"
    server.status = None
    assert nordic_voice() == next_start


def test_a_lack_of_memory_costs_no_voice(server, monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("Exception during initialization: std::bad_alloc")

    model = downloads.catalogue()[NORDIC]
    for file in model.files:
        (model.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (model.folder / file).write_text(SETTINGS)
    monkeypatch.setattr(piper_voice.onnxruntime, "InferenceSession", fail)
    with pytest.raises(OutOfMemoryError):
        nordic_voice()
    assert model.missing == []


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
