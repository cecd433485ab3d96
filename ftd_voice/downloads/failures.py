"""Turns whatever stops a download into a line that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from ftd_voice.errors import UserError
from ftd_voice.paths import models_folder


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

    try:
        yield
    except HFValidationError as error:
        raise DownloadError(
            f"Cannot download {name}: that is no hub name. Give a name like openai/whisper-small, or a folder."
        ) from error
    except (HfHubHTTPError, HTTPStatusError) as error:
        status, file = error.response.status_code, error.response.url.path.rpartition("/")[2]
        raise (NotFoundError if status == HTTPStatus.NOT_FOUND else DownloadError)(
            f"Cannot download {name}: {host} answered {status} for {file}. Check the name, or try again later."
        ) from error
    except BrokenError as error:
        raise DownloadError(
            f"Cannot download {name}: the connection broke. Start again to fetch the rest."
        ) from error
    except ChecksumError as error:
        raise DownloadError(
            f"Cannot download {name}: what arrived has the wrong checksum. Sign in to the network, and try again."
        ) from error
    except (HTTPError, InvalidURL, OfflineModeIsEnabled) as error:
        raise DownloadError(
            f"Cannot download {name}: {host} cannot be reached. "
            "Connect to the internet and start again, or play with --text."
        ) from error
    except OSError as error:
        raise DownloadError(
            f"Cannot download {name}: cannot write to {models_folder()} ({error.strerror}). "
            "Make room there, or set FTD_VOICE_MODELS to another folder."
        ) from error
