import threading

import numpy as np
import pytest

from ftd_voice.language.chimes import Chime
from ftd_voice.runtime.table_sound import LineEnded, Notice
from ftd_voice.runtime.voice import Rendered, Voice
from ftd_voice.speaking.synthesizer import VoiceError
from tests.end_to_end.pulse import wait_for


class Beeper:
    """Renders "slow" only when allowed to, and fails on "broken"."""

    name, rate = "beeper", 1000

    def __init__(self):
        self.rendered = []
        self.allowed = threading.Event()
        self.closed = False

    def render(self, sentence):
        self.rendered.append(sentence)
        if sentence == "slow":
            self.allowed.wait()
        if sentence == "broken":
            raise VoiceError("The voice is broken.")
        return np.full(100, 0.2, np.float32)

    def close(self):
        self.closed = True


class Stage:
    """A speaker that plays nothing until told to, and the voice that speaks through it."""

    live = True

    def __init__(self):
        self.clips, self.reports, self.ear_busy = [], [], False
        self.beeper = Beeper()
        self.voice = Voice(self.beeper, self, self.reports.append, lambda: self.ear_busy)

    def play(self, clip):
        self.clips.append(clip)

    def clear(self):
        self.clips.clear()

    def wait_for_clips(self, count):
        wait_for(lambda: len(self.clips) == count, f"{count} clips")


@pytest.fixture
def stage():
    stage = Stage()
    stage.voice.start()
    yield stage
    stage.beeper.allowed.set()
    stage.voice.close()


def test_a_line_starts_when_its_first_sentence_is_ready_and_ends_when_it_is_played(stage):
    stage.voice.say(["quick", "slow"])
    stage.wait_for_clips(1)
    stage.beeper.allowed.set()
    stage.wait_for_clips(2)
    assert (stage.voice.speaking, stage.reports, stage.clips[0].ended) == (True, [], None)
    stage.clips[1].ended()
    assert (stage.voice.speaking, stage.reports) == (False, [LineEnded()])


def test_hush_also_drops_the_sentence_being_rendered(stage):
    stage.voice.say(["slow", "never"])
    wait_for(lambda: stage.beeper.rendered, "rendering")
    stage.voice.hush()
    stage.voice.say(["next"])
    stage.beeper.allowed.set()
    stage.wait_for_clips(1)
    assert (stage.beeper.rendered, stage.clips[0].line) == (["slow", "next"], 2)


def test_rendering_ahead_yields_to_the_ear_and_is_not_done_twice(stage):
    stage.ear_busy = True
    stage.voice.prepare(["hint"])
    stage.voice.say(["line"])
    stage.wait_for_clips(1)
    assert stage.beeper.rendered == ["line"]
    stage.ear_busy = False
    wait_for(lambda: "hint" in stage.beeper.rendered, "rendering ahead")
    stage.voice.say(["hint"])
    stage.wait_for_clips(2)
    assert stage.beeper.rendered == ["line", "hint"]


def test_a_failing_voice_is_reported_once_and_its_line_ends(stage):
    stage.voice.say(["broken", "broken"])
    stage.voice.wait()
    assert stage.reports == [Notice("The voice is broken."), LineEnded()]


def test_volume_moves_in_steps_within_limits(stage):
    for count, steps in enumerate((0, 1, 50, -100), 1):
        stage.voice.change_volume(steps)
        stage.voice.say(["line"])
        stage.wait_for_clips(count)
    assert [clip.samples.max() for clip in stage.clips] == pytest.approx([0.2, 0.31, 0.46, 0.03], abs=0.01)


def test_a_new_voice_does_not_use_the_old_ones_sentences(stage):
    stage.voice.say(["line"])
    stage.wait_for_clips(1)
    stage.voice.switch(new := Beeper())
    stage.voice.say(["line"])
    stage.wait_for_clips(2)
    assert (stage.beeper.closed, new.rendered) == (True, ["line"])


def test_the_cache_forgets_what_was_said_longest_ago():
    cache = Rendered(beeper := Beeper(), limit=800)
    for sentence in "abacab":
        cache.get(sentence)
    assert beeper.rendered == list("abcb")


@pytest.mark.parametrize("chime", Chime)
def test_a_chime_is_short_soft_and_free_of_clicks(chime):
    beeper = Beeper()
    beeper.rate = 22_050
    sound = Rendered(beeper).get(chime)
    assert (beeper.rendered, sound.dtype) == ([], np.float32)
    assert 0.2 < len(sound) / beeper.rate <= 0.5
    assert 0.1 < np.abs(sound).max() < 0.4
    assert np.abs(sound[[0, -1]]).max() < 0.001
