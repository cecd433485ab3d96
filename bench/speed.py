"""Times a guess in the table scene beside the peers, and a minute of talk in the peer's guesses."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from bench.conversation import Conversation
from bench.outcomes import Outcome, Table, answered, guess, listen, outcome, recognizers, spread
from bench.peers import FasterWhisper, PocketSphinx
from bench.recordings import load_recordings, split
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.language.catalog import languages


def timed(work: Callable[[], object]) -> tuple[object, float, float]:
    """The result, and the milliseconds on the clock and of the processor."""
    clock, processor = time.perf_counter(), time.process_time()
    result = work()
    return result, (time.perf_counter() - clock) * 1000, (time.process_time() - processor) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("conversation", type=Path, help=Conversation.__doc__)
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--takes", type=int, default=12)
    arguments = parser.parse_args()
    recordings = load_recordings(arguments.recordings)
    part, conversation = split(recordings).measurement, Conversation(recordings, arguments.conversation)
    peers = [FasterWhisper(find_checkpoint(None)), PocketSphinx()]
    columns = ("Played right", "Played wrong", "Median ms", "Times ours", "Its guesses in our minute of talk")
    table = Table(f"{arguments.takes} guesses in the table scene", "Language", "Recognizer", *columns)
    for lang, recognizer in recognizers(None, arguments.lang):
        clips = spread(part.guesses(lang), arguments.takes)
        takes = [(conversation.scenes.place(c.read(), "table", n), c.rank) for n, c in enumerate(clips)]
        heard = [(listen(recognizer, samples), rank) for samples, rank in takes]
        counts = Counter(outcome(answered(utterances), guess(rank)) for utterances, rank in heard)
        ours = median(sum(each.heard.ms for each in utterances) for utterances, _ in heard)  # the crowd too
        table.row(lang, "ftd-voice", counts[Outcome.RIGHT], counts[Outcome.WRONG], f"{ours:.0f}", "", "")
        *_, talk = timed(partial(listen, recognizer, conversation.talk(lang, 1)))
        for peer in (peer for peer in peers if peer.speaks(lang)):
            played, clock, processor = zip(
                *(timed(partial(peer.play, s, lang)) for s, _ in takes), strict=True
            )
            right = sum(each == rank for each, (_, rank) in zip(played, takes, strict=True))
            wrong, ms = sum(each is not None for each in played) - right, median(clock)
            table.row(
                lang,
                peer.name,
                right,
                wrong,
                f"{ms:.0f}",
                f"{ms / ours:.1f}",
                f"{talk / median(processor):.1f}",
            )


if __name__ == "__main__":
    main()
