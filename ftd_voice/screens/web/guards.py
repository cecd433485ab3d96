"""Who gets in: the table's own page, with the secret, at a human pace."""

import hmac
import time
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_MESSAGE_BYTES = 8192
MESSAGE_BURST, MESSAGES_PER_SECOND = 60, 15
REQUEST_BURST, REQUESTS_PER_SECOND = 400, 50  # loading the page takes about thirty
_DEVICES_REMEMBERED = 256


class Allowance:
    """A token bucket: `burst` uses at once, then `per_second`."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._left = float(burst)
        self._counted = clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class RateLimit:
    """An allowance for each device, so that a noisy one costs the others nothing."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._of = lru_cache(_DEVICES_REMEMBERED)(lambda _device: Allowance(burst, per_second))

    def allows(self, connection: HTTPConnection) -> bool:
        return self._of(connection.client and connection.client.host).take()


class Gate:
    """Passes on only what comes from the page itself and has the secret as the first part of its path.

    `bodies` has the paths below the secret that take a body, each with its most bytes.
    """

    def __init__(
        self, app: ASGIApp, secret: str, *, bodies: Mapping[str, int], rate: RateLimit | None = None
    ) -> None:
        self._app = app
        self._secret = secret.encode()
        self._bodies = bodies
        self._rate = rate or RateLimit(REQUEST_BURST, REQUESTS_PER_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        refusal = self._refusal(connection)
        if scope["type"] == "http":
            await (refusal or self._app)(scope, receive, partial(_send_sealed, send, connection))
        elif refusal:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _refusal(self, connection: HTTPConnection) -> PlainTextResponse | None:
        if not self._rate.allows(connection):
            return PlainTextResponse("Too many requests. Wait a moment.", 429)
        host = connection.headers.get("host")
        # Any other name is another site's, pointed at this computer to get round the browser's origin rules.
        if host not in _own_hosts(connection):
            return PlainTextResponse("Unknown host. Open the link that the game shows.", 403)
        origin = f"{'https' if _is_secure(connection) else 'http'}://{host}"
        if connection.headers.get("origin", origin) != origin:
            return PlainTextResponse("Other sites may not use this game.", 403)
        offered, _, below = connection.scope["path"].removeprefix("/").partition("/")
        if not hmac.compare_digest(offered.encode(), self._secret):
            return PlainTextResponse("Scan the game's QR code, or open the whole link that it shows.", 403)
        room = self._bodies.get(below, 0)
        if (
            int(connection.headers.get("content-length", 0)) > room
            or "transfer-encoding" in connection.headers
        ):
            return PlainTextResponse("The request is too large.", 413)
        return None


def _is_secure(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def _own_hosts(connection: HTTPConnection) -> tuple[str, str]:
    address, port = connection.scope["server"]
    return f"{address}:{port}", f"localhost:{port}"


async def _send_sealed(send: Send, connection: HTTPConnection, message: Message) -> None:
    """Add the headers that keep the page to itself."""
    if message["type"] == "http.response.start":
        # Older Safari does not count a WebSocket as 'self'.
        scheme = "wss" if _is_secure(connection) else "ws"
        sockets = " ".join(f"{scheme}://{host}" for host in _own_hosts(connection))
        MutableHeaders(scope=message).update(
            {
                "Content-Security-Policy": (
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
                    f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
                    "frame-ancestors 'none'; require-trusted-types-for 'script'"
                ),
                "Referrer-Policy": "no-referrer",
                "Cross-Origin-Resource-Policy": "same-origin",
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "no-store",
            }
        )
        if not _is_secure(connection):  # a new connection is cheap, unless it takes a TLS handshake
            MutableHeaders(scope=message)["Connection"] = "close"
    await send(message)
