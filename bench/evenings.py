"""Plays whole decks through the real cascade, policy and host. `bench.table` says how the people behave."""

import argparse
from collections import Counter
from pathlib import Path

from scipy.stats import chi2

from bench.bank import Ear
from bench.measured import Measured
from bench.outcomes import Figures, percent
from bench.recordings import load_recordings
from bench.scenes import ROOMS
from ftd_voice.language.catalog import languages


def _a_deck(count: int, decks: int) -> str:
    """With its 95% Poisson interval."""
    low, high = chi2.ppf(0.025, 2 * count) / 2 if count else 0, chi2.ppf(0.975, 2 * count + 2) / 2
    return f"{count / decks:.1f} ({low / decks:.1f}–{high / decks:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.evenings", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--scene", nargs="+", default=["table", "party"], choices=["table", "party"])
    parser.add_argument("--decks", type=int, default=2, help="an evening. Each of three rooms has one.")
    parser.add_argument("--no-learning", action="store_true")
    arguments = parser.parse_args()
    recordings, decks = load_recordings(arguments.recordings), ROOMS * arguments.decks
    figures = Figures(
        f"Whole evenings, {decks} decks a row. The last four are for a deck.",
        *("Language", "Scene", "Played at once", "Within two tries", "Met with silence"),
        *("Typed", "Wrong moves", "Needless questions", "Wrong moves by cause"),
    )
    for lang in arguments.lang:
        with Ear(lang) as ear:
            measured = Measured(ear, recordings)
            for scene in arguments.scene:
                counts: Counter[str] = Counter()
                for room in range(ROOMS):
                    table = measured.table(scene, room, seed=100 + room, learns=not arguments.no_learning)
                    counts += sum((table.play_deck() for _ in range(arguments.decks)), Counter())
                causes = (
                    f"{name[7:]} {n / decks:.1f}" for name, n in counts.items() if name[:7] == "wrong: "
                )
                figures.row(
                    *(lang, scene),
                    *(
                        percent(counts[name], counts["guesses"])
                        for name in ("at once", "within two", "silences")
                    ),
                    *(_a_deck(counts[name], decks) for name in ("typed", "wrong", "needless")),
                    ", ".join(sorted(causes)),
                )


if __name__ == "__main__":
    main()
