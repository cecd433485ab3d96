import json
import stat
import sys
from datetime import timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from ftd_voice.storage import certificate
from ftd_voice.storage.certificate import certificate_for

HOME, CABIN = "192.168.1.20", "10.0.0.7"


def parsed(made):
    return x509.load_pem_x509_certificate(made.certificate.encode())


def extension(made, kind):
    return parsed(made).extensions.get_extension_for_class(kind).value


def test_it_is_what_apple_asks_for_and_vouches_for_nothing_else():
    made = certificate_for(HOME)
    assert extension(made, x509.SubjectAlternativeName).get_values_for_type(x509.IPAddress) == [
        ip_address(HOME)
    ]
    assert list(extension(made, x509.ExtendedKeyUsage)) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert parsed(made).signature_hash_algorithm.name == "sha256"
    assert parsed(made).not_valid_after_utc - parsed(made).not_valid_before_utc <= timedelta(days=825)
    assert not extension(made, x509.BasicConstraints).ca


def test_it_is_kept_privately_with_a_format_version(home):
    assert certificate_for(HOME) == certificate_for(HOME)
    file = home / "certificate.json"
    assert json.loads(file.read_text())["format"] == 1
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_laptop_that_goes_back_and_forth_settles_on_one():
    first, second = certificate_for(HOME), certificate_for(CABIN)
    assert first != second
    assert certificate_for(HOME) == certificate_for(CABIN) == second


def test_one_that_would_run_out_tonight_is_replaced(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(certificate, "_LIFE", timedelta(days=2, hours=3))
        old = certificate_for(HOME)
    assert certificate_for(HOME) != old


@pytest.mark.parametrize("part", ["certificate", "key", "another key", "all"])
def test_a_damaged_one_is_replaced(home, part):
    file, other = home / "certificate.json", certificate_for(CABIN)
    old = certificate_for(HOME)
    stored = json.loads(file.read_text())
    stored["content"] |= {"key": other.key} if part == "another key" else {part: "nonsense"}
    file.write_text("{" if part == "all" else json.dumps(stored))
    new = certificate_for(HOME)
    assert new.certificate not in (old.certificate, "nonsense")
    assert certificate_for(HOME) == new


def test_a_newer_releases_file_is_left_as_it_is(home):
    (file := home / "certificate.json").write_text('{"format": 2}')
    assert parsed(certificate_for(HOME))
    assert file.read_text() == '{"format": 2}'
