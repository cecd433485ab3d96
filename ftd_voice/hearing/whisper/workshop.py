"""Turns a checkpoint into int8 graphs, a tail and references, once, in a process of its own.

Building takes gigabytes that an allocator would not hand back for the rest of the evening.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.built import USER_ERROR, Built
from ftd_voice.hearing.whisper.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.graphs import Peaks, decoder_graph, encoder_graph
from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.mel import FRAME_SAMPLES
from ftd_voice.hearing.whisper.network import Graph, Network
from ftd_voice.hearing.whisper.projection import trained_projection
from ftd_voice.hearing.whisper.references import derive_references
from ftd_voice.hearing.whisper.rooms import Rooms
from ftd_voice.hearing.whisper.tail import FIRST_FRAME, compress_tail
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.word_scores import WordScorer
from ftd_voice.language.catalog import languages


def exact_network(checkpoint: Checkpoint) -> Network:
    """Whisper in float32."""
    encoder = Graph(encoder_graph(checkpoint, None).SerializeToString())
    decoder = Graph(decoder_graph(checkpoint, None).SerializeToString())
    return Network(checkpoint.shape, encoder, decoder, _tables(checkpoint))


def build_network(built: Built) -> None:
    checkpoint = built.checkpoint
    peaks, tail = _measure(checkpoint)
    for path, graph in ((built.encoder, encoder_graph), (built.decoder, decoder_graph)):
        with _whole(path) as file:
            file.write(graph(checkpoint, peaks).SerializeToString())
    tables = _tables(checkpoint)
    with _whole(built.tokens) as file:
        np.save(file, tables.pop("tokens").astype(np.float16))
    with _whole(built.tables) as file:
        np.savez(file, allow_pickle=False, **tables, **tail)


def build_references(built: Built, lexicon: Lexicon) -> None:
    network, tail = built.load_network()
    console = Console(stderr=True)
    progress = partial(
        track, description="", console=console, transient=True, disable=not console.is_terminal
    )
    trained = trained_projection(built.checkpoint)
    arrays = derive_references(lexicon, lambda take: network.encode(take, tail).features, trained, progress)
    handicaps = WordScorer(network, tail, Vocabulary(built.checkpoint), lexicon).handicaps()
    arrays |= {"values": np.array(list(handicaps)), "handicaps": np.array(list(handicaps.values()))}
    with _whole(built.references(lexicon)) as file:
        np.savez(file, allow_pickle=False, **arrays)


def _measure(checkpoint: Checkpoint) -> tuple[Peaks, dict[str, NDArray[Any]]]:
    """The peaks of activations, and the tail, from one exact run over a second of speech and a prompt."""
    lexicon, vocabulary = Lexicon(languages()[0].code), Vocabulary(checkpoint)
    takes = [samples for _, samples in lexicon.takes()]
    speech = Rooms(takes).place(np.concatenate(takes[:32:16]), None)[: FIRST_FRAME * FRAME_SAMPLES]
    network = exact_network(checkpoint)
    sound = network.encode_whole_window(speech)
    opening = vocabulary.opening(lexicon.language.whisper_code)
    answer = vocabulary.encode(f" {lexicon.sentence_prompt}")[:32]
    tokens = vocabulary.prompt(lexicon.word_prompt) + opening + answer
    sees = np.tri(len(tokens), dtype=bool)
    decoded = network.decode(sound, network.no_past, tokens, sees, range(len(tokens)))
    peaks = {name: peak for name, peak in {**sound.memory, **decoded}.items() if name.startswith("peak.")}
    return peaks, compress_tail(checkpoint.shape, sound.memory)


def _tables(checkpoint: Checkpoint) -> dict[str, NDArray[Any]]:
    return {
        "tokens": checkpoint.weight("decoder.embed_tokens.weight"),
        "token_positions": checkpoint.weight("decoder.embed_positions.weight"),
        "frame_positions": checkpoint.weight("encoder.embed_positions.weight"),
    }


@contextmanager
def _whole(path: Path) -> Iterator[Any]:
    """A file that gets its name only once all of it is on disk."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def _main(folder: str, code: str) -> None:
    built = Built(Checkpoint(Path(folder)))
    try:
        if not built.has_network:
            build_network(built)
        build_references(built, Lexicon(code))
    except UserError as error:
        print(error)
        sys.exit(USER_ERROR)
    except OSError as error:
        print(built.unwritable(error))
        sys.exit(USER_ERROR)
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    _main(*sys.argv[1:])
