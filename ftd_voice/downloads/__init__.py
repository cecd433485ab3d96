"""Fetches models, once. A broken download goes on where it stopped."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ftd_voice.downloads.failures import DownloadError, NotFoundError, PassingError
from ftd_voice.downloads.hub import fetch
from ftd_voice.downloads.models import HubModel, catalogue

__all__ = ["DownloadError", "HubModel", "NotFoundError", "PassingError", "catalogue", "fetch"]

# Being replaced by `ftd_voice.progress`.
Progress = Any
watching: Callable[[Any], AbstractContextManager[Any]] = nullcontext
__all__ += ["Progress", "watching"]
