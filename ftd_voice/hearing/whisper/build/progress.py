"""Being replaced by `ftd_voice.progress`."""

from ftd_voice.progress import reporting
from ftd_voice.progress import watching as watching_build

__all__ = ["reporting", "watching_build"]
