"""What the user is told when a sound device cannot be had."""

import sys
from collections.abc import Sequence

from ftd_voice.audio.device_messages import Device, Direction, Failure, Fault
from ftd_voice.errors import UserError
from ftd_voice.translation import tr


def cannot_list(failure: Failure) -> UserError:
    if failure.cause is Fault.NO_LIBRARY:
        return UserError(
            tr("PortAudio is missing. Install it (sudo apt install libportaudio2), or play with --text.")
        )
    return UserError(
        tr("Cannot list sound devices: {cause}. Restart it, or play with --text.", cause=_cause(failure))
    )


def none_found(direction: Direction) -> UserError:
    if direction is Direction.IN:
        return UserError(tr("No microphone was found. Connect one, give --mic phone, or play with --text."))
    return UserError(tr("No speaker was found. Connect one, give --speaker phone, or play with --text."))


def no_such(direction: Direction, choice: str, usable: Sequence[Device]) -> UserError:
    known = ", ".join(f"{device.number} ({device.name})" for device in usable)
    if direction is Direction.IN:
        return UserError(
            tr("There is no microphone {choice!r}. Give --mic one of: {known}.", choice=choice, known=known)
        )
    return UserError(
        tr("There is no speaker {choice!r}. Give --speaker one of: {known}.", choice=choice, known=known)
    )


def cannot_open(direction: Direction, failure: Failure) -> UserError:
    cause = _cause(failure)
    if direction is Direction.OUT:
        message = tr(
            "Cannot open the speaker: {cause}. "
            "Close other programs that use it, or choose another with --speaker.",
            cause=cause,
        )
    elif sys.platform == "win32":  # PortAudio calls a forbidden microphone an "Unanticipated host error"
        message = tr(
            "Cannot open the microphone: {cause}. In Settings > Privacy & security > Microphone, "
            "let desktop apps access it. Or close other programs that use it, or choose another with --mic.",
            cause=cause,
        )
    else:
        message = tr(
            "Cannot open the microphone: {cause}. "
            "Close other programs that use it, or choose another with --mic.",
            cause=cause,
        )
    return UserError(message)


def _cause(failure: Failure) -> str:
    if isinstance(failure.cause, str):
        return failure.cause
    if failure.cause is Fault.NO_DEVICE:
        return tr("it is busy or not connected")
    return tr("the sound system does not answer")
