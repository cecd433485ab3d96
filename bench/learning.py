"""Measures what a speaker's own takes add, on Arabic digits: the one set with two takes from many people.

The dealer knows no Arabic, so the words are scored by espeak-ng's references alone. That leaves more to
gain than the whole cascade would.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from bench.outcomes import Table, guess
from bench.recordings import Recording, load_recordings, split
from bench.scenes import SCENES, Scenes, trimmed
from bench.synthetic import espeak
from bench.takes import endpointed
from ftd_voice.hearing.whisper.build.references import blend
from ftd_voice.hearing.whisper.build.rooms import Rooms
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer
from ftd_voice.hearing.whisper.search.taught import Taught
from ftd_voice.hearing.whisper.search.warping import Templates
from ftd_voice.hearing.whisper.search.weights import Regression
from ftd_voice.host.policy import THRESHOLDS
from ftd_voice.language.hypothesis import posteriors

_DIGITS = {
    "zero": "صِفْر",
    "one": "وَاحِد",
    "two": "اِثْنَان",
    "three": "ثَلَاثَة",
    "four": "أَرْبَعَة",
    "five": "خَمْسَة",
    "six": "سِتَّة",
    "seven": "سَبْعَة",
    "eight": "ثَمَانِيَة",
    "nine": "تِسْعَة",
}
_OTHER_WORDS = ("left", "right", "stop", "open", "send")
_VARIANTS = ("m7", "f3", "m3")


class Scorer:
    def __init__(self, scenes: Scenes) -> None:
        self._recognizer, self._scenes = WhisperRecognizer(find_checkpoint(None), "en"), scenes
        self._regression, self._project = Regression("references", "ar"), self._recognizer.references.project
        spoken = [[trimmed(espeak(text, f"sem/ar+{v}", 160)) for v in _VARIANTS] for text in _DIGITS.values()]
        rooms = Rooms([take for takes in spoken for take in takes])
        placed = ([rooms.place(take, level) for take in takes for level in (None, 16)] for takes in spoken)
        blended = (blend([self._features(take) for take in takes], self._project) for takes in placed)
        self._templates = Templates([reference for references in blended for reference in references])

    def frames(self, clip: Recording, take: int) -> Floats | None:
        """The clip at the table, projected. None if the endpointer misses it."""
        samples = self._scenes.place(clip.read(), "table", take)
        cut = endpointed(samples, SCENES["table"].lead_seconds + clip.seconds / 2)
        return None if cut is None else self._project(self._features(cut))

    def best(self, frames: Floats, taught: Taught) -> tuple[int, float]:
        """The likeliest digit and its probability."""
        costs = self._templates.costs(frames)
        both = (self._templates.as_whole(costs) + self._templates.as_part(costs)) / 2
        distances = np.log(both.reshape(len(_DIGITS), -1).mean(axis=1))
        decoy = np.log(np.mean([each.decoy for each in self._recognizer.references.compare(frames)]))
        shared, gain = (
            {"least_distance": distances.min(), "decoy": decoy, "length": 0},
            taught.log_odds(frames),
        )
        shares = posteriors(
            [
                self._regression({"distance": far, **shared}) + gain(guess(n))
                for n, far in enumerate(distances)
            ]
        )
        return int(np.argmax(shares)), max(shares)

    def _features(self, samples: np.ndarray) -> Floats:
        return Encoding(self._recognizer.network, samples).features


def evening(scorer: Scorer, clips: dict[str, list[Recording]], room: int) -> dict[str, list[bool]]:
    """For each way to learn from the first takes: whether each later digit, then other word, is played."""
    lessons = {"nothing": Taught(), "during play": Taught(), "taught": Taught()}
    for digit, name in enumerate(_DIGITS):  # takes that are nine apart share a room and a crowd
        if (frames := scorer.frames(clips[name][0], room + 9 * digit)) is not None:
            lessons["taught"].add(guess(digit), frames)
            best, share = scorer.best(frames, lessons["nothing"])
            if share >= THRESHOLDS.play or (share >= THRESHOLDS.read_back and best == digit):
                lessons["during play"].add(guess(best), frames)
    played = defaultdict(list)
    for index, name in enumerate([*_DIGITS, *_OTHER_WORDS]):
        frames = scorer.frames(clips[name][1], room + 9 * (index + len(_DIGITS)))
        for lesson, taught in lessons.items():
            best, share = (None, 0) if frames is None else scorer.best(frames, taught)
            played[lesson].append(share >= THRESHOLDS.play and (best == index or name in _OTHER_WORDS))
    return played


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.learning", description=__doc__)
    parser.add_argument("recordings", type=Path)
    recordings = load_recordings(parser.parse_args().recordings)
    speakers: dict[str, dict[str, list[Recording]]] = defaultdict(lambda: defaultdict(list))
    for clip in (clip for clip in recordings if clip.lang == "ar" and clip.speaker.startswith("asc")):
        speakers[clip.speaker][clip.text.removeprefix("ar:")].append(clip)
    scorer = Scorer(Scenes(split(recordings).measurement))
    evenings = [evening(scorer, clips, room % 9) for room, clips in enumerate(speakers.values())]
    columns = ("Digits played right", "Speakers better", "Worse", "Sign test", "Other words played")
    table = Table("Later takes in the table scene", "Learned", *columns)
    before = np.array([each["nothing"] for each in evenings])[:, : len(_DIGITS)]
    for lesson in evenings[0]:
        digits, others = np.hsplit(np.array([each[lesson] for each in evenings]), [len(_DIGITS)])
        signs = Counter(np.sign(digits.sum(axis=1) - before.sum(axis=1)))
        chance = binomtest(signs[1], changed).pvalue if (changed := signs[1] + signs[-1]) else 1
        counts = (f"{each.sum()} of {each.size}" for each in (digits, others))
        table.row(lesson, next(counts), signs[1], signs[-1], f"p = {chance:.2g}", next(counts))


if __name__ == "__main__":
    main()
