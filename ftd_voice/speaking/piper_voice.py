"""Piper: a neural voice in an .onnx file, with its settings in an .onnx.json beside it."""

import json
import logging
from pathlib import Path

import numpy as np
import onnxruntime
import piper
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from ftd_voice.native import OutOfMemoryError, ascii_path, lack_of_memory
from ftd_voice.sound import Samples
from ftd_voice.speaking.synthesizer import VoiceError, plain, polish
from ftd_voice.translation import tr

_THREADS = 2
_TEMPO = 1.1
# Less randomness than Piper's own, which now and then garbles a sentence of one word.
_NOISE = 0.4
_TIMING_NOISE = 0.3


class PiperVoice:
    def __init__(self, model: Path) -> None:
        logging.getLogger("piper").setLevel(logging.ERROR)  # it warns of each letter that it cannot say
        espeak_data = ascii_path(ESPEAK_DATA_DIR)  # espeak ends the process if it cannot find them
        try:
            settings = json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))
            self._voice = piper.PiperVoice(
                _session(model), piper.PiperConfig.from_dict(settings), espeak_data
            )
        except OutOfMemoryError:
            raise
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise VoiceError(
                tr(
                    "Cannot load the Piper voice {model}. It needs a whole .onnx file and its .onnx.json.",
                    model=model,
                )
            ) from error
        self.name = f"Piper {model.stem}"
        self.rate = self._voice.config.sample_rate
        self._style = piper.SynthesisConfig(
            length_scale=self._voice.config.length_scale / _TEMPO,
            noise_scale=_NOISE,
            noise_w_scale=_TIMING_NOISE,
        )

    def render(self, sentence: str) -> Samples:
        try:
            with lack_of_memory():
                chunks = [c.audio_float_array for c in self._voice.synthesize(plain(sentence), self._style)]
        except OutOfMemoryError:
            raise
        except Exception as error:
            raise VoiceError(
                tr("{voice} failed to speak. Choose another with --voice.", voice=self.name)
            ) from error
        return polish(np.concatenate([np.zeros(0, np.float32), *chunks]), self.rate)

    def close(self) -> None:
        """It holds nothing but memory."""


@lack_of_memory()
def _session(model: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # Windows builds that trace ignore ORT_DISABLE_TELEMETRY
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _THREADS
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the recognizer needs the cores
    options.enable_cpu_mem_arena = False  # an arena would stay as large as the longest sentence made it
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
