"""The references that ship for the default checkpoint match their recipe."""

import numpy as np
import pytest

from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.build.projection import trained_projection
from ftd_voice.hearing.whisper.build.references import Takes, blend
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import unit
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Awaiting, Expectation

CODES = [language.code for language in languages()]


@pytest.mark.parametrize("code", CODES)
def test_every_word_with_references_is_in_the_grammar(code):
    lexicon, grammar = Lexicon(code), load_grammar(code)
    starts = [grammar.spoken(Expectation(awaiting)).following for awaiting in Awaiting]
    words = lexicon.common + lexicon.rare
    assert [word for word in words if not any(word in each and each[word].intent for each in starts)] == []
    assert len(set(lexicon.words)) == len(lexicon.words)
    assert {text for text, _ in lexicon.takes()} == set(lexicon.words)


@pytest.mark.model
@pytest.mark.parametrize("code", CODES)
def test_a_sample_of_the_shipped_references_is_derived_again(code):
    cache, lexicon = ModelCache(find_checkpoint(None)), Lexicon(code)
    shipped = np.load(cache.shipped_references(lexicon))  # its name holds the digest of the recipe
    projection, takes = trained_projection(cache.checkpoint), Takes(cache.load_network(lexicon), lexicon)
    np.testing.assert_array_equal(shipped["matrix"], projection.matrix)
    assert list(dict.fromkeys(shipped["lone.words"])) == lexicon.lone + lexicon.decoys
    assert list(dict.fromkeys(shipped["running.words"])) == lexicon.running + lexicon.decoys
    owners = np.repeat(shipped["lone.words"], shipped["lone.lengths"])
    for word in (lexicon.common[6], lexicon.rare[-1], lexicon.decoys[-1]):
        derived = np.concatenate(blend(takes.features(word), projection))
        # Processors round differently, and an alignment may then take another path.
        assert (derived * unit(shipped["lone.frames"][owners == word].astype(np.float32))).sum(
            axis=1
        ).mean() > 0.99
