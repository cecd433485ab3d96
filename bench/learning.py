"""Measures the gain from learning a voice: the dealer learns one take of each value, and hears the rest.

Usage: python -m bench.learning RECORDINGS
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from bench.outcomes import Outcome, Table, answered, guess, listen, outcome, share
from bench.recordings import Recording, guesses, load_recordings, split_voices
from bench.scenes import Scenes
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer
from ftd_voice.language.catalog import languages

_WITHHELD = (3, 5, 8)
# Each turns the rank that was said into the rank that is learned, or None.
_LESSONS = {
    "nothing": lambda rank: None,
    "every value": lambda rank: rank,
    f"all but {_WITHHELD}": lambda rank: None if rank in _WITHHELD else rank,
    "5 as 9, and 9 as 5": lambda rank: {5: 9, 9: 5}.get(rank, rank),
}
_SCENE = "table"
_ROUNDS = 3


def main(folder: Path) -> None:
    recordings = load_recordings(folder)
    scenes, voices = Scenes(recordings), split_voices(recordings)[1]
    table = Table(
        f"Later takes in the {_SCENE} scene",
        *("Language", "Learned", "Takes", "Played right", "Right with read-backs", "Played wrong"),
        f"{_WITHHELD} played right",
    )
    for lang in (language.code for language in languages()):
        speakers: dict[str, dict[int, list[Recording]]] = defaultdict(lambda: defaultdict(list))
        for clip in guesses(voices, lang):
            speakers[clip.speaker][clip.rank].append(clip)
        repeaters = [
            ranks for ranks in speakers.values() if len(ranks) > 6 and min(map(len, ranks.values())) > 1
        ]
        for lesson, label in _LESSONS.items() if repeaters else ():
            counts, withheld = Counter(), Counter()
            for room, ranks in enumerate(repeaters):
                for rank, result in evening(
                    WhisperRecognizer(find_checkpoint(None), lang), ranks, label, scenes, 4 * room
                ):
                    counts[result] += 1
                    withheld[result] += rank in _WITHHELD
            right = share(counts, Outcome.RIGHT), share(counts, Outcome.RIGHT, Outcome.READ_BACK)
            table.row(
                lang,
                lesson,
                counts.total(),
                *right,
                share(counts, Outcome.WRONG),
                share(withheld, Outcome.RIGHT),
            )


def evening(
    recognizer: WhisperRecognizer, ranks: dict[int, list[Recording]], label, scenes: Scenes, room: int
):
    """After the lesson, whatever is played is learned, right or wrong, so that errors could snowball."""
    for rank, clips in ranks.items():
        utterances = listen(recognizer, scenes.place(clips[0].read(), _SCENE, room + 9 * rank))
        said = max(utterances, key=lambda heard: min(heard.end, 1.5) - max(heard.start, 1), default=None)
        if said and label(rank):
            recognizer.learn(guess(label(rank)), said.recognition.features)
    for later in range(1, _ROUNDS):
        for rank, clips in ranks.items():
            # Takes that are a multiple of nine apart share a room and a crowd, as one evening does.
            heard = answered(
                listen(recognizer, scenes.place(clips[later].read(), _SCENE, room + 9 * (rank + 13 * later)))
            )
            yield rank, (result := outcome(heard, guess(rank)))
            if label(rank) and result in (Outcome.RIGHT, Outcome.WRONG):
                recognizer.learn(heard.recognition.intent, heard.recognition.features)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
