"""Turns whatever stops a download into a line that names the cause."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from urllib.parse import urlsplit
from urllib.request import getproxies

from ftd_voice.errors import UserError
from ftd_voice.paths import models_folder
from ftd_voice.translation import tr


class DownloadError(UserError):
    """A model could not be fetched."""


class NotFoundError(DownloadError):
    """The server has no such file."""


class PassingError(DownloadError):
    """The server was busy or the connection bad, so the next start may well succeed."""


class BrokenError(Exception):
    """The connection broke in the middle of a file."""


class _SettingError(Exception):
    """The environment holds a setting that the client cannot use."""


class ChecksumError(Exception):
    """What arrived is not the catalogued file."""


@contextmanager
def explained(name: str, url: str) -> Iterator[None]:
    """Raises DownloadError in place of the errors of the network, the server at `url` and the disk."""
    # Imported late: they are slow to load, and most starts download nothing.
    from httpx2 import HTTPError, HTTPStatusError, InvalidURL
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
    from socksio import SOCKSError

    kind, host = DownloadError, urlsplit(url).hostname or url
    try:
        _open_client()
        yield
    except _SettingError as error:
        why = str(error)
    except HFValidationError:
        why = tr("That is no hub name. Give a name like openai/whisper-small, or a folder.")
    except (HfHubHTTPError, HTTPStatusError) as error:
        status, file = error.response.status_code, error.response.url.path.rpartition("/")[2]
        busy = status == HTTPStatus.TOO_MANY_REQUESTS or error.response.is_server_error
        kind = PassingError if busy else NotFoundError if status == HTTPStatus.NOT_FOUND else DownloadError
        why = tr(
            "{host} answered {status} for {file}. Check the name, or try again later.",
            host=host,
            status=status,
            file=file,
        )
    except BrokenError:
        kind, why = PassingError, tr("The connection broke. Start again to fetch the rest.")
    except ChecksumError:
        kind = PassingError
        why = tr("What arrived has the wrong checksum. Sign in if the network asks for it, and try again.")
    except (HTTPError, InvalidURL, OfflineModeIsEnabled, SOCKSError) as error:
        why = _unreachable(host, error)
    except OSError as error:
        why = _unwritable(error)
    else:
        return
    raise kind(tr("Cannot download {name}. {why}", name=name, why=why))


def _open_client() -> None:
    """It reads the proxy and the certificates from the environment, and fails on a bad setting."""
    from httpx2 import InvalidURL
    from huggingface_hub import get_session

    try:
        get_session()
    except OSError as error:
        raise _SettingError(
            tr("SSL_CERT_FILE names no readable file of certificates. Correct it, or unset it.")
        ) from error
    except (ValueError, InvalidURL) as error:  # whose text may hold the proxy's password
        raise _SettingError(
            tr(
                "The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used. "
                "Write it as http://host:port or socks5://host:port, or unset it."
            )
        ) from error


def _unreachable(host: str, error: Exception) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return tr(
            "The certificate of {host} is not trusted. Sign in if the network asks for it, "
            "or set SSL_CERT_FILE to the network's own certificate.",
            host=host,
        )
    why = tr(
        "{host} cannot be reached. Connect to the internet and start again, or play with --text.", host=host
    )
    return f"{why} {tr('A proxy is set, so check that too.')}" if getproxies().keys() - {"no"} else why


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
