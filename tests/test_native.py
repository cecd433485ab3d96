"""The ways of native libraries. Those on Windows are played by stand-ins."""

import ctypes
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import piper
import pytest
import vosk
from onnx import TensorProto, helper

from ftd_voice import native
from ftd_voice.errors import UserError
from ftd_voice.hearing.vosk.model import Model
from ftd_voice.hearing.whisper.model.network import Graph
from ftd_voice.speaking import piper_voice

SETTINGS = """{"num_symbols": 1, "num_speakers": 1, "phoneme_id_map": {},
"audio": {"sample_rate": 22050}, "espeak": {"voice": "nb"}}"""


def as_c_opens_it(path):
    return Path(str(path).encode().decode("cp1252"))


@pytest.fixture(params=["short names", "no short names"])
def folder(request, tmp_path, monkeypatch):
    """A small model in Bjørn's folder on Windows."""
    folder, short = tmp_path / "Bjørn" / "model", tmp_path / "BJRN~1"
    folder.mkdir(parents=True)
    for name in ("final.mdl", "HCLr.fst", "Gr.fst"):
        (folder / name).write_text(name)
    if request.param == "short names":
        short.symlink_to(folder)

    def get_short_path_name(path, buffer, size):
        buffer.value = str(short) if short.exists() else path
        return len(buffer.value)

    kernel32 = SimpleNamespace(GetShortPathNameW=get_short_path_name)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(native, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "ProgramData"))
    yield folder
    assert (tmp_path / "ProgramData").exists() != short.exists(), "it is copied only where it must be"


def test_vosk_finds_its_model(folder, monkeypatch):
    def load(path):
        assert (as_c_opens_it(path) / "final.mdl").read_text() == "final.mdl"
        return SimpleNamespace(vosk_model_find_word=lambda word: 0)

    monkeypatch.setattr(vosk, "Model", load)
    assert Model(folder).knows("seven")
    assert Model(folder).folder == folder


def test_pipers_espeak_finds_its_data(folder, monkeypatch):
    found = []

    def start_espeak(path):
        found.append((as_c_opens_it(path) / "final.mdl").is_file())
        return SimpleNamespace(phonemize=lambda *_, **__: [])

    monkeypatch.setattr(piper_voice, "ESPEAK_DATA_DIR", folder)
    monkeypatch.setattr(piper_voice, "_session", lambda model: None)
    monkeypatch.setattr(piper.voice, "EspeakPhonemizer", start_espeak)
    monkeypatch.setattr(piper.voice, "_ESPEAK_PHONEMIZER", None)
    (folder / "voice.onnx.json").write_text(SETTINGS)
    piper_voice.PiperVoice(folder / "voice.onnx").render("Sju.")
    assert found == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="is about the other systems")
def test_other_systems_get_the_path_as_it_is():
    assert native.ascii_path(Path("/home/bjørn")) == Path("/home/bjørn")


_SPEAK_FROM = """
import sys
from pathlib import Path
from piper.phonemize_espeak import EspeakPhonemizer
from ftd_voice.native import ascii_path
print(path := ascii_path(Path(sys.argv[1])))
print(len(EspeakPhonemizer(path).phonemize("nb", "Sju.")))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_espeak_finds_its_data_in_a_deep_checkout(tmp_path):
    deep = tmp_path / ("ø" * 100) / ("x" * 100) / "espeak-ng-data"
    deep.parent.mkdir(parents=True)
    deep.symlink_to(piper_voice.ESPEAK_DATA_DIR)
    path, sentences = subprocess.check_output([sys.executable, "-c", _SPEAK_FROM, deep], text=True).split()
    assert (sentences, len(path) < 100, Path(path).parent.exists()) == ("1", True, False)


@pytest.mark.parametrize(("size", "words"), [(2**50, "run out of memory"), (-1, "ONNXRuntimeError")])
def test_only_a_failed_allocation_in_onnxruntime_is_named_a_lack_of_memory(size, words):
    zeros = helper.make_graph(
        [helper.make_node("ConstantOfShape", ["size"], ["zeros"])],
        "zeros",
        [helper.make_tensor_value_info("size", TensorProto.INT64, [1])],
        [helper.make_tensor_value_info("zeros", TensorProto.FLOAT, [None])],
    )
    model = helper.make_model(zeros, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    with pytest.raises(Exception, match=words):
        Graph(model.SerializeToString()).run({"size": np.array([size])})


def test_a_missing_visual_c_runtime_is_named():
    failure = (
        "DLL load failed while importing onnxruntime_pybind11_state: Den angitte modulen ble ikke funnet."
    )
    with pytest.raises(UserError, match=r"onnxruntime.*Visual C\+\+ runtime"), native.missing_runtime():
        raise ImportError(failure, name="onnxruntime_pybind11_state")


def test_another_failed_import_is_left_as_it_is():
    with pytest.raises(ModuleNotFoundError), native.missing_runtime():
        __import__("no_such_module")
