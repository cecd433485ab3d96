"""Fetches models, once. A broken download goes on where it stopped."""

from ftd_voice.downloads.failures import DownloadError, NotFoundError, PassingError
from ftd_voice.downloads.hub import fetch
from ftd_voice.downloads.models import HubModel, catalogue

__all__ = ["DownloadError", "HubModel", "NotFoundError", "PassingError", "catalogue", "fetch"]
