"""Measures what a player's own takes add, on Arabic digits: the one set with two takes from many people.

The dealer knows no Arabic, so the words are scored by espeak-ng's references alone, with the Nordic weights.
That leaves more to gain than the whole cascade would.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from bench.bank import Ear, Take
from bench.outcomes import Decided, Figures, Outcome, answered, guess, outcome, share
from bench.plans import Placing
from bench.recordings import Recording, load_recordings, split
from bench.scenes import ROOMS, Scenes, trimmed
from bench.synthetic import espeak
from ftd_voice.hearing.whisper.build.references import blend
from ftd_voice.hearing.whisper.build.rooms import Rooms
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.search.references import Distance
from ftd_voice.hearing.whisper.search.takes import TableTakes
from ftd_voice.hearing.whisper.search.warping import Templates
from ftd_voice.hearing.whisper.search.words import candidates
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.language.intents import Lesson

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
_RANKS = {f"ar:{name}": rank for rank, name in enumerate(_DIGITS, 2)}
_OTHER_WORDS = ("ar:left", "ar:right", "ar:stop", "ar:open", "ar:send")
_VARIANTS = ("m7", "f3", "m3")
_PLAYERS = 4


class Dealer:
    """The cascade's first stage, for the digits."""

    def __init__(self, ear: Ear) -> None:
        self._ear, scorers = ear, ear.recognizer.scorers
        spoken = [[trimmed(espeak(text, f"sem/ar+{v}", 160)) for v in _VARIANTS] for text in _DIGITS.values()]
        rooms = Rooms([take for takes in spoken for take in takes])
        placed = ([rooms.place(take, level) for take in takes for level in (None, 16)] for takes in spoken)
        encoded = ([Encoding(scorers.network, take).features for take in takes] for takes in placed)
        self._templates = Templates(
            [each for word in encoded for each in blend(word, scorers.references.project)]
        )
        self._lexicon = SimpleNamespace(lone=list(_RANKS), near=[], rare=[], decoys=scorers.lexicon.decoys)
        self._start = SimpleNamespace(
            following={w: SimpleNamespace(intent=guess(r)) for w, r in _RANKS.items()}
        )

    def lesson(self, take: Take) -> Lesson:
        return Lesson(self._ear.scores(take.own.samples).frames, _RANKS[take.clip.text], take.clip.speaker)

    def outcome(self, take: Take, lessons: list[Lesson]) -> Outcome:
        if not _is_cut(take):
            return Outcome.MISSED
        scores = self._ear.scores(take.own.samples)
        costs = self._templates.costs(scores.frames)
        ways = (self._templates.as_whole(costs), self._templates.as_part(costs))
        own = np.stack([way.reshape(len(_RANKS), -1).mean(axis=1) for way in ways], axis=1).tolist()
        distances = scores.distances | {word: Distance(*each) for word, each in zip(_RANKS, own, strict=True)}
        takes = TableTakes().compare(scores.frames, lessons)
        words = candidates(self._lexicon, self._start, distances, scores.burst, takes)
        utterance = replace(
            take.own.facts, hypotheses=tuple(w.hypothesis("nordic.references") for w in words)
        )
        answer = answered([Decided(None, FirstGuess().decide(utterance))])
        return outcome(answer, guess(_RANKS[take.clip.text]) if take.clip.text in _RANKS else None)


def _is_cut(take: Take) -> bool:
    return take.own is not None and take.own.samples is not None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.learning", description=__doc__)
    parser.add_argument("recordings", type=Path)
    recordings = load_recordings(parser.parse_args().recordings)
    clips: dict[tuple[str, str], list[Recording]] = defaultdict(list)
    for clip in (r for r in recordings if r.speaker.startswith("asc") and r.text in (*_RANKS, *_OTHER_WORDS)):
        clips[clip.speaker, clip.text].append(clip)
    tables = {name: n // _PLAYERS for n, name in enumerate(sorted({speaker for speaker, _ in clips}))}
    plan = (
        Placing(clip, "table", (2 * n + later) * ROOMS + tables[clip.speaker] % ROOMS)
        for n, pair in enumerate(clips.values())
        for later, clip in enumerate(pair)
        if later or clip.text in _RANKS
    )
    counts: dict[tuple[str, bool], Counter[Outcome]] = defaultdict(Counter)
    with Ear("no") as ear:
        takes, dealer = ear.bank("arabic", Scenes(split(recordings).measurement), plan), Dealer(ear)
        is_first = {take: take.clip == clips[take.clip.speaker, take.clip.text][0] for take in takes}
        lessons = [dealer.lesson(take) for take in takes if is_first[take] and _is_cut(take)]
        for take in (take for take in takes if not is_first[take]):
            speaker = take.clip.speaker
            everyones = [each for each in lessons if tables[each.player] == tables[speaker]]
            ways = {
                "Nothing": [],
                "The other players'": [each for each in everyones if each.player != speaker],
                "The guesser's own": [each for each in everyones if each.player == speaker],
                "Everyone's": everyones,
            }
            for way, learned in ways.items():
                counts[way, take.clip.text in _RANKS][dealer.outcome(take, learned)] += 1
    columns = ("Digits played right", "Played wrong", "Other words played")
    figures = Figures("Later takes at tables of four", "One take of each digit", *columns)
    for way in ways:
        digits, others = counts[way, True], counts[way, False]
        figures.row(
            way, share(digits, Outcome.RIGHT), share(digits, Outcome.WRONG), share(others, Outcome.WRONG)
        )


if __name__ == "__main__":
    main()
