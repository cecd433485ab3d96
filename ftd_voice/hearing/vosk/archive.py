"""Fetches and unpacks a model that is published as a zip file, once."""

import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from ftd_voice.downloads.failures import explained
from ftd_voice.downloads.models import catalogue_entries
from ftd_voice.paths import models_folder, put_in_place


@dataclass(frozen=True)
class Archive:
    """A zip file that holds one folder, called `name`."""

    name: str
    url: str
    sha256: str
    megabytes: int
    licence: str

    @property
    def folder(self) -> Path:
        return models_folder() / "downloads" / self.name

    def beside(self, suffix: str) -> Path:
        return self.folder.with_name(self.name + suffix)


def archives() -> dict[str, Archive]:
    return {name: Archive(name, **entry) for name, entry in catalogue_entries().items() if "url" in entry}


def fetch_archive(archive: Archive) -> Path:
    """The unpacked folder. It gets its name only once it is whole."""
    if not archive.folder.is_dir():
        with explained(archive.name, archive.url):
            archive.folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(archive.beside(".lock")):
                if not archive.folder.is_dir():  # another start may have fetched it meanwhile
                    _install(archive)
    return archive.folder


def _install(archive: Archive) -> None:
    from ftd_voice.downloads.transfer import find, transfer  # slow to import, and seldom needed

    packed, unpacked = archive.beside(".zip"), archive.beside(".part")
    if not packed.is_file():
        transfer(archive.name, archive.url, archive.megabytes, [find(archive.url, packed, archive.sha256)])
    shutil.rmtree(unpacked, ignore_errors=True)
    with zipfile.ZipFile(packed) as files:
        files.extractall(unpacked)
    put_in_place(unpacked / archive.name, archive.folder)
    shutil.rmtree(unpacked)
    packed.unlink()
