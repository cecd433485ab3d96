"""Fetches models, once. A broken download goes on where it stopped."""

from ftd_voice.downloads.failures import DownloadError, NotFoundError
from ftd_voice.downloads.hub import fetch
from ftd_voice.downloads.models import HubModel, catalogue
from ftd_voice.downloads.progress import Progress, watching

__all__ = ["DownloadError", "HubModel", "NotFoundError", "Progress", "catalogue", "fetch", "watching"]
