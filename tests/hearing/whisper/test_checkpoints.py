import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from ftd_voice.errors import UserError
from ftd_voice.hearing.engines import is_set_up, load_recognizer
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.language.hypothesis import likeliest
from tests.speech import listen, room, word

pytestmark = pytest.mark.model


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the smallest checkpoint, with nothing built from it."""
    copy = shutil.copytree(find_checkpoint("tiny").folder, tmp_path / "my model")
    monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path / "models"))
    return copy


def rank_heard(model):
    [heard] = listen(load_recognizer("whisper", model, "en"), room(1, word("queen"), 1))
    return likeliest(heard.hypotheses)[0].intent.rank


def test_the_base_checkpoint_hears():
    assert rank_heard("base") == 12


def test_a_fine_tune_in_float16_with_the_older_tokenizer_files_hears(folder):
    weights = load_file(folder / "model.safetensors")
    save_file({name: w.astype(np.float16) for name, w in weights.items()}, folder / "model.safetensors")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.model.save(str(folder))
    added = {token.content: index for index, token in tokenizer.get_added_tokens_decoder().items()}
    (folder / "added_tokens.json").write_text(json.dumps(added))
    (folder / "tokenizer.json").unlink()
    assert rank_heard(str(folder)) == 12


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("[]")])
def test_a_missing_or_damaged_file_is_named(folder, file, harm):
    harm(folder / file)
    with pytest.raises(UserError, match=file):
        load_recognizer("whisper", str(folder), "en")


def test_only_what_is_on_disk_is_set_up(folder):
    assert is_set_up("whisper", str(folder), "en")
    assert not is_set_up("whisper", None, "en")
    assert not is_set_up("vosk", None, "en")
