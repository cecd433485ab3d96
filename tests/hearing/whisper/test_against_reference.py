"""Holds this implementation of Whisper against faster-whisper's, on the smallest checkpoint."""

import ctranslate2
import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from bench.ctranslate import convert
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.build.measuring import exact_network
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import PEAK, log_mel
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import unit
from ftd_voice.hearing.whisper.search.tree import Prompt, Tree
from tests.speech import room, word

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def checkpoint():
    return find_checkpoint("tiny")


@pytest.fixture(scope="module")
def speech():
    """At the loudness where Whisper's own scaling gives the constant peak."""
    samples = room(0.25, word("How many queens are left?"), 0.2)
    samples[:400] = 0
    return samples * np.float32(10 ** (2 * (PEAK - spectrogram(samples).max())))


@pytest.fixture(scope="module")
def prompt(checkpoint):
    vocabulary = Vocabulary(checkpoint)
    return vocabulary.prompt("Aces, tens, queens, kings."), vocabulary.opening("en")


@pytest.fixture(scope="module")
def transcripts(checkpoint, speech, prompt, tmp_path_factory):
    """The reference's best few, which share their beginnings, each with its log probability."""
    model = ctranslate2.models.Whisper(
        str(convert(checkpoint, tmp_path_factory.mktemp("reference"), "float32"))
    )
    [result] = model.generate(
        ctranslate2.StorageView.from_array(np.ascontiguousarray(spectrogram(speech)[None])),
        [list(sum(prompt, ()))],
        beam_size=6,
        num_hypotheses=6,
        length_penalty=0,
        return_scores=True,
        suppress_blank=False,
        suppress_tokens=[],
    )
    end = Vocabulary(checkpoint).end
    return {(*tokens, end): score for tokens, score in zip(result.sequences_ids, result.scores, strict=True)}


def spectrogram(samples):
    return FeatureExtractor()(samples, padding=30 * 16000)[:, :3000]


def scores(network, sound, prompt, transcripts):
    """In two runs, so that the second rests on cached keys and values."""
    tree = Tree(Prompt.live(network, *prompt), sound)
    for tokens in transcripts:
        tree.add(tree.root, tokens[:2])
    tree.grow()
    leaves = [tree.add(tree.root, tokens) for tokens in transcripts]
    tree.grow()
    return [leaf.log_prob for leaf in leaves]


def test_the_spectrogram_is_whispers_at_any_loudness(speech):
    np.testing.assert_allclose(log_mel(speech / 50, 80, 1500), spectrogram(speech), atol=2e-3)


def test_the_exact_graphs_give_the_references_scores(checkpoint, speech, prompt, transcripts):
    network = exact_network(checkpoint)
    assert max(transcripts.values()) - min(transcripts.values()) > 1
    found = scores(network, Encoding(network, speech), prompt, transcripts)
    assert found == pytest.approx(list(transcripts.values()), abs=0.02)


def test_int8_with_a_short_window_and_the_silence_cache_stays_close(checkpoint, speech, prompt, transcripts):
    network = ModelCache(checkpoint).load_network(Lexicon("en"))
    found = scores(network, Encoding(network, speech), prompt, transcripts)
    assert np.argmax(found) == 0
    assert np.abs(np.array(found) - list(transcripts.values())).mean() < 0.8


def test_an_utterance_that_grows_is_encoded_from_where_it_was_left(checkpoint, speech, prompt, transcripts):
    network = ModelCache(checkpoint).load_network(Lexicon("en"))
    first = Encoding(network, speech[:-4000])
    scores(network, first, prompt, transcripts)
    grown, whole = Encoding(network, speech, first), Encoding(network, speech)
    assert len(grown.lower["features"]) < len(whole.lower["features"]) / 2
    assert (unit(grown.features) * unit(whole.features)).sum(axis=1).mean() > 0.97
    found, expected = (scores(network, sound, prompt, transcripts) for sound in (grown, whole))
    assert np.abs(np.subtract(found, expected)).mean() < 0.8


def test_other_sound_owes_nothing_to_the_utterance_before(checkpoint, speech):
    network = ModelCache(checkpoint).load_network(Lexicon("en"))
    after_other = Encoding(network, speech, Encoding(network, speech[4000:]))
    np.testing.assert_array_equal(after_other.features, Encoding(network, speech).features)
