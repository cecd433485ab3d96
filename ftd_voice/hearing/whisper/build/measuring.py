"""One exact run of Whisper. It gives the activations' peaks for int8, and the silence cache."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.build.graphs import GRAPHS
from ftd_voice.hearing.whisper.build.rooms import Rooms
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint, Shape
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import FRAME_SAMPLES, Floats
from ftd_voice.hearing.whisper.model.network import Graph, Network
from ftd_voice.hearing.whisper.model.silence import CLUSTERS, FIRST_FRAME, WholeWindow
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.language.catalog import languages

_ROUNDS = 8


def exact_network(checkpoint: Checkpoint) -> Network:
    """Whisper in float32, over the whole window."""
    graphs = [Graph(graph(checkpoint, None).SerializeToString()) for graph in GRAPHS.values()]
    tables = {"tokens": checkpoint.weight("decoder.embed_tokens.weight"), **_positions(checkpoint)}
    return Network(checkpoint.shape, graphs, tables, WholeWindow(checkpoint.shape))


def measure(checkpoint: Checkpoint) -> dict[str, NDArray[Any]]:
    """The peaks, the silence cache and the position embeddings, from a second of speech and a prompt."""
    lexicon, vocabulary = Lexicon(languages()[0].code), Vocabulary(checkpoint)
    takes = [samples for _, samples in lexicon.takes()]
    speech = Rooms(takes).place(np.concatenate(takes[:32:16]), None)[: FIRST_FRAME * FRAME_SAMPLES]
    network = exact_network(checkpoint)
    sound = Encoding(network, speech)
    opening = vocabulary.opening(lexicon.language.whisper_code)
    answer = vocabulary.encode(f" {lexicon.sentence_prompt}")[:32]
    tokens = vocabulary.prompt(lexicon.word_prompt) + opening + answer
    sees = np.tri(len(tokens), dtype=bool)
    decoded = network.decode(sound.memory, network.no_past, tokens, sees, range(len(tokens)))
    outputs = sound.lower | sound.memory | decoded
    peaks = {name: peak for name, peak in outputs.items() if name.startswith("peak.")}
    return {**peaks, **_cluster_silence(checkpoint.shape, outputs), **_positions(checkpoint)}


def _positions(checkpoint: Checkpoint) -> dict[str, Floats]:
    return {
        "token_positions": checkpoint.weight("decoder.embed_positions.weight"),
        "frame_positions": checkpoint.weight("encoder.embed_positions.weight"),
    }


def _cluster_silence(shape: Shape, window: Mapping[str, Floats]) -> dict[str, NDArray[Any]]:
    """What `SilenceCache` needs, from the keys and values of a window that is silent from FIRST_FRAME on."""
    arrays: dict[str, NDArray[Any]] = {}
    for memory in shape.memories:
        keys = np.ascontiguousarray(window[f"{memory}.keys"].mT[:, FIRST_FRAME:])
        values = window[f"{memory}.values"][:, FIRST_FRAME:]
        centres = keys[:, np.linspace(0, keys.shape[1] - 1, CLUSTERS).astype(int)]
        for _ in range(_ROUNDS):  # k-means, for all heads at once
            nearest = (keys @ centres.mT - (centres**2).sum(axis=2)[:, None] / 2).argmax(axis=2)
            members = np.eye(CLUSTERS, dtype=np.float32)[nearest].mT
            averaging = members / np.maximum(members.sum(axis=2, keepdims=True), 1)
            centres = averaging @ keys
        arrays[f"{memory}.keys"] = np.ascontiguousarray(centres.mT)
        arrays[f"{memory}.values"] = averaging @ values
        arrays[f"{memory}.clusters"] = nearest.astype(np.uint8)
    return arrays
