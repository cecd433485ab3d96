"""Fetches a model that is published as a zip file, once. A broken download goes on where it stopped."""

import hashlib
import shutil
import ssl
import urllib.error
import urllib.parse
import urllib.request
import zipfile
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from pathlib import Path

from filelock import FileLock
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from ftd_voice.downloads import DownloadError, announce_download, cannot_store, catalogue_entries
from ftd_voice.paths import models_folder

_TIMEOUT_SECONDS = 30
_CHUNK_BYTES = 1 << 16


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

    @property
    def host(self) -> str:
        return urllib.parse.urlsplit(self.url).netloc

    def beside(self, suffix: str) -> Path:
        return self.folder.with_name(self.name + suffix)


def archives() -> dict[str, Archive]:
    return {name: Archive(name, **entry) for name, entry in catalogue_entries().items() if "url" in entry}


def fetch_archive(archive: Archive) -> Path:
    """The unpacked folder. It gets its name only once it is whole and its checksum is right."""
    if archive.folder.is_dir():
        return archive.folder
    try:
        archive.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(archive.beside(".lock")):
            if not archive.folder.is_dir():  # another start may have fetched it meanwhile
                _install(archive)
    except OSError as error:
        raise cannot_store(archive.name, error) from error
    return archive.folder


def _install(archive: Archive) -> None:
    announce_download(archive.name, archive.megabytes, archive.host)
    packed, unpacked = archive.beside(".zip.part"), archive.beside(".part")
    packed.touch()
    if not _is_whole(packed, archive):
        _download(archive, packed)
    if not _is_whole(packed, archive):
        packed.unlink()
        raise _failure(archive, "what arrived has the wrong checksum", "Try again")
    shutil.rmtree(unpacked, ignore_errors=True)
    with zipfile.ZipFile(packed) as files:
        files.extractall(unpacked)
    (unpacked / archive.name).rename(archive.folder)
    shutil.rmtree(unpacked)
    packed.unlink()


def _is_whole(packed: Path, archive: Archive) -> bool:
    with packed.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == archive.sha256


def _download(archive: Archive, packed: Path) -> None:
    try:
        _receive(archive, packed)
    except urllib.error.HTTPError as error:
        error.close()
        if error.code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:  # that one is left to the checksum
            raise _failure(archive, f"{archive.host} answered {error.code}", "Try again later") from error
    except urllib.error.URLError as error:
        remedy = "Connect to the internet for this first start"
        raise _failure(archive, f"{archive.host} cannot be reached", remedy) from error
    except (HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
        raise _failure(archive, "the connection broke", "Start again to fetch the rest") from error


def _receive(archive: Archive, packed: Path) -> None:
    have = packed.stat().st_size
    request = urllib.request.Request(archive.url, headers={"Range": f"bytes={have}-"} if have else {})
    with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            have = 0
        columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
        progress = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        with packed.open("ab" if have else "wb") as file, progress:
            task = progress.add_task("", total=response.length and have + response.length, completed=have)
            while chunk := response.read1(_CHUNK_BYTES):
                file.write(chunk)
                progress.advance(task, len(chunk))
        if response.length:  # reading in chunks does not notice a body that ends early
            raise IncompleteRead(b"", response.length)


def _failure(archive: Archive, cause: str, remedy: str) -> DownloadError:
    return DownloadError(
        f"Cannot download {archive.name}: {cause}. {remedy}, or give --model an unpacked Vosk model's folder."
    )
