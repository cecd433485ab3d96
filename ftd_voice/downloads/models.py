"""What can be downloaded, from models/catalogue.toml, and where it is kept."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from ftd_voice.bundle import bundled
from ftd_voice.paths import models_folder

MAIN = "main"


@dataclass(frozen=True)
class HubModel:
    """Files on the Hugging Face hub. `sha256` goes by a file's name without its folders."""

    repo: str
    files: tuple[str, ...]
    revision: str = MAIN
    megabytes: int | None = None
    licence: str | None = None
    sha256: Mapping[str, str] = field(default_factory=dict, hash=False)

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
