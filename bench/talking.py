"""How long the dealer talks in a deck, and how long its hints and results are.

    python -m bench.talking [--lang no da en] [--style lively plain] [--decks 5] [--transcript]

Four simulated players type their way through whole decks, and the language's own voice says every line. The
figures are lengths of sound, so the machine's speed has no bearing on them. The breaths are not counted.
A lively dealer, the default, is marked at 4.5 minutes a deck, 4 seconds for a result or 12 for the awards.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import mean, median

from ftd_voice.game.advice import advise
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner, Style
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import View
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.language.catalog import Language, languages, load_language
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.runtime.voice import Rendered, pause_after
from ftd_voice.speaking.voices import load_voice

_PLAYERS = ("Ola", "Kari", "Per", "Christine")
_COUNTING = 0.5  # the share of guesses that are the best one; the rest are any that can be right
_MOST_DECK_SECONDS = 4.5 * 60
_MOST_RESULT_SECONDS = 4.0
_MOST_AWARDS_SECONDS = 12.0


def guess(view: View, chance: random.Random) -> int:
    if chance.random() < _COUNTING:
        return advise(view).rank
    return chance.choice([rank for rank, left in (view.left or {}).items() if left and rank in view.fitting])


def deck(language: Language, style: Style, seed: int) -> Iterator[list[Announcement]]:
    """The opening, and the answer to each guess."""
    game = Game(Setup(_PLAYERS, Rules.of(language.preset)), Shuffle.new(seed))
    host, chance = Host(game, language.code, Manner(style)), random.Random(seed)
    yield host.start(0)
    while not game.finished:
        yield host.handle(Request(Intent(Kind.GUESS, guess(game.view, chance))), 0)


def seconds(speech: Sequence[str], voice: Rendered) -> float:
    """With the pauses between the sentences."""
    sound = sum(len(voice.get(sentence)) for sentence in speech) / voice.synthesizer.rate
    return sound + sum(map(pause_after, speech[:-1]))


def measure(language: Language, style: Style, decks: int, voice: Rendered) -> tuple[str, bool]:
    """A row of the table, and whether it meets the aims."""
    totals, lengths = [], defaultdict(list)
    for seed in range(decks):
        total = 0.0
        for answer in deck(language, style, seed):
            total += seconds([sentence for line in answer for sentence in line.speech + line.held], voice)
            awards = [sentence for line in answer if line.name == "award" for sentence in line.speech]
            lengths["awards"].append(seconds(awards, voice))
            for line in answer:
                lengths[line.name].append(seconds(line.speech, voice))
        totals.append(total)
    results = lengths["reveal"]
    row = (
        f"| {language.code} | {voice.synthesizer.name} | {style} | {mean(totals):.0f}, {max(totals):.0f} s "
        f"| {median(lengths['hint']):.1f} s | {median(results):.1f}, {max(results):.1f} s "
        f"| {median(lengths['end']):.1f} s | {max(lengths['awards']):.1f} s |"
    )
    brief = max(results) < _MOST_RESULT_SECONDS and max(lengths["awards"]) < _MOST_AWARDS_SECONDS
    return row, brief and max(totals) < _MOST_DECK_SECONDS


def print_transcript(language: Language, style: Style) -> None:
    print(f"\n### {language.name}, {style}\n")
    for answer in deck(language, style, seed=0):
        print(*(f"({line.breath:.1f} s) {line.say}" if line.held else line.say for line in answer))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lang", nargs="+", type=load_language, default=languages())
    parser.add_argument("--style", nargs="+", type=Style, default=list(Style))
    parser.add_argument("--decks", type=int, default=5, choices=range(1, 101), metavar="1..100")
    parser.add_argument("--transcript", action="store_true", help="print one deck's lines instead")
    arguments = parser.parse_args()
    if arguments.transcript:
        for language in arguments.lang:
            for style in arguments.style:
                print_transcript(language, style)
        return
    print("| Language | Voice | Style | A deck: mean, longest | Hint ", end="")
    print("| Result: median, longest | Ending | Awards: longest |")
    print("|---|---|---|---|---|---|---|---|")
    for language in arguments.lang:
        with closing(load_voice(None, language.piper_voice, language.espeak_voice)) as synthesizer:
            voice = Rendered(synthesizer)
            for style in arguments.style:
                row, met = measure(language, style, arguments.decks, voice)
                print(row if met or style is Style.PLAIN else f"{row} over the aim", flush=True)


if __name__ == "__main__":
    main()
