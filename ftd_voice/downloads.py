"""Fetches models from the Hugging Face hub, once. What is already on disk costs no network call."""

import sys
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ftd_voice.errors import UserError
from ftd_voice.paths import bundled, models_folder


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


def notify(line: str) -> None:
    """Tell the user about slow or degraded set-up. Standard output is kept for the game."""
    print(line, file=sys.stderr, flush=True)


def fetch(name: str, model: HubModel) -> Path:
    """The folder that holds `model.files`, after downloading those that are missing."""
    if missing := model.missing:
        size = f"about {model.megabytes} MB" if model.megabytes else "size unknown"
        notify(f"Downloading {name} ({size}) from huggingface.co to {models_folder()}. This happens once.")
        for file in missing:
            _download(name, model, file)
    return model.folder


def _download(name: str, model: HubModel, file: str) -> None:
    # Imported late: it is slow to load, and a start that needs no download should not be able to make one.
    from huggingface_hub import errors, hf_hub_download
    from huggingface_hub.utils import logging

    logging.set_verbosity_error()
    try:
        hf_hub_download(model.repo, file, revision=model.revision, local_dir=model.folder)
    except Exception as error:  # The hub client lets through whatever its HTTP library raises.
        refusal = next((e for e in (error, error.__cause__) if isinstance(e, errors.HfHubHTTPError)), None)
        if refusal is not None:
            cause = f"the hub answered {refusal.response.status_code} for {file} in {model.repo}"
            remedy = "Check the name, or try again later."
        elif isinstance(error, errors.HFValidationError):
            cause, remedy = "that is no hub name", "Give a name like openai/whisper-small, or a folder."
        elif isinstance(error, OSError) and error.filename or getattr(error, "errno", None) == 28:
            cause = f"cannot write to {models_folder()} ({getattr(error, 'strerror', error)})"
            remedy = "Make room there, or set FTD_VOICE_MODELS to another folder."
        else:
            cause = "huggingface.co cannot be reached"
            remedy = "Connect to the internet for this first start, or play with --text."
        raise DownloadError(f"Cannot download {name}: {cause}. {remedy}") from error
