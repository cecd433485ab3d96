"""Measures single guesses and other words as first guesses, before and after a deck. It prints Markdown."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from bench.bank import Ear, Take
from bench.cache import FOLDER
from bench.confusion import plot_confusion
from bench.measured import Measured
from bench.outcomes import Figures, Outcome, answered, guess, outcome, share
from bench.recordings import load_recordings
from bench.scenes import ROOMS
from ftd_voice.language.catalog import languages
from ftd_voice.language.intents import Expectation

_NOTHING, _A_DECK, _UNSAID = "nothing", "one deck", "one deck, but not this value"
_HELD = "nothing, held to talk"


def trials(measured: Measured) -> Iterator[tuple[Take, str, Expectation]]:
    """Each take with what the dealer has learned by then."""
    takes = [t for t in measured.takes if t.clip.rank != 1 and t.clip.kind != "yesno" and not t.is_talk]
    yield from ((take, _NOTHING, Expectation()) for take in takes)
    held = (take for take in takes if take.clip.rank and take.scene in ("quiet", "table"))
    yield from ((take, _HELD, Expectation(addressed=True)) for take in held)
    for scene in ("table", "party"):
        for room in range(ROOMS):
            (table := measured.table(scene, room, seed=room)).play_deck()
            for take in (t for t in takes if (t.scene, t.room) == (scene, room)):
                yield take, _A_DECK, Expectation(lessons=table.lessons_for(take.clip))
                if take.clip.rank and scene == "table":
                    others = tuple(each for each in table.lessons if each.rank != take.clip.rank)
                    yield take, _UNSAID, Expectation(lessons=others)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    arguments = parser.parse_args()
    recordings, confusion = load_recordings(arguments.recordings), defaultdict(Counter)
    guesses, others = defaultdict(Counter), defaultdict(Counter)
    for lang in arguments.lang:
        with Ear(lang) as ear:
            measured = Measured(ear, recordings)
            for take, learned, expectation in trials(measured):
                answer, rank = answered(measured.first_guess(take, expectation)), take.clip.rank
                if rank:
                    guesses[lang, take.scene, learned][outcome(answer, guess(rank))] += 1
                    confusion[lang][rank, (answer and answer.decision.intent.rank) or 0] += (
                        learned == _NOTHING
                    )
                    continue
                sound = "laughs and coughs" if take.clip.kind == "noise" else "other words"
                scenes = "table and party" if take.scene in ("table", "party") else "quiet and music"
                others[lang, sound, scenes, learned][outcome(answer, None)] += 1
    columns = ("Takes", "Played right", "With read-backs", "Played wrong")
    figures = Figures("Guesses", "Language", "Scene", "Learned", *columns)
    for row, counts in guesses.items():
        right = share(counts, Outcome.RIGHT), share(counts, Outcome.RIGHT, Outcome.READ_BACK)
        figures.row(*row, counts.total(), *right, share(counts, Outcome.WRONG))
    figures = Figures("No guesses", "Language", "Sound", "Scenes", "Learned", "Takes", "Played", "Read back")
    for row, counts in sorted(others.items()):
        figures.row(
            *row, counts.total(), share(counts, Outcome.WRONG), share(counts, Outcome.READ_BACK_WRONG)
        )
    plot_confusion(confusion, FOLDER / "confusion.png")


if __name__ == "__main__":
    main()
