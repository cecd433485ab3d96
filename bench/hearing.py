"""Measures hearing through the live listener and policy, on voices that supplied no references or weights.

It prints Markdown.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.confusion import plot_confusion
from bench.outcomes import Outcome, Table, answered, guess, listen, outcome, recognizers, share, spread
from bench.recordings import Recording, load_recordings, split
from bench.scenes import SCENES, Scenes
from bench.takes import is_talk
from ftd_voice.language.catalog import languages

_WORD_SCENES = ("quiet", "table", "party")


class Benchmark:
    def __init__(self, folder: Path, scene_names: list[str], takes: int) -> None:
        self._part = split(load_recordings(folder)).measurement
        self._scenes, self._names, self._count = Scenes(self._part), scene_names, takes

    def guesses(self, model: str | None, langs: list[str]) -> None:
        columns = ("Played right", "With read-backs", "Read back wrong", "Played wrong", "ms")
        table = Table("Guesses", "Language", "Scene", "Takes", *columns)
        confusion: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
        for lang, recognizer in recognizers(model, langs):
            for scene in self._names:
                counts, times = Counter(), []
                for take, clip in enumerate(self._takes(self._part.guesses(lang), scene)):
                    answer = answered(listen(recognizer, self._scenes.place(clip.read(), scene, take)))
                    counts[outcome(answer, guess(clip.rank))] += 1
                    confusion[lang][clip.rank, (answer and answer.decision.intent.rank) or 0] += 1
                    times += [answer.heard.ms] if answer else []
                right = share(counts, Outcome.RIGHT), share(counts, Outcome.RIGHT, Outcome.READ_BACK)
                wrong = share(counts, Outcome.READ_BACK_WRONG), share(counts, Outcome.WRONG)
                table.row(lang, scene, counts.total(), *right, *wrong, f"{median(times or [0]):.0f}")
        plot_confusion(confusion, Path(__file__).parent / "out" / "confusion.png")

    def words(self, model: str | None, langs: list[str]) -> None:
        table = Table(
            "Other single words, quiet, table and party", "Language", "Takes", "Played", "Read back"
        )
        for lang, recognizer in recognizers(model, langs):
            counts = Counter()
            clips = [clip for clip in self._part.other_words(lang) if is_talk(clip)]
            for take, clip in enumerate(spread(clips, 2 * self._count)):
                scene = _WORD_SCENES[take % len(_WORD_SCENES)]
                samples = self._scenes.place(clip.read(), scene, take // len(_WORD_SCENES))
                counts[outcome(answered(listen(recognizer, samples)), None)] += 1
            table.row(
                lang, counts.total(), share(counts, Outcome.WRONG), share(counts, Outcome.READ_BACK_WRONG)
            )

    def _takes(self, clips: list[Recording], scene: str) -> Iterator[Recording]:
        """Few clips are used again, in other rooms and noise."""
        repeats = 1 if scene == "quiet" else max(self._count // len(clips), 1)
        return (clip for clip in spread(clips, self._count) for _ in range(repeats))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--only", nargs="+", choices=("guesses", "words"), default=("guesses", "words"))
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    parser.add_argument("--takes", type=int, default=60, help="in each language and scene, at most")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.recordings, arguments.scenes, arguments.takes)
    for part in arguments.only:
        getattr(benchmark, part)(arguments.model, arguments.lang)


if __name__ == "__main__":
    main()
