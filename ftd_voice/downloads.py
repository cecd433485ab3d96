"""Fetches models from the Hugging Face hub, once. A broken download goes on where it stopped."""

import errno
import hashlib
import logging
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ftd_voice.errors import UserError
from ftd_voice.notify import notify
from ftd_voice.paths import bundled, models_folder

_HUB = "huggingface.co"
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DownloadError(UserError):
    """A model could not be fetched."""


@dataclass(frozen=True)
class HubModel:
    repo: str
    files: tuple[str, ...]
    revision: str = "main"
    megabytes: int | None = None
    licence: str | None = None

    @property
    def folder(self) -> Path:
        return models_folder() / "downloads" / self.repo.replace("/", "--") / self.revision[:12]

    @property
    def missing(self) -> list[str]:
        # A file gets its name only once it is whole, so an interrupted download counts as missing.
        return [file for file in self.files if not (self.folder / file).is_file()]


def catalogue_entries() -> dict[str, dict[str, Any]]:
    return tomllib.loads((bundled("models") / "catalogue.toml").read_text(encoding="utf-8"))


@cache
def catalogue() -> dict[str, HubModel]:
    """The pinned hub models, by name."""
    return {
        name: HubModel(**{**entry, "files": tuple(entry["files"])})
        for name, entry in catalogue_entries().items()
        if "repo" in entry
    }


def announce_download(name: str, megabytes: int | None, host: str) -> None:
    size = f"about {megabytes} MB" if megabytes else "size unknown"
    notify(f"Downloading {name} ({size}) from {host} to {models_folder()}. This happens once.")


def cannot_store(name: str, error: OSError) -> DownloadError:
    return DownloadError(
        f"Cannot download {name}: cannot write to {models_folder()} ({error.strerror}). "
        "Make room there, or set FTD_VOICE_MODELS to another folder."
    )


def fetch(name: str, model: HubModel) -> Path:
    """The folder that holds `model.files`, after downloading what is missing of them."""
    if missing := model.missing:
        announce_download(name, model.megabytes, _HUB)
        try:
            for file in missing:
                _download(model, file)
        except Exception as error:  # The hub client lets through whatever its HTTP library raises.
            raise _explained(name, error) from error
    return model.folder


def _download(model: HubModel, file: str) -> None:
    """`hf_hub_download` starts afresh after an interruption, so its two steps are taken here instead."""
    # Imported late: it is slow to load, and a start that needs no download should not be able to make one.
    from filelock import FileLock
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    url, target = hf_hub_url(model.repo, file, revision=model.revision), model.folder / file
    facts = get_hf_file_metadata(url)
    # Named after the content, so that two versions of a file are never joined.
    version = hashlib.sha256(str(facts.etag).encode()).hexdigest()[:12]
    partial = target.with_name(f"{target.name}.{version}.part")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_name(f"{target.name}.lock")):
        if target.is_file():  # another start has fetched it meanwhile
            return
        if facts.size is None or (partial.exists() and partial.stat().st_size > facts.size):
            partial.unlink(missing_ok=True)
        with partial.open("ab") as stream:
            http_get(  # It shows its progress if standard error is a terminal.
                url,
                stream,
                resume_size=stream.tell(),
                headers={**build_hf_headers(), "Accept-Encoding": "identity"},
                expected_size=facts.size,
                displayed_filename=target.name,
            )
        partial.replace(target)


def _explained(name: str, error: Exception) -> DownloadError:
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    match error:
        case HFValidationError():
            why = "that is no hub name. Give a name like openai/whisper-small, or a folder"
        case HfHubHTTPError(response=answer):
            file = str(answer.url).partition("?")[0].rpartition("/")[2]
            why = f"the hub answered {answer.status_code} for {file}. Check the name, or try again later"
        case OSError() if error.filename or error.errno in _DISK_FULL:
            return cannot_store(name, error)
        case _:
            why = f"{_HUB} cannot be reached. Connect to the internet and start again, or play with --text"
    return DownloadError(f"Cannot download {name}: {why}.")
