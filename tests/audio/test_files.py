import os
import shlex
import wave
from pathlib import Path

import numpy as np
import pytest
import soundfile

from ftd_voice.audio.files import read_sound
from ftd_voice.audio.speakers import Clip, FileSpeaker
from ftd_voice.audio.wiring import Wiring
from ftd_voice.errors import UserError
from ftd_voice.sound import HEARING_RATE


def chirp(rate):
    times = np.arange(rate) / rate
    return (0.5 * np.sin(np.pi * times) * np.sin(2 * np.pi * (300 + 1000 * times) * times)).astype(np.float32)


def difference(path):
    sound, expected = read_sound(path), chirp(HEARING_RATE)
    assert sound.dtype == np.float32
    return np.std(sound - expected) / np.std(expected)


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 22050, 44100, 48000, 96000])
def test_every_rate_gives_the_same_sound(tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", chirp(rate), rate)
    assert difference(tmp_path / "a.wav") < 0.01


@pytest.mark.parametrize("ending", ["wav", "flac", "ogg", "mp3"])
def test_every_format_gives_the_same_sound(tmp_path, ending):
    soundfile.write(tmp_path / f"blåbær.{ending}", chirp(44100), 44100)
    assert difference(tmp_path / f"blåbær.{ending}") < 0.1


@pytest.mark.parametrize("gains", [(1, 1), (1, 0), (0, 1), (1, -1), (0, 0, 0, 1, 0, 0)])
def test_any_use_of_channels_gives_the_same_sound(tmp_path, gains):
    soundfile.write(tmp_path / "a.wav", np.outer(chirp(48000), gains), 48000, subtype="FLOAT")
    assert difference(tmp_path / "a.wav") < 0.01


@pytest.mark.parametrize("offsets", [(0, 0.4), (0.1, -0.02)])
@pytest.mark.parametrize("hiss", [0, 1e-4])
def test_a_dead_channel_with_an_offset_gives_the_same_sound(tmp_path, offsets, hiss):
    live = np.pad(chirp(48000), 24000)
    dead = np.random.default_rng(0).normal(0, hiss, len(live))
    soundfile.write(tmp_path / "a.wav", np.stack([live, dead], axis=1) + offsets, 48000, subtype="FLOAT")
    heard, expected = read_sound(tmp_path / "a.wav"), np.pad(chirp(HEARING_RATE), HEARING_RATE // 2)
    assert np.std(heard - expected) < 0.01 * np.std(expected)


def test_samples_that_are_not_numbers_do_no_harm(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.tile([np.nan, np.inf, -1e30, 0], (4000, 2)), 8000, subtype="FLOAT")
    assert np.abs(read_sound(tmp_path / "a.wav")).max() < 2


def test_a_file_without_samples_is_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros((0, 2)), 44100)
    assert len(read_sound(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize("name", ["a.wav", "a.mp3", "a.raw"])
@pytest.mark.parametrize("content", [None, b"", b"no sound here" * 500, b"RIFF\0\0\0\0WAVE"], ids=range(4))
def test_an_unreadable_file_is_named_and_nothing_else_is_printed(tmp_path, capfd, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=name):
        read_sound(tmp_path / name)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "start"), [("Nytt opptak.m4a", b"\0\0\0\x1cftypM4A "), ("a.webm", b"\x1a\x45\xdf\xa3")]
)
def test_a_phones_or_browsers_recording_is_refused_with_the_command_that_converts_it(tmp_path, name, start):
    path = tmp_path / name
    path.write_bytes(start + bytes(4000))
    with pytest.raises(UserError) as refusal:
        read_sound(path)
    command = shlex.split(str(refusal.value).partition("convert it: ")[2])
    assert command == ["ffmpeg", "-i", str(path), f"{path}.wav"]


def test_a_file_that_is_cut_short_is_named(tmp_path):
    path = tmp_path / "a.flac"
    soundfile.write(path, chirp(44100), 44100)
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(UserError, match="damaged"):
        read_sound(path)


@pytest.mark.parametrize("name", ["out.wav", "out.flac", "out.ogg", "out.mp3", "out"])
def test_lines_are_written_with_a_pause_after_each(tmp_path, name):
    speaker, ended = FileSpeaker(tmp_path / name), []
    for line in (1, 2):
        speaker.play(Clip(chirp(16000), 16000, line, lambda: ended.append(True)))
    speaker.close()
    assert len(ended) == 2
    assert len(read_sound(tmp_path / name)) == pytest.approx(3 * HEARING_RATE, abs=10)


def test_a_wav_file_is_whole_before_it_is_closed(tmp_path):
    speaker = FileSpeaker(tmp_path / "out.wav")
    speaker.play(Clip(chirp(22050), 22050, 1, lambda: None))
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getnframes() / file.getframerate() == 1.5
    speaker.close()


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
def test_a_full_disk_is_told_and_the_line_still_ends():
    speaker, ended = FileSpeaker(Path("/dev/full")), []
    with pytest.raises(UserError, match="--audio-out"):
        speaker.play(Clip(chirp(22050), 22050, 1, lambda: ended.append(True)))
    speaker.close()
    assert ended


@pytest.mark.parametrize("output", ["in.wav", ".", "missing/out.wav", "in.wav/out.wav"])
def test_a_bad_output_is_refused_before_anything_is_written(tmp_path, output):
    soundfile.write(tmp_path / "in.wav", chirp(16000), 16000)
    with pytest.raises(UserError, match="--audio-out"):
        Wiring(audio_in=tmp_path / "in.wav", audio_out=tmp_path / output).check()
    assert difference(tmp_path / "in.wav") < 0.01
