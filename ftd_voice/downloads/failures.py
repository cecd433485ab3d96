"""Turns whatever stops a download into a line that names the cause."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from ftd_voice.errors import UserError
from ftd_voice.paths import models_folder
from ftd_voice.translation import tr


class DownloadError(UserError):
    """A model could not be fetched."""


class NotFoundError(DownloadError):
    """The server has no such file."""


class BrokenError(Exception):
    """The connection broke in the middle of a file."""


class ChecksumError(Exception):
    """What arrived is not the catalogued file."""


@contextmanager
def explained(name: str, host: str) -> Iterator[None]:
    """Raises DownloadError in place of the errors of the network, the server and the disk."""
    # Imported late: they are slow to load, and most starts download nothing.
    from httpx2 import HTTPError, HTTPStatusError, InvalidURL
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled

    kind = DownloadError
    try:
        yield
    except HFValidationError:
        why = tr("That is no hub name. Give a name like openai/whisper-small, or a folder.")
    except (HfHubHTTPError, HTTPStatusError) as error:
        status, file = error.response.status_code, error.response.url.path.rpartition("/")[2]
        kind = NotFoundError if status == HTTPStatus.NOT_FOUND else DownloadError
        why = tr(
            "{host} answered {status} for {file}. Check the name, or try again later.",
            host=host,
            status=status,
            file=file,
        )
    except BrokenError:
        why = tr("The connection broke. Start again to fetch the rest.")
    except ChecksumError:
        why = tr("What arrived has the wrong checksum. Sign in if the network asks for it, and try again.")
    except (HTTPError, InvalidURL, OfflineModeIsEnabled):
        why = tr(
            "{host} cannot be reached. Connect to the internet and start again, or play with --text.",
            host=host,
        )
    except OSError as error:
        why = _unwritable(error)
    else:
        return
    raise kind(tr("Cannot download {name}. {why}", name=name, why=why))


def _unwritable(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr(
            "There is no room in {folder}. Make room, or set FTD_VOICE_MODELS to another folder.",
            folder=models_folder(),
        )
    return tr(
        "Writing to {folder} failed ({cause}). Set FTD_VOICE_MODELS to another folder.",
        folder=models_folder(),
        cause=error.strerror,
    )
