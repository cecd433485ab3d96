"""Brings files over HTTP. A file gets its name only once it is whole and its checksum is right.

`hf_hub_download` starts afresh after an interruption and takes no checksum, so only its client is used.
"""

import hashlib
import os
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path

from filelock import FileLock
from httpx2 import TransportError
from huggingface_hub import constants, get_session

from ftd_voice.downloads.failures import BrokenError, ChecksumError
from ftd_voice.downloads.progress import meter
from ftd_voice.paths import put_in_place

_PAUSES = (0.5, 2.0, 5.0)  # seconds before each new try, counted anew whenever more has arrived


@dataclass(frozen=True)
class Remote:
    url: str
    target: Path
    size: int | None = None  # bytes
    sha256: str | None = None
    etag: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def partial(self) -> Path:
        """Named after the content, so that two versions of a file are never joined."""
        version = hashlib.sha256(str(self.etag or self.sha256).encode()).hexdigest()[:12]
        return self.target.with_name(f"{self.target.name}.{version}.part")


def transfer(name: str, remotes: Sequence[Remote], total: int | None) -> None:
    """Download the files of one model, which come to `total` bytes."""
    before = 0
    with meter(name, total) as advance:

        def arrived(count: int) -> None:
            advance(before + count)

        for remote in remotes:
            remote.target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(remote.target.with_name(f"{remote.target.name}.lock")):
                if not remote.target.is_file():  # another start may have fetched it meanwhile
                    _download(remote, arrived)
            before += remote.target.stat().st_size
            advance(before)


def _download(remote: Remote, arrived: Callable[[int], None]) -> None:
    partial = remote.partial
    if remote.size is not None and partial.exists() and partial.stat().st_size > remote.size:
        partial.unlink()
    partial.touch()
    if partial.stat().st_size != remote.size:
        _persist(remote, arrived)
    with partial.open("r+b") as file:
        right = remote.sha256 is None or hashlib.file_digest(file, "sha256").hexdigest() == remote.sha256
        os.fsync(file.fileno())
    if not right or remote.size not in (None, partial.stat().st_size):
        partial.unlink()
        raise ChecksumError
    put_in_place(partial, remote.target)


def _persist(remote: Remote, arrived: Callable[[int], None]) -> None:
    """Go on after a dropped connection, for as long as that leads anywhere."""
    pauses: list[float] = []
    most = remote.partial.stat().st_size
    began = False
    while True:
        try:
            _receive(remote, arrived)
        except TransportError as error:
            if (have := remote.partial.stat().st_size) > most:
                began, most, pauses = True, have, list(_PAUSES)
            if not began:
                raise
            if not pauses:
                raise BrokenError from error
            time.sleep(pauses.pop(0))
        else:
            return


def _receive(remote: Remote, arrived: Callable[[int], None]) -> None:
    have = remote.partial.stat().st_size
    # A range counts the bytes as they are sent, so they must not be compressed.
    headers = {**remote.headers, "Accept-Encoding": "identity"} | (
        {"Range": f"bytes={have}-"} if have else {}
    )
    with get_session().stream(
        "GET", remote.url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT, follow_redirects=True
    ) as response:
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:  # all of it is here
            return
        response.raise_for_status()
        with remote.partial.open(
            "ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb"
        ) as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                arrived(file.tell())
