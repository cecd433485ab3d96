from pathlib import Path

import pytest

from ftd_voice.audio import wiring
from ftd_voice.audio.device_messages import Device, Direction
from ftd_voice.audio.wiring import Wiring
from ftd_voice.errors import UserError

IN, OUT = Direction
HEADPHONES = Device(0, "Headphones", "ALSA", 48000, {IN: 0, OUT: 2}, {OUT})
MICROPHONE = Device(1, "Microphone", "ALSA", 48000, {IN: 1, OUT: 0}, {IN})
BOTH = [HEADPHONES, MICROPHONE]


@pytest.mark.parametrize(
    ("devices", "options", "by_phone"),
    [
        (BOTH, {}, []),
        (BOTH, {"phones": True}, []),
        (BOTH, {"mic": "phone"}, [IN]),
        (BOTH, {"speaker": " Phone"}, [OUT]),
        (BOTH, {"mic": "microphone", "speaker": "headphone"}, []),
        ([HEADPHONES], {"phones": True}, [IN]),
        ([], {"phones": True}, [IN, OUT]),
        ([], {"mic": "phone"}, [IN, OUT]),
        ([], {"mic": "phone", "audio_out": Path("out.wav")}, [IN]),
    ],
)
def test_a_phone_is_the_device_by_name_or_for_want_of_one(monkeypatch, devices, options, by_phone):
    monkeypatch.setattr(wiring, "list_devices", lambda: devices)
    chosen = Wiring(**options)
    assert [way for way in Direction if chosen.by_phone(way)] == by_phone


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({}, "--mic phone"),
        ({"phones": True, "mic": "usb"}, "No microphone"),
        ({"mic": "phone", "speaker": "7"}, "'7'"),
    ],
)
def test_a_phone_hides_no_mistake(monkeypatch, options, complaint):
    monkeypatch.setattr(wiring, "list_devices", lambda: [HEADPHONES])
    with pytest.raises(UserError, match=complaint):
        Wiring(**options).check()


def test_a_lesson_cannot_use_a_phone():
    with pytest.raises(UserError, match="only in a game"):
        Wiring(mic="phone").check_input()
