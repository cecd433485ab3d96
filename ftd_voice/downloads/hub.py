"""Finds a model's files on the Hugging Face hub."""

import logging
import math
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ftd_voice.downloads.failures import explained
from ftd_voice.downloads.models import MAIN, HubModel
from ftd_voice.downloads.progress import announce

if TYPE_CHECKING:
    from ftd_voice.downloads.transfer import Remote


def fetch(name: str, model: HubModel) -> Path:
    """The folder that holds `model.files`, after downloading what is missing. Raises DownloadError."""
    if model.missing:
        _download(name, model)
    return model.folder


def _download(name: str, model: HubModel) -> None:
    # Imported late: they are slow to load, and a start that needs no download should not be able to make one.
    from huggingface_hub import constants

    from ftd_voice.downloads.transfer import transfer

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    host = urlsplit(constants.ENDPOINT).hostname or constants.ENDPOINT
    with explained(name, host):
        if model.megabytes:
            announce(name, model.megabytes, host)
        remotes = [_find(model, file) for file in model.missing]  # all, before the largest is begun
        total = sum(remote.size or 0 for remote in remotes)
        if not model.megabytes and total > 10**6:
            announce(name, math.ceil(total / 10**6), host)
        transfer(name, remotes, total or None)


def _find(model: HubModel, file: str) -> "Remote":
    from huggingface_hub import constants, get_hf_file_metadata, get_token, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    from ftd_voice.downloads.transfer import Remote

    url = hf_hub_url(model.repo, file, revision=model.revision)
    try:
        facts = get_hf_file_metadata(url)
    except HfHubHTTPError as error:
        if error.response.status_code != HTTPStatus.NOT_FOUND or model.revision == MAIN:
            raise
        url = hf_hub_url(model.repo, file, revision=MAIN)  # a rewritten history forgets old revisions
        facts = get_hf_file_metadata(url)
    target, token = model.folder / file, None if constants.HF_HUB_DISABLE_IMPLICIT_TOKEN else get_token()
    headers = {"Authorization": f"Bearer {token}"} if token else {}  # dropped on a redirect to another host
    return Remote(url, target, facts.size, model.sha256.get(target.name), facts.etag, headers)
