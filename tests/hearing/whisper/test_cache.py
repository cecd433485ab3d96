"""Building the model cache, on the smallest checkpoint in a folder of its own."""

import shutil
import subprocess
import sys

import pytest

from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.progress import watching

pytestmark = pytest.mark.model


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A copy of a finished build."""
    built = ModelCache(find_checkpoint("tiny"))
    built.load_network(Lexicon("en"))
    monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path))
    copy = ModelCache(built.checkpoint)
    shutil.copytree(built.folder, copy.folder)
    return copy


def written(cache):
    return {path.name: path.stat().st_mtime_ns for path in cache.folder.iterdir() if path.suffix != ".crc32"}


def flip_a_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    ("name", "harm"), [("upper.onnx", flip_a_bit), ("tokens.npy", lambda data: data[:99])]
)
def test_only_the_damaged_file_is_built_again(cache, name, harm, capfd):
    whole = (cache.folder / name).read_bytes()
    (cache.folder / name).write_bytes(harm(whole))
    before, reports = written(cache), []
    with watching(lambda line, share: reports.append((line, share))):
        cache.load_network(Lexicon("en"))
    assert [each for each, time in written(cache).items() if time != before[each]] == [name]
    assert (cache.folder / name).read_bytes() == whole
    assert [share for line, share in reports if "damaged" in line and name in line] == [0, 1]
    assert capfd.readouterr().err == ""


_SHORT_OF_MEMORY = """
import resource, sys, psutil
from pathlib import Path
from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.build.cache import Checkpoint, Lexicon, ModelCache
cache, lexicon = ModelCache(Checkpoint(Path(sys.argv[1]))), Lexicon("en")
limit = psutil.Process().memory_info().vms + 30_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    cache.load_network(lexicon)
except UserError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to RLIMIT_AS")
def test_a_lack_of_memory_is_named_and_costs_no_file(cache):
    before = written(cache)
    command = [sys.executable, "-c", _SHORT_OF_MEMORY, cache.checkpoint.folder]
    assert "lack of memory" in subprocess.run(command, capture_output=True, text=True).stdout
    assert written(cache) == before


def test_a_folder_that_cannot_be_made_is_named(tmp_path, monkeypatch):
    checkpoint = find_checkpoint("tiny")
    (tmp_path / "a file").touch()
    monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path / "a file"))
    with pytest.raises(UserError, match="FTD_VOICE_MODELS"):
        ModelCache(checkpoint).load_network(Lexicon("en"))
