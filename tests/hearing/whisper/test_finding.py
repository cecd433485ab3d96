"""Finding a checkpoint by its name, on a hub of the test's own."""

import json

import pytest

from ftd_voice.errors import UserError
from ftd_voice.hearing.engines import is_set_up
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint, locate
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from tests.downloads.server import server

__all__ = ["server"]

NAME = "someone/fine-tune"
SIZES = {  # width, encoder layers and decoder layers
    "small": (768, 12, 12),
    "medium": (1024, 24, 24),
    "large-v3": (1280, 32, 32),
    "large-v3-turbo": (1280, 32, 4),
}
TOKENS = {".": 0, "!": 1, "?": 2, ",": 3, "<|endoftext|>": 50257}


def publish(hub, size, files):
    config = dict(zip(("d_model", "encoder_layers", "decoder_layers"), SIZES[size], strict=True))
    config |= {"num_mel_bins": 80, "encoder_attention_heads": 4, "max_source_positions": 1500}
    files = {"config.json": json.dumps(config), "model.safetensors": "weights"} | files
    hub.files = {f"/{NAME}/resolve/main/{name}": text.encode() for name, text in files.items()}


def test_a_checkpoint_has_three_names():
    assert locate("base") == locate("whisper-base") == locate("openai/whisper-base") != locate(None)
    assert locate(NAME).repo == NAME


@pytest.mark.parametrize("name", ["enormous", "./no/such/folder", "/nowhere", "~nobody-here/model"])
def test_an_unknown_model_is_refused_with_the_choices(name):
    with pytest.raises(UserError, match="whisper-small, whisper-base"):
        locate(name)


def test_a_checkpoint_with_only_the_older_tokenizer_files_loads_and_then_needs_no_network(server):
    older = {"vocab.json": json.dumps(TOKENS), "merges.txt": "#version: 0.2\n", "added_tokens.json": "{}"}
    publish(server, "small", older)
    assert not is_set_up("whisper", NAME, "no")
    assert Vocabulary(find_checkpoint(NAME)).comma == 3

    server.status = 503
    assert is_set_up("whisper", NAME, "no")
    assert Vocabulary(find_checkpoint(NAME)).comma == 3


@pytest.mark.parametrize("size", ["small", "medium"])
def test_a_checkpoint_that_fits_is_fetched(server, size):
    publish(server, size, {"tokenizer.json": "{}"})
    assert find_checkpoint(NAME).shape.width == SIZES[size][0]


@pytest.mark.parametrize("size", ["large-v3", "large-v3-turbo"])
def test_one_too_large_to_build_is_refused_before_its_weights_are_fetched(server, size):
    publish(server, size, {"tokenizer.json": "{}"})
    with pytest.raises(UserError, match=f"{NAME} is too large"):
        find_checkpoint(NAME)
    assert server.asked == [("config.json", 0)]


def test_one_without_safetensors_is_told_by_that_file(server):
    publish(server, "small", {"tokenizer.json": "{}"})
    del server.files[f"/{NAME}/resolve/main/model.safetensors"]
    with pytest.raises(UserError, match=r"404 for model\.safetensors"):
        find_checkpoint(NAME)
