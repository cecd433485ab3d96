import asyncio
import re
import socket
from contextlib import ExitStack
from unittest.mock import MagicMock

import pytest
from ifaddr import IP, Adapter

from ftd_voice.cli.screens import open_screens
from ftd_voice.errors import UserError
from ftd_voice.screens.screen import Scene
from ftd_voice.screens.web import listener, network


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_asked(lan, address):
    with listener.listen(0, lan=lan) as listening:
        assert listening.getsockname()[0] == address


def test_two_programs_at_once_get_different_ports(serve):
    assert serve().port != serve().port


@pytest.mark.usefixtures("serve")
def test_the_link_for_this_computer_is_printed_beside_the_one_for_phones(capsys, monkeypatch):
    monkeypatch.setattr("ftd_voice.cli.screens.standard_input", list)
    with ExitStack() as opened:
        open_screens(opened, MagicMock(), Scene("en"), None, json=False, page=False, phones=True)
    phones, local = re.findall(r"http://\S+", capsys.readouterr().out)
    assert local == phones.replace("127.0.0.1", "localhost") != phones


def test_no_free_port_is_one_plain_line(monkeypatch):
    monkeypatch.setattr(listener, "PORTS_TRIED", 1)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="Close other games"):
        listener.listen(taken.getsockname()[1], lan=False)


def test_a_connection_reset_before_it_is_accepted_closes_nothing(serve, monkeypatch, caplog):
    """The stand-in is a system whose default loop is unusable, and whose first `accept` fails."""
    resets = [ConnectionResetError()]
    accept = socket.socket.accept

    def accept_after_a_reset(listening):
        if isinstance(listening, listener.Listener) and resets:
            raise resets.pop()
        return accept(listening)

    monkeypatch.setattr(socket.socket, "accept", accept_after_a_reset)
    monkeypatch.setattr(asyncio, "new_event_loop", None)
    with serve().phone() as phone:
        assert phone.ask(type="tap", kind="guess", rank=7) is None
    assert resets == []
    assert caplog.records == []


@pytest.mark.parametrize(
    ("adapters", "routed", "chosen"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 0)}, None, None),
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "172.20.10.3"}, None, "172.20.10.3"),
        ({"VirtualBox": "192.168.56.1", "eth0": "10.0.0.5", "Wi-Fi": "192.168.8.9"}, None, "192.168.8.9"),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}, "10.0.0.5", "10.0.0.5"),
        ({"Ethernet 3": "10.8.0.2", "Wi-Fi": "172.20.10.3"}, "172.20.10.3", "172.20.10.3"),
        ({"utun4": "10.8.0.2", "en0": "172.20.10.3"}, "10.8.0.2", "172.20.10.3"),
        ({"vEthernet (WSL)": "192.168.80.1", "vEthernet (External)": "10.0.0.5"}, "10.0.0.5", "10.0.0.5"),
    ],
)
def test_phones_are_sent_to_the_rooms_network_and_nothing_is_sent(monkeypatch, adapters, routed, chosen):
    found = [Adapter(name, name, [IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    probe = MagicMock(spec=["connect", "getsockname"])  # it has no way to send
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    probe.getsockname.return_value = (routed, 50000)
    opening = MagicMock()
    opening.return_value.__enter__.return_value = probe
    monkeypatch.setattr(network, "socket", opening)
    assert network.lan_address() == chosen
    opening.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
