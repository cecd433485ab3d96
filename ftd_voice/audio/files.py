"""Sound files: WAV, FLAC, Ogg, MP3 and whatever else libsndfile reads."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from ftd_voice.audio.resampling import ToHearing
from ftd_voice.errors import UserError
from ftd_voice.sound import Samples
from ftd_voice.translation import tr

_BLOCK_SECONDS = 0.1
_RATES = range(4_000, 384_001)


def read_sound(path: Path | str) -> Samples:
    """A whole file as mono at the hearing rate. Raises UserError if it cannot be read."""
    return np.concatenate(list(stream_sound(path)))


def stream_sound(path: Path | str) -> Iterator[Samples]:
    """A file of any length, block by block, as mono at the hearing rate.

    A file that cannot be opened raises UserError at once; damage further in, when it is reached.
    """
    return _blocks(Path(path), _open(Path(path)))


class _ReadThrough(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Else soundfile seeks after every block, and each seek garbles the next frames of an MP3."""
        return False


@contextmanager
def _without_chatter() -> Iterator[None]:
    """The MP3 decoder prints its own complaints."""
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


def _open(path: Path) -> soundfile.SoundFile:
    try:
        if not path.is_fifo():
            path.open("rb").close()  # libsndfile calls every such failure "System error"
        with _without_chatter():
            file = _ReadThrough(path if os.name == "nt" else os.fsencode(path))
    except OSError as error:
        raise UserError(
            tr("Cannot read {path}: {cause}. Give the path of a sound file.", path=path, cause=error.strerror)
        ) from error
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a name that ends in .raw
        raise UserError(
            tr(
                "Cannot read {path} as sound. Give a WAV, FLAC, Ogg or MP3 file, or convert it: {command}",
                path=path,
                command=_conversion(path),
            )
        ) from error
    if file.samplerate not in _RATES:
        file.close()
        raise UserError(
            tr(
                "{path} has {rate} samples a second. Convert it to 8 to 96 kHz.",
                path=path,
                rate=file.samplerate,
            )
        )
    return file


def _conversion(path: Path) -> str:
    """A command for the user's shell. Phones record .m4a and browsers .webm, and libsndfile reads neither."""
    quote = '"{}"'.format if os.name == "nt" else shlex.quote
    return f"ffmpeg -i {quote(str(path))} {quote(f'{path}.wav')}"


def _blocks(path: Path, file: soundfile.SoundFile) -> Iterator[Samples]:
    convert = ToHearing(file.samplerate, file.channels)
    length = round(file.samplerate * _BLOCK_SECONDS)
    with file:
        while True:
            try:
                frames = file.read(length, dtype="float32", always_2d=True)
            except soundfile.SoundFileError as error:
                raise UserError(
                    tr("{path} is damaged or cut short. Copy or record it again.", path=path)
                ) from error
            yield convert(frames, last=not len(frames))
            if not len(frames):
                return
