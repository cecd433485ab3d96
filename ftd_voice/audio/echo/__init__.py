"""Keeps the dealer from hearing itself. `EchoControl` is all that the rest of the program needs."""

from ftd_voice.audio.echo.cancellers import BLOCK, Cancelled
from ftd_voice.audio.echo.control import EchoControl

__all__ = ["BLOCK", "Cancelled", "EchoControl"]
