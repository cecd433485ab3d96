from contextlib import closing
from queue import SimpleQueue

import numpy as np
import pytest
import soundfile

from ftd_voice.audio.buffers import to_samples
from ftd_voice.audio.files import read_sound
from ftd_voice.audio.wiring import Wiring
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import InputEnded, LineEnded
from ftd_voice.sound import HEARING_RATE
from ftd_voice.speaking.system_voice import SystemVoice
from tests.runtime.table import Gullible, spoken

LINE = ["Seven?", "Higher."]


@pytest.fixture(scope="module")
def guess():
    with closing(SystemVoice("gmw/en-US")) as voice:
        return spoken(voice, "Seven.")


def play(folder, guess, pauses, recognizer=None, breath=0):
    """Answers each utterance in a file with a line and a new prompt. Returns the reports and their times."""
    sound = np.concatenate([part for pause in pauses for part in (np.zeros(to_samples(pause)), guess)])
    soundfile.write(folder / "in.wav", sound, HEARING_RATE)
    wiring = Wiring(audio_in=folder / "in.wav", audio_out=folder / "out.wav")
    inbox, log, prompt = SimpleQueue(), [], 0
    with closing(SoundSystem(wiring, inbox.put)) as system:
        system.set_voice(SystemVoice("gmw/en-US"))
        system.set_recognizer(recognizer or Gullible())
        system.expect(Expectation(), prompt)
        system.start()
        while not (log and isinstance(log[-1][0], InputEnded)):
            if inbox.empty():
                system.advance()
                continue
            log.append((report := inbox.get(), system.now()))
            if isinstance(report, Utterance):
                prompt += 1
                system.expect(Expectation(), prompt)
                system.say(LINE, breath)
    return log


def overheard(log):
    return [(report.prompt, now) for report, now in log if isinstance(report, Utterance)]


def test_a_file_waits_for_each_line_and_its_last_word_is_heard(tmp_path, guess):
    log = play(tmp_path, guess, [1, 0.8, 0.8])
    kinds = [type(report) for report, _ in log if isinstance(report, Utterance | LineEnded | InputEnded)]
    assert kinds == [Utterance, LineEnded] * 3 + [InputEnded]
    assert [prompt for prompt, _ in overheard(log)] == [0, 1, 2]
    assert len(read_sound(tmp_path / "out.wav")) > to_samples(3 * 1.2)


@pytest.mark.parametrize("breath", [0, 3])
def test_a_files_clock_counts_the_file_the_lines_and_the_breath_after_them(tmp_path, guess, breath):
    (_, first), (_, second) = overheard(play(tmp_path, guess, [1, 20, 1], breath=breath))[:2]
    line = len(read_sound(tmp_path / "out.wav")) / HEARING_RATE / 3 - 0.5
    assert second - first == pytest.approx(20 + len(guess) / HEARING_RATE + line + breath, abs=0.1)


def test_one_breath_in_a_file_answers_one_prompt(tmp_path, guess):
    assert [prompt for prompt, _ in overheard(play(tmp_path, guess, [1, 0.45, 1]))] == [0, 0, 2]


def test_a_failing_recognizer_ends_the_input_with_its_error(tmp_path, guess):
    class Broken(Gullible):
        def recognize(self, samples, expectation):
            raise MemoryError

    with pytest.raises(MemoryError):
        play(tmp_path, guess, [1], Broken())
