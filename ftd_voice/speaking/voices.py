"""Chooses the dealer's voice: Piper where its voice can be had, else the system's."""

import contextlib
import os
import re
from pathlib import Path

from ftd_voice.downloads import DownloadError, HubModel, PassingError, catalogue, fetch
from ftd_voice.errors import notify
from ftd_voice.speaking.synthesizer import Synthesizer, VoiceError
from ftd_voice.speaking.system_voice import SystemVoice
from ftd_voice.translation import tr

_PIPER_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_PIPER_REPO = "rhasspy/piper-voices"


def load_voice(choice: str | None, piper_voice: str, system_voice: str, retry: bool = False) -> Synthesizer:
    """The voice that `choice` names, or else the language's own. One line on standard error says which.

    A choice is a Piper voice's name, the path of an .onnx file, or a system voice; one that cannot be had
    raises UserError. A language's Piper voice that was refused or unreachable is tried again only on `retry`.
    """
    if choice:
        voice = _chosen(choice)
        line = tr("Voice: {voice}, as chosen with --voice.", voice=voice.name)
    else:
        voice, line = _default(piper_voice, system_voice, retry)
    notify(line)
    return voice


def _chosen(choice: str) -> Synthesizer:
    if choice.endswith(".onnx"):
        return _piper(Path(os.path.expanduser(choice)))
    if _PIPER_NAME.fullmatch(choice):
        return _hub_voice(choice)
    voice = SystemVoice(choice)
    if not voice.found:
        voice.close()
        raise VoiceError(
            tr(
                "There is no voice called {choice!r}. "
                "Give --voice the name of a Piper voice, the path of an .onnx file, or a system voice.",
                choice=choice,
            )
        )
    return voice


def _default(piper_voice: str, system_voice: str, retry: bool) -> tuple[Synthesizer, str]:
    """The voice, and the line that says which it is and why."""
    try:
        piper = _unless_given_up(piper_voice, retry)
    except DownloadError as error:
        why = f"{error} {tr('`ftd-voice setup` tries again.')}"
    else:
        return piper, tr("Voice: {voice}, the default for this language.", voice=piper.name)
    voice = SystemVoice(system_voice)
    lacking = [] if voice.found else [tr("The system has no voice for this language.")]
    return voice, " ".join([tr("Voice: {voice}.", voice=voice.name), why, *lacking])


def _piper(model: Path) -> Synthesizer:
    from ftd_voice.speaking.piper_voice import PiperVoice  # slow to import, and not always needed

    return PiperVoice(model)


def _unless_given_up(name: str, retry: bool) -> Synthesizer:
    """Leaves a mark when the voice is refused or out of reach, so that later starts stay off the network."""
    model = _hub_model(name)
    mark = model.folder / f"{name}.unavailable"
    if model.missing and mark.exists() and not retry:
        raise DownloadError(tr("Piper's {name} could not be downloaded.", name=name))
    with contextlib.suppress(OSError):
        mark.unlink()
    try:
        return _hub_voice(name)
    except PassingError:
        raise
    except DownloadError:
        with contextlib.suppress(OSError):
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()
        raise


def _hub_voice(name: str) -> Synthesizer:
    """Files that do not load are not kept: a voice without a checksum may be a network's sign-in page."""
    model = _hub_model(name)
    was_kept = not model.missing
    try:
        return _piper(fetch(name, model) / next(file for file in model.files if file.endswith(".onnx")))
    except VoiceError as error:
        for file in model.files:
            with contextlib.suppress(OSError):
                (model.folder / file).unlink()
        if was_kept and model.missing:
            return _hub_voice(name)
        raise PassingError(
            tr("What arrived as {name} is no voice. Sign in if the network asks for it.", name=name)
        ) from error


def _hub_model(name: str) -> HubModel:
    if name in catalogue():
        return catalogue()[name]
    if not (parts := _PIPER_NAME.fullmatch(name)):
        raise DownloadError(tr("{name!r} is not the name of a Piper voice.", name=name))
    locale, language, speaker, quality = parts.groups()
    file = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    pinned = next(model.revision for model in catalogue().values() if model.repo == _PIPER_REPO)
    return HubModel(_PIPER_REPO, (f"{file}.json", file), pinned)
