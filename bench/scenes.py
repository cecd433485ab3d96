"""Puts a clean recording in quiet, on a table among people, in a party, over music or amid running talk.

Levels compare the loudest 2,048-sample frames.
"""

from itertools import cycle
from typing import NamedTuple

import numpy as np
from scipy.signal import fftconvolve

from bench.recordings import Part
from ftd_voice.sound import HEARING_RATE, Samples


class Scene(NamedTuple):
    crowd_below_db: float | None  # None: no room and no crowd, only faint hiss
    talk_below_db: float | None = None
    gap_seconds: float | None = None  # between the talk and the clip. None: the talk never stops.
    music: bool = False  # in place of the crowd

    @property
    def lead_seconds(self) -> float:
        """Where in a take the clip begins. As much follows it."""
        return 1.0 if self.talk_below_db is None else 3.0


SCENES = {
    "quiet": Scene(None),
    "table": Scene(18),
    "party": Scene(9),
    "music": Scene(9, music=True),
    "lull": Scene(24, 4, 1.0),
    "edge": Scene(24, 4, 0.25),
    "over": Scene(24, 9),
}
LEVEL = 0.1  # of the clip's loudest frame
CLARITY_DB = 8  # C50 of a microphone on the table
_HISS_BELOW_DB = 50
ROOMS = 3
_FRAME = 2048
_CROWD_SECONDS = 60
_AUDIBLE_DB = 30  # below the peak, where a trimmed clip begins and ends


def loudest_frame(samples: Samples) -> float:
    """The root mean square of the loudest frame."""
    energy = np.cumsum(np.pad(samples.astype(np.float64) ** 2, (1, _FRAME)))
    return max(float(np.sqrt((energy[_FRAME:] - energy[:-_FRAME]).max() / _FRAME)), 1e-6)


def trimmed(samples: Samples, below_db: float = _AUDIBLE_DB) -> Samples:
    """Without the silence before and after."""
    energy = np.convolve(samples**2, np.ones(HEARING_RATE // 100), "same")
    audible = np.flatnonzero(energy >= energy.max() * 10 ** (-below_db / 10))
    return samples[audible[0] : audible[-1] + 1]


def clarity(response: Samples) -> float:
    """C50: the energy of the first 50 ms over that of the rest, in dB."""
    split = int(np.abs(response).argmax()) + HEARING_RATE // 20
    return float(10 * np.log10((response[:split] ** 2).sum() / (response[split:] ** 2).sum()))


class Scenes:
    """Three rooms and three noises, from one part of the recordings. Nine takes go through all pairs."""

    def __init__(self, part: Part) -> None:
        if not (part.rooms and part.noises and part.bystanders):
            raise SystemExit("The recordings lack rooms, noises or talk. docs/hearing.md lists the sets.")
        rng = np.random.default_rng(0)
        measured = sorted((r.read() for r in part.rooms), key=lambda room: abs(clarity(room) - CLARITY_DB))
        self.rooms = [room for room in measured[:ROOMS] if abs(clarity(room) - CLARITY_DB) < 2]
        self.rooms += [_simulated_room(rng) for _ in range(ROOMS - len(self.rooms))]
        clips = [trimmed(recording.read()) for recording in part.bystanders]
        self._talk = [clip / loudest_frame(clip) for clip in clips]
        self.noises = [self._babble(8, rng), self._babble(24, rng)]
        self.noises.append(np.concatenate([recording.read() for recording in part.noises]))
        self._music = np.concatenate([recording.read() for recording in part.music])

    def place(self, clip: Samples, scene: str, take: int) -> Samples:
        """`clip` in a scene, from its `lead_seconds` on. The same `take` gives the same surroundings."""
        rng, setting = np.random.default_rng(take), SCENES[scene]
        lead = round(setting.lead_seconds * HEARING_RATE)
        speech = np.pad(clip if setting.talk_below_db is None else trimmed(clip), lead)
        if setting.crowd_below_db is None:
            hiss = rng.standard_normal(len(speech))
            return _at_level(speech) + _at_level(hiss, _HISS_BELOW_DB)
        behind = self.music if setting.music else self.crowd
        sound = self.in_room(speech, take) + behind(len(speech), setting.crowd_below_db, take)
        if setting.talk_below_db is None:
            return sound
        if setting.gap_seconds is None:
            talk = self.running_talk(len(speech), rng)
        else:
            length = lead - round(setting.gap_seconds * HEARING_RATE)
            talk = np.zeros_like(speech)
            talk[:length] = _at_level(self.running_talk(length, rng, to_a_stop=True))
            talk[-length:] = _at_level(self.running_talk(length, rng))
        return sound + self.in_room(talk, take, setting.talk_below_db)

    def in_room(self, samples: Samples, take: int, below_db: float = 0) -> Samples:
        """`samples` through the take's room, `below_db` under a guess. The echo past their end is cut."""
        room = self.rooms[take % ROOMS]
        return _at_level(fftconvolve(samples, room)[np.abs(room).argmax() :][: len(samples)], below_db)

    def crowd(self, length: int, below_db: float, take: int) -> Samples:
        """`length` samples of the take's noise, `below_db` under a guess."""
        return _at_level(_stretch(self.noises[take // ROOMS % len(self.noises)], length, take), below_db)

    def music(self, length: int, below_db: float, take: int) -> Samples:
        return self.in_room(_stretch(self._music, length, take), take, below_db)

    def running_talk(self, length: int, rng: np.random.Generator, to_a_stop: bool = False) -> Samples:
        """`length` samples of bystanders, one after another. They begin with a clip, or else end with one."""
        clips, order = [], cycle(rng.permutation(len(self._talk)))
        while sum(map(len, clips)) < length:
            clips.append(self._talk[next(order)])
        return np.concatenate(clips)[-length:] if to_a_stop else np.concatenate(clips)[:length]

    def _babble(self, talkers: int, rng: np.random.Generator) -> Samples:
        length = _CROWD_SECONDS * HEARING_RATE
        voices = (np.roll(self.running_talk(length, rng), rng.integers(length)) for _ in range(talkers))
        return sum(voices, np.zeros(length, np.float32))


def _stretch(source: Samples, length: int, take: int) -> Samples:
    return np.take(source, np.arange(length) + np.random.default_rng(take).integers(len(source)), mode="wrap")


def _at_level(samples: Samples, below_db: float = 0) -> Samples:
    return (samples * (LEVEL * 10 ** (-below_db / 20) / loudest_frame(samples))).astype(np.float32)


def _simulated_room(rng: np.random.Generator) -> Samples:
    """A random shoebox's response, at the seat whose clarity is nearest to a table's."""
    import pyroomacoustics  # slow to load, and only calibration is short of measured rooms

    size = rng.uniform((4, 3.5, 2.4), (8, 6, 3))
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(0.45, 0.7), size)
    material = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=HEARING_RATE, materials=material, max_order=order)
    room.add_source([size[0] * 0.3, size[1] * 0.43, 1.2])
    for distance in np.arange(0.2, 1.7, 0.3):
        room.add_microphone([size[0] * 0.3 + distance, size[1] * 0.47, 0.9])
    room.compute_rir()
    response = min((seat[0] for seat in room.rir), key=lambda r: abs(clarity(r) - CLARITY_DB))
    return np.asarray(response, np.float32)
