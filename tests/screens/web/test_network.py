import socket

import pytest
from ifaddr import IP, Adapter

from ftd_voice.errors import UserError
from ftd_voice.screens.web import network


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_asked(lan, address):
    with network.listen(0, lan=lan) as listener:
        assert listener.getsockname()[0] == address


def test_two_programs_at_once_get_different_ports(serve):
    assert serve().port != serve().port


def test_no_free_port_is_one_plain_line(monkeypatch):
    monkeypatch.setattr(network, "PORTS_TRIED", 1)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="Close other games"):
        network.listen(taken.getsockname()[1], lan=False)


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 0)}, None),
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "172.20.10.3"}, "172.20.10.3"),
        ({"VirtualBox Host-Only": "192.168.56.1", "eth0": "10.0.0.5", "Wi-Fi": "192.168.8.9"}, "192.168.8.9"),
    ],
)
def test_phones_are_sent_to_the_rooms_network(monkeypatch, adapters, chosen):
    found = [Adapter(name, name, [IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert network.lan_address() == chosen
