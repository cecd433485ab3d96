"""Times a guess in the table scene beside the peers, and a minute of talk in the peer's guesses."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median

from bench.conversation import Conversation
from bench.outcomes import Figures, Outcome, answered, guess, listen, outcome, recognizers, spread
from bench.peers import FasterWhisper, PocketSphinx
from bench.recordings import load_recordings, split
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.language.catalog import languages


def timed(work: Callable[[], object]) -> tuple[object, float, float]:
    """The result, and the milliseconds on the clock and of the processor."""
    clock, processor = time.perf_counter(), time.process_time()
    result = work()
    return result, (time.perf_counter() - clock) * 1000, (time.process_time() - processor) * 1000


def _ms(times: Sequence[float]) -> tuple[str, str]:
    return f"{mean(times):.0f}", f"{median(times):.0f}"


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
    columns = (
        "Played right",
        "Played wrong",
        "Mean ms",
        "Median ms",
        "Mean against ours",
        "Our minute of talk",
    )
    figures = Figures(f"{arguments.takes} guesses in the table scene", "Language", "Recognizer", *columns)
    for lang, recognizer in recognizers(None, arguments.lang):
        clips = spread(part.guesses(lang), arguments.takes)
        takes = [conversation.scenes.place(clip.read(), "table", n) for n, clip in enumerate(clips)]
        listen(recognizer, takes[0])  # the first run of each graph is slow
        heard, clock, _ = zip(*(timed(partial(listen, recognizer, each)) for each in takes), strict=True)
        counts = Counter(outcome(answered(each), guess(c.rank)) for each, c in zip(heard, clips, strict=True))
        ours, alone = mean(clock), [sum(each.heard.ms for each in utterances) for utterances in heard]
        right, wrong = counts[Outcome.RIGHT], counts[Outcome.WRONG]
        figures.row(lang, "ftd-voice, the whole path", right, wrong, *_ms(clock), "", "")
        figures.row(lang, "ftd-voice, recognition alone", "", "", *_ms(alone), "", "")
        *_, talk = timed(partial(listen, recognizer, conversation.talk(lang, 1)))
        for peer in (peer for peer in peers if peer.speaks(lang)):
            played, clock, processor = zip(*(timed(partial(peer.play, s, lang)) for s in takes), strict=True)
            right = sum(each == clip.rank for each, clip in zip(played, clips, strict=True))
            wrong = sum(each is not None for each in played) - right
            ratios = f"{mean(clock) / ours:.1f}", f"{talk / mean(processor):.1f} of its guesses"
            figures.row(lang, peer.name, right, wrong, *_ms(clock), *ratios)


if __name__ == "__main__":
    main()
