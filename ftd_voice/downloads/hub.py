"""Finds a model's files on the Hugging Face hub."""

from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

from ftd_voice.downloads.failures import explained
from ftd_voice.downloads.models import MAIN, HubModel

if TYPE_CHECKING:
    from ftd_voice.downloads.transfer import Remote


def fetch(name: str, model: HubModel) -> Path:
    """The folder that holds `model.files`, after downloading what is missing. Raises DownloadError."""
    if missing := model.missing:
        # Imported late: they are slow to load, and most starts download nothing.
        from huggingface_hub import constants

        from ftd_voice.downloads.transfer import transfer

        with explained(name, constants.ENDPOINT):
            remotes = (_find(model, file, model.revision) for file in missing)
            transfer(name, constants.ENDPOINT, model.megabytes, remotes)
    return model.folder


def _find(model: HubModel, file: str, revision: str) -> "Remote":
    from huggingface_hub import hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError
    from huggingface_hub.utils import build_hf_headers

    from ftd_voice.downloads.transfer import find

    url, target = hf_hub_url(model.repo, file, revision=revision), model.folder / file
    try:
        return find(url, target, model.sha256.get(target.name), build_hf_headers())
    except HfHubHTTPError as error:
        if error.response.status_code != HTTPStatus.NOT_FOUND or revision == MAIN:
            raise
        return _find(model, file, MAIN)  # a rewritten history forgets old revisions
