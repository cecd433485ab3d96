"""Measures hearing through the live path, on a folder of recordings, beside two peers. It prints Markdown."""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from bench import synthetic
from bench.confusion import plot_confusion
from bench.outcomes import Outcome, Table, answered, guess, listen, outcome, share, spread
from bench.recordings import Recording, guesses, load_recordings, other_words, split_voices, talk
from bench.scenes import NOISE_BELOW_DB, Scenes, loudest_frame
from ftd_voice.hearing.recognizer import Decision
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.language.typed import parse
from ftd_voice.sound import HEARING_RATE, Samples

_PARTS = ("guesses", "words", "talk", "synthetic", "peers")
_TAKES = 120  # in each language and scene, about
_PEER_TAKES = 12
_TALK_MINUTES = 5


class Benchmark:
    def __init__(self, folder: Path, model: str | None, langs: list[str]) -> None:
        self._recordings = load_recordings(folder)
        self._voices = split_voices(self._recordings)[1]
        self._scenes = Scenes(self._recordings)
        self._checkpoint, self._langs = find_checkpoint(model), langs

    def guesses(self) -> None:
        table = Table(
            "Guesses",
            *("Language", "Scene", "Takes", "Played right", "Right with read-backs", "Read back wrong"),
            *("Played wrong", "Missed", "ms"),
        )
        confusion: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
        for lang, recognizer in self._recognizers():
            clips = guesses(self._voices, lang)
            for scene in NOISE_BELOW_DB:
                counts, times = Counter(), []
                repeats = 1 if scene == "quiet" else max(_TAKES // len(clips), 1)
                for take, clip in enumerate(clip for clip in clips for _ in range(repeats)):
                    heard = answered(listen(recognizer, self._scenes.place(clip.read(), scene, take)))
                    counts[outcome(heard, guess(clip.rank))] += 1
                    confusion[lang][clip.rank, (heard and heard.recognition.intent.rank) or 0] += 1
                    times += [heard.ms] if heard else []
                right = share(counts, Outcome.RIGHT), share(counts, Outcome.RIGHT, Outcome.READ_BACK)
                rest = (
                    share(counts, each) for each in (Outcome.READ_BACK_WRONG, Outcome.WRONG, Outcome.MISSED)
                )
                table.row(lang, scene, counts.total(), *right, *rest, f"{median(times or [0]):.0f}")
        plot_confusion(confusion, Path(__file__).parent / "out" / "confusion.png")
        print(
            f"\nResident, with the benchmark's own data: {psutil.Process().memory_info().rss / 1e6:.0f} MB."
        )

    def words(self) -> None:
        table = Table("Other single words", "Language", "Scene", "Takes", "Played", "Read back")
        for lang, recognizer in self._recognizers():
            clips = [clip for clip in other_words(self._voices, lang) if not _means_something(clip)]
            for scene in NOISE_BELOW_DB:
                takes = (self._scenes.place(c.read(), scene, n) for n, c in enumerate(spread(clips, _TAKES)))
                counts = Counter(outcome(answered(listen(recognizer, take)), None) for take in takes)
                shares = share(counts, Outcome.WRONG), share(counts, Outcome.READ_BACK_WRONG)
                table.row(lang, scene, counts.total(), *shares)

    def talk(self) -> None:
        table = Table(
            "Running talk, crowd and music", "Language", "Sound", "Minutes", "Moves or commands", "Read-backs"
        )
        music = np.concatenate([r.read() for r in self._recordings if r.kind == "music"])
        for lang, recognizer in self._recognizers():
            speech = self._running_talk(lang)
            sounds = {f"talk, {scene}": self._scenes.place(speech, scene, 0) for scene in ("quiet", "table")}
            sounds |= {"crowd": 0.02 * np.concatenate([n / loudest_frame(n) for n in self._scenes.noises])}
            for name, sound in {**sounds, "music": music}.items():
                counts = Counter(heard.recognition.decision for heard in listen(recognizer, sound))
                minutes = len(sound) / HEARING_RATE / 60
                rates = (
                    f"{counts[d]} ({counts[d] / minutes * 60:.0f} an hour)"
                    for d in (Decision.ACCEPT, Decision.CONFIRM)
                )
                table.row(lang, name, f"{minutes:.1f}", *rates)

    def synthetic(self) -> None:
        table = Table(
            "Synthetic voices (no accuracy figure)",
            *(
                "Language",
                "Kind",
                "Takes",
                "Right",
                "Read back",
                "Wrong",
                "Played as a guess",
                "Missed",
                "ms",
            ),
        )
        for lang, recognizer in self._recognizers():
            for group, texts in synthetic.sentences(lang).items():
                counts, times, as_guess = Counter(), [], 0
                for take, (text, voice) in enumerate((t, v) for t in texts for v in synthetic.VOICES):
                    meant = parse(load_grammar(lang), text, Expectation())
                    heard = answered(
                        listen(
                            recognizer, self._scenes.place(synthetic.speak(text, lang, voice), "quiet", take)
                        )
                    )
                    counts[result := outcome(heard, meant)] += 1
                    times += [heard.ms] if heard else []
                    as_guess += (
                        result is Outcome.WRONG
                        and meant.kind is not Kind.GUESS
                        and heard.recognition.intent.kind is Kind.GUESS
                    )
                read_back = counts[Outcome.READ_BACK] + counts[Outcome.READ_BACK_WRONG]
                cells = (
                    counts[Outcome.RIGHT],
                    read_back,
                    counts[Outcome.WRONG],
                    as_guess,
                    counts[Outcome.MISSED],
                )
                table.row(lang, group, counts.total(), *cells, f"{median(times or [0]):.0f}")

    def peers(self) -> None:
        from bench.peers import FasterWhisper, PocketSphinx  # late, to stay out of the figure for memory

        peers = [FasterWhisper(self._checkpoint), PocketSphinx()]
        table = Table(
            "Peers, on the same takes",
            "Language",
            "Scene",
            "Recognizer",
            "Takes",
            "Played right",
            "Played wrong",
            "ms",
        )
        for lang, recognizer in self._recognizers():
            clips = spread(guesses(self._voices, lang), _PEER_TAKES)
            for scene in NOISE_BELOW_DB:
                counts, times = defaultdict(Counter), defaultdict(list)
                for take, clip in enumerate(clips):
                    samples = self._scenes.place(clip.read(), scene, take)
                    utterances = listen(recognizer, samples)
                    counts["ftd-voice"][outcome(answered(utterances), guess(clip.rank))] += 1
                    times["ftd-voice"].append(sum(heard.ms for heard in utterances))
                    for peer in (peer for peer in peers if peer.speaks(lang)):
                        began, rank = time.perf_counter(), peer.play(samples, lang)
                        times[peer.name].append((time.perf_counter() - began) * 1000)
                        counts[peer.name][
                            Outcome.RIGHT if rank == clip.rank else Outcome.WRONG if rank else Outcome.MISSED
                        ] += 1
                for name, counted in counts.items():
                    shares = share(counted, Outcome.RIGHT), share(counted, Outcome.WRONG)
                    table.row(lang, scene, name, counted.total(), *shares, f"{median(times[name]):.0f}")

    def _recognizers(self):
        for lang in self._langs:
            yield lang, WhisperRecognizer(self._checkpoint, lang)

    def _running_talk(self, lang: str) -> Samples:
        """Sentences with a breath between them. Where sentences are few, words follow each other closely."""
        clips = [
            clip.read() for clip in talk(self._recordings, lang) if clip.human and not _means_something(clip)
        ]
        rng, pieces = np.random.default_rng(0), []
        for clip in sorted(clips, key=len, reverse=True):
            pause = rng.uniform(0.3, 0.8) if len(clip) > 1.25 * HEARING_RATE else 0
            pieces.append(np.pad(clip / loudest_frame(clip), (0, int(pause * HEARING_RATE))))
        kept = (
            np.searchsorted(np.cumsum([len(piece) for piece in pieces]), _TALK_MINUTES * 60 * HEARING_RATE)
            + 1
        )
        return np.concatenate([pieces[index] for index in rng.permutation(min(kept, len(pieces)))])


def _means_something(clip: Recording) -> bool:
    """Some "other" words are commands, like "stop"."""
    intent = parse(load_grammar(clip.lang), clip.text, Expectation()) if clip.text else None
    return intent is not None and intent.kind not in (Kind.YES, Kind.NO)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--lang", nargs="+", default=[language.code for language in languages()])
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.recordings, arguments.model, arguments.lang)
    for part in arguments.only:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
