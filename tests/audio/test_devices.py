import signal
import sys

import numpy as np
import pytest

from ftd_voice.audio.device_messages import Device, Direction
from ftd_voice.audio.devices import choose_device, list_devices
from ftd_voice.audio.microphone import Microphone, SilenceWatch
from ftd_voice.audio.speakers import Clip, Loudspeaker
from ftd_voice.audio.wiring import Wiring
from ftd_voice.errors import UserError
from ftd_voice.sound import HEARING_RATE
from tests.end_to_end.pulse import AUDIBLE, wait_for

IN, OUT = Direction.IN, Direction.OUT
DEVICES = [
    Device(0, "HDMI", "ALSA", 48000, {IN: 0, OUT: 2}, {OUT}),
    Device(1, "USB Audio Pro", "ALSA", 48000, {IN: 1, OUT: 0}, set()),
    Device(2, "USB Audio", "ALSA", 44100, {IN: 2, OUT: 2}, set()),
]
TONE = 0.3 * np.sin(np.arange(22050) / 5, dtype=np.float32)


@pytest.mark.parametrize(
    ("direction", "choice", "number"), [(IN, "2", 2), (IN, "pro", 1), (IN, "usb audio", 2), (IN, None, 1)]
)
def test_a_device_is_chosen_by_number_or_name(direction, choice, number):
    assert choose_device(DEVICES, direction, choice).number == number


def test_no_choice_follows_the_systems_default():
    assert choose_device(DEVICES, OUT, None) is None


@pytest.mark.parametrize("choice", ["0", "9", "-1", "hdmi"])
def test_a_wrong_choice_lists_the_right_ones(choice):
    with pytest.raises(UserError, match=r"--mic one of: 1 \(USB Audio Pro\), 2 \(USB Audio\)"):
        choose_device(DEVICES, IN, choice)


def test_no_microphone_has_a_remedy():
    with pytest.raises(UserError, match=r"No microphone.*--text"):
        choose_device(DEVICES[:1], IN, None)


def test_missing_portaudio_has_a_remedy(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(UserError, match="libportaudio2"):
        list_devices()


FORBIDDING_SOUNDDEVICE = """
class PortAudioError(Exception): pass
class default: device = {"input": 0, "output": 0}
def query_hostapis(index): return {"name": "MME"}
def query_devices():
    channels = {"max_input_channels": 2, "max_output_channels": 2}
    return [{"index": 0, "name": "Realtek", "hostapi": 0, "default_samplerate": 44100, **channels}]
def RawInputStream(*_, **__): raise PortAudioError("Unanticipated host error [PaErrorCode -9999]")
"""


def test_a_microphone_that_windows_forbids_is_found_by_the_first_check(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text(FORBIDDING_SOUNDDEVICE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(UserError, match=r"Unanticipated host error.*Privacy & security > Microphone"):
        Wiring().check()


def test_pure_silence_is_noticed_once_and_a_noise_gate_is_not():
    second = np.zeros(HEARING_RATE, np.float32)
    muted, gated = SilenceWatch(), SilenceWatch()
    assert sum(muted.went_silent(second) for _ in range(30)) == 1
    assert not any(gated.went_silent(block) for block in [second + 1e-4, *[second] * 30])


def test_an_idle_speaker_is_kept_awake_inaudibly(sound_server):
    speaker = Loudspeaker(None, lambda *_: None, lambda _: None)
    try:
        wait_for(lambda: sound_server.since(0).any(), "the hiss")
    finally:
        speaker.close()
    assert np.abs(sound_server.since(0)).max() < AUDIBLE / 20


def test_a_cleared_line_stops_and_the_next_one_plays(sound_server):
    lines, ended = [], []
    speaker = Loudspeaker(None, lambda _, line: lines.append(line), lambda _: None)
    try:
        speaker.play(Clip(np.tile(TONE, 100), 22050, 1, lambda: ended.append(1)))
        wait_for(lambda: 1 in lines, "the first line")
        speaker.clear()
        speaker.play(Clip(TONE, 22050, 2, lambda: ended.append(2)))
        wait_for(lambda: ended and lines[-1] is None, "the second line")
    finally:
        speaker.close()
    assert ended == [2]
    assert lines.count(2) == 51


def test_dozing_devices_deliver_in_bursts_and_lose_nothing(sound_server):
    heard, lines = [], []
    speaker = Loudspeaker(None, lambda _, line: lines.append(line), lambda _: None)
    microphone = Microphone(None, heard.append, lambda _: None)
    try:
        for device in (speaker, microphone):
            device.doze(True)
        wait_for(lambda: len(heard) > 10 and min(map(len, heard[-5:])) > 1600, "bursts of over 0.1 s")
        speaker.play(Clip(TONE, 22050, 1, lambda: None))
        wait_for(lambda: 1 in lines and lines[-1] is None, "the line")
        wait_for(lambda: any(np.abs(block).max() > 0.2 for block in heard), "the tone in the microphone")
        microphone.doze(False)
        wait_for(lambda: 0 < len(heard[-1]) < 800, "single blocks")
    finally:
        microphone.close()
        speaker.close()
    assert lines.count(1) == 51


@pytest.mark.parametrize("fault", ["killed", "stalled"])
def test_lost_devices_are_reported_and_reopened_in_silence(sound_server, capfd, fault):
    heard, ended, microphone_states, speaker_states = [], [], [], []
    speaker = Loudspeaker(None, lambda *_: None, speaker_states.append)
    microphone = Microphone(list_devices()[0], heard.append, microphone_states.append)
    try:
        speaker.play(Clip(np.tile(TONE, 100), 22050, 1, lambda: ended.append(1)))
        sound_server.kill() if fault == "killed" else sound_server.send_signal(signal.SIGSTOP)
        wait_for(lambda: ended and not microphone_states[-1] and not speaker_states[-1], "the loss")
        sound_server.start() if fault == "killed" else sound_server.send_signal(signal.SIGCONT)
        wait_for(lambda: microphone_states[-1] and speaker_states[-1], "the return")
        heard.clear()
        speaker.play(Clip(TONE, 22050, 2))
        wait_for(lambda: any(np.abs(block).max() > 0.2 for block in heard), "the tone in the microphone")
    finally:
        microphone.close()
        speaker.close()
    assert capfd.readouterr() == ("", "")
