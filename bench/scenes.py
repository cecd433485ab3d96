"""Puts a clean recording in a quiet room, on a table among people, or in a party."""

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from bench.recordings import Recording
from ftd_voice.sound import HEARING_RATE, Samples

NOISE_BELOW_DB = {"quiet": 50, "table": 18, "party": 9}
CLARITY_DB = 8  # C50 of a microphone on the table
_FRAME = 2048
_CROWD_SECONDS = 60


def loudest_frame(samples: Samples) -> float:
    energy = np.cumsum(np.pad(samples.astype(np.float64) ** 2, (1, _FRAME)))
    return float(np.sqrt((energy[_FRAME:] - energy[:-_FRAME]).max() / _FRAME))


def clarity(response: Samples) -> float:
    """C50: the energy of the first 50 ms over that of the rest, in dB."""
    split = int(np.abs(response).argmax()) + HEARING_RATE // 20
    return float(10 * np.log10((response[:split] ** 2).sum() / (response[split:] ** 2).sum()))


def simulated_room(size: tuple[float, float, float], decay_seconds: float) -> Samples:
    """The response at the seat whose clarity is nearest to a table's."""
    absorption, order = pyroomacoustics.inverse_sabine(decay_seconds, size)
    material = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=HEARING_RATE, materials=material, max_order=order)
    room.add_source([size[0] * 0.3, size[1] * 0.43, 1.2])
    for distance in np.arange(0.2, 1.7, 0.15):
        room.add_microphone([size[0] * 0.3 + distance, size[1] * 0.47, 0.9])
    room.compute_rir()
    response = min((seat[0] for seat in room.rir), key=lambda r: abs(clarity(r) - CLARITY_DB))
    return response.astype(np.float32)


def crowd(clips: list[Samples], talkers: int, rng: np.random.Generator) -> Samples:
    total = np.zeros(_CROWD_SECONDS * HEARING_RATE, dtype=np.float32)
    for _ in range(talkers):
        at = int(rng.integers(HEARING_RATE // 2))
        while at < len(total):
            clip = clips[rng.integers(len(clips))][: len(total) - at]
            total[at : at + len(clip)] += clip / max(loudest_frame(clip), 1e-4)
            at += len(clip)
    return total[HEARING_RATE:]


class Scenes:
    """Three rooms and three noises. Successive takes go through all nine pairs."""

    def __init__(self, recordings: list[Recording]) -> None:
        rng = np.random.default_rng(0)
        measured = [r.read() for r in recordings if r.kind == "rir"]
        self.rooms = [
            min(measured, key=lambda response: abs(clarity(response) - CLARITY_DB)),
            simulated_room((5.0, 4.0, 2.5), 0.45),
            simulated_room((8.0, 6.0, 3.0), 0.7),
        ]
        clips = [r.read() for r in recordings if r.kind == "other" and r.human]
        self.noises = [crowd(clips, 8, rng), crowd(clips, 24, rng)]
        self.noises += [r.read() for r in recordings if r.kind == "noise"]

    def place(self, clip: Samples, scene: str, take: int) -> Samples:
        """`clip` with a second of the scene's noise on both sides."""
        rng = np.random.default_rng(take)
        speech = np.pad(clip, HEARING_RATE)
        if scene == "quiet":
            noise = rng.standard_normal(len(speech))
        else:
            room = self.rooms[take % len(self.rooms)]
            speech = fftconvolve(speech, room)[np.abs(room).argmax() :][: len(speech)]
            source = self.noises[take // len(self.rooms) % len(self.noises)]
            noise = np.take(source, np.arange(len(speech)) + rng.integers(len(source)), mode="wrap")
        noise_gain = 10 ** (-NOISE_BELOW_DB[scene] / 20) / loudest_frame(noise)
        return (0.1 * (speech / loudest_frame(speech) + noise_gain * noise)).astype(np.float32)
