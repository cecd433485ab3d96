"""Has the hub's client bring files. One gets its name only once it is whole and its checksum is right.

`hf_hub_download` would start afresh after an interruption, and reaches only the hub, so its parts are used.
"""

import hashlib
import io
import logging
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from filelock import FileLock
from httpx2 import TransportError
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import disable_progress_bars, hf_raise_for_status, http_backoff

from ftd_voice.downloads.failures import BrokenError, ChecksumError
from ftd_voice.paths import models_folder, put_in_place
from ftd_voice.progress import reporting
from ftd_voice.translation import tr

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_RETRIES = 2  # they take three seconds, which a start without a network has to wait

logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it warns of every retry
constants.DOWNLOAD_CHUNK_SIZE = 2**16  # else progress moves, and survives a dropped connection, by 10 MB


@dataclass(frozen=True)
class Remote:
    url: str
    target: Path
    sha256: str | None
    size: int | None  # bytes
    etag: str | None
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def partial(self) -> Path:
        """Named after the content, so that two versions of a file are never joined."""
        version = hashlib.sha256(f"{self.etag} {self.size}".encode()).hexdigest()[:12]
        return self.target.with_name(f"{self.target.name}.{version}.part")


class _WatchedFile(io.BufferedWriter):
    def __init__(self, path: Path, grew: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path, "ab"))
        self._grew = grew

    def write(self, data: "ReadableBuffer", /) -> int:
        written = super().write(data)
        self._grew(self.tell())
        return written


def find(url: str, target: Path, sha256: str | None, headers: Mapping[str, str] | None = None) -> Remote:
    """Ask the server about a file."""
    # A range counts the bytes as they are sent, so they must not be compressed.
    headers = {**(headers or {}), "Accept-Encoding": "identity"}
    answer = http_backoff(
        "HEAD", url, max_retries=_RETRIES, headers=headers, timeout=constants.HF_HUB_ETAG_TIMEOUT
    )
    hf_raise_for_status(answer)
    size = int(answer.headers.get("Content-Length", 0)) or None
    return Remote(url, target, sha256, size, answer.headers.get("ETag"), headers)


def transfer(name: str, url: str, megabytes: int | None, remotes: Iterable[Remote]) -> None:
    """Download the files of one model. With `megabytes`, it is announced before `remotes` asks the server."""
    if megabytes is None:
        remotes = list(remotes)
        megabytes = round(sum(remote.size or 0 for remote in remotes) / 10**6)
    with _announced(name, megabytes, urlsplit(url).hostname) as report:
        remotes = list(remotes)  # all are found before the largest is begun
        total, before = sum(remote.size or 0 for remote in remotes), 0

        def arrived(count: int) -> None:
            report(min((before + count) / total, 1) if total else None)

        for remote in remotes:
            remote.target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(remote.target.with_name(f"{remote.target.name}.lock")):
                if not remote.target.is_file():  # another start may have fetched it meanwhile
                    _download(remote, arrived)
            before += remote.target.stat().st_size
            arrived(0)


def _announced(
    name: str, megabytes: int, host: str | None
) -> AbstractContextManager[Callable[[float | None], None]]:
    if not megabytes:
        return nullcontext(lambda _: None)
    return reporting(
        tr("Downloading {name} ({size} MB). This happens once.", name=name, size=megabytes),
        tr(
            "Downloading {name} (about {megabytes} MB) from {host} to {folder}. This happens once.",
            name=name,
            megabytes=megabytes,
            host=host,
            folder=models_folder(),
        ),
    )


def _download(remote: Remote, arrived: Callable[[int], None]) -> None:
    try:
        _receive(remote, arrived, _RETRIES)
        with remote.partial.open("r+b") as file:
            if remote.sha256 not in (None, hashlib.file_digest(file, "sha256").hexdigest()):
                raise ChecksumError
            os.fsync(file.fileno())
    except ChecksumError:
        remote.partial.unlink()
        raise
    put_in_place(remote.partial, remote.target)


def _receive(remote: Remote, arrived: Callable[[int], None], retries: int) -> None:
    try:
        with _WatchedFile(remote.partial, arrived) as file, disable_progress_bars():
            headers = dict(remote.headers)
            http_get(remote.url, file, resume_size=file.tell(), headers=headers, expected_size=remote.size)
    except HfHubHTTPError as error:  # The client retries all that is passing, except a server's error.
        if not (retries and error.response.is_server_error):
            raise
        time.sleep(1)
        _receive(remote, arrived, retries - 1)
    except TransportError as error:
        raise BrokenError from error
    except OSError as error:
        if error.errno is None:  # the client's own, for a file of another size than promised
            raise ChecksumError from error
        raise
