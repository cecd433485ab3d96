"""The address at which phones find this computer."""

from ipaddress import IPv4Address
from socket import AF_INET, SOCK_DGRAM, socket

import ifaddr

# Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware"),
    *("tun", "tap", "wg", "wireguard", "vpn", "ppp", "ipsec", "tailscale", "zerotier", "nordlynx"),
)
_BEYOND_THE_ROUTER = ("198.51.100.1", 9)  # reserved for documentation, so only the default route leads there


def lan_address() -> str | None:
    """This computer's address on the room's network. Nothing is sent to find it."""
    routed = _default_route_address()
    found = [
        (any(mark in adapter.nice_name.lower() for mark in _VIRTUAL), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv6 comes as a tuple
    ]
    # A VPN can take the default route, so the adapter's name counts first. Home routers hand out 192.168.x.x.
    ranked = sorted(
        (virtual, str(ip) != routed, not ip.is_private, not str(ip).startswith("192.168."), str(ip))
        for virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return ranked[0][-1] if ranked else None


def _default_route_address() -> str | None:
    """Connecting a UDP socket only looks up the route and its local address. No packet leaves."""
    try:
        with socket(AF_INET, SOCK_DGRAM) as probe:
            probe.connect(_BEYOND_THE_ROUTER)
            return str(probe.getsockname()[0])
    except OSError:  # a network without a router
        return None
