"""The socket that the page is served on, and the address at which phones find it."""

import socket
import sys
from ipaddress import IPv4Address

import ifaddr

from ftd_voice.errors import UserError

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 20
# Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "virtual", "vmware")


def listen(first_port: int, *, lan: bool) -> socket.socket:
    """A listening socket on the first free port from `first_port` up, on loopback only unless `lan`."""
    for port in range(first_port, first_port + PORTS_TRIED):
        try:
            if lan and sys.platform != "linux":
                # These systems let a wildcard socket share its port with a loopback one, which then hides it.
                socket.create_server((LOOPBACK, port)).close()
            return socket.create_server(("" if lan else LOOPBACK, port))
        except OSError as error:
            reason = error.strerror
    raise UserError(
        f"The table screen cannot open a port from {first_port} to {port}: {reason}. "
        "Close other games, or play without the screen."
    )


def lan_address() -> str | None:
    """This computer's address on the room's network, read from its adapters without sending anything."""
    found = [
        (any(mark in adapter.nice_name.lower() for mark in _VIRTUAL), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv6 comes as a tuple
    ]
    # Home routers hand out 192.168.x.x, so those go before other private addresses.
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return ranked[0][-1] if ranked else None
