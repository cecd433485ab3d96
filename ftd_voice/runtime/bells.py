"""The sound of each chime: a few struck notes, computed rather than recorded."""

import numpy as np

from ftd_voice.language.chimes import Chime
from ftd_voice.sound import Samples

# Each note is its start in seconds and its pitch in hertz.
_NOTES = {
    Chime.HIT: ((0.0, 988), (0.07, 1319)),
    Chime.NEW_DEALER: ((0.0, 784), (0.09, 523)),
    Chime.SOCIAL: ((0.0, 2093), (0.08, 2217)),  # two glasses
    Chime.END: ((0.0, 523), (0.1, 659), (0.2, 784), (0.3, 1047)),
}
_PARTIALS = ((1.0, 1.0), (2.0, 0.3), (3.0, 0.1))  # multiples of the pitch, and their strengths
_RING_SECONDS = 0.2
_DECAY_SECONDS = 0.06
_ATTACK_SECONDS = 0.003
_PEAK = 0.3  # under the voice's, so that a chime never startles


def ring(chime: Chime, rate: int) -> Samples:
    """The chime at `rate` samples a second. It lasts half a second at most."""
    time = np.arange(round(_RING_SECONDS * rate)) / rate
    envelope = np.minimum(time / _ATTACK_SECONDS, 1) * np.exp(-time / _DECAY_SECONDS)
    envelope *= 1 - time / _RING_SECONDS
    notes = [(round(start * rate), pitch) for start, pitch in _NOTES[chime]]
    sound = np.zeros(notes[-1][0] + len(time))
    for start, pitch in notes:
        for multiple, strength in _PARTIALS:
            if pitch * multiple < rate / 2:
                tone = np.sin(2 * np.pi * pitch * multiple * time)
                sound[start : start + len(time)] += strength * envelope * tone
    sound *= _PEAK / np.abs(sound).max()
    return sound.astype(np.float32)
