"""The table phone's certificate. It is kept, so that a phone is warned of it only once."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ftd_voice.paths import home_folder
from ftd_voice.storage.files import TooNew, Unreadable, VersionedFile

_FORMAT = 1
_LIFE = timedelta(days=820)  # Apple takes 825 at most
_SLACK = timedelta(days=2)  # for a phone whose clock is wrong, and for the evening itself
_ADDRESSES_KEPT = 8


@dataclass(frozen=True)
class Certificate:
    """Self-signed, and no authority: it can vouch for no other site. Both parts are PEM."""

    certificate: str
    key: str


def certificate_for(address: str) -> Certificate:
    """The stored one if it holds for `address`, or a new one. If that cannot be kept, it lasts one run."""
    file = VersionedFile(home_folder() / "certificate.json", Certificate, _FORMAT)
    addresses: list[str] = []
    try:
        if stored := file.read():
            addresses, valid = _examine(stored)
            if valid and address in addresses:
                return stored
    except TooNew:
        return _make([address])
    except (Unreadable, ValueError, x509.ExtensionNotFound):
        pass
    # With the former addresses in it, a laptop that goes back and forth keeps one certificate.
    new = _make(list(dict.fromkeys([address, *addresses]))[:_ADDRESSES_KEPT])
    with suppress(OSError):
        file.write(new)
    return new


def _examine(stored: Certificate) -> tuple[list[str], bool]:
    """The addresses that it names, and whether it can be used tonight."""
    certificate = x509.load_pem_x509_certificate(stored.certificate.encode())
    key = serialization.load_pem_private_key(stored.key.encode(), None)
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    in_date = certificate.not_valid_before_utc < datetime.now(UTC) < certificate.not_valid_after_utc - _SLACK
    addresses = [str(address) for address in names.get_values_for_type(x509.IPAddress)]
    return addresses, in_date and key.public_key() == certificate.public_key()


def _make(addresses: list[str]) -> Certificate:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "ftd-voice")])
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ip_address(address)) for address in addresses)]
    start = datetime.now(UTC) - _SLACK
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return Certificate(certificate.public_bytes(pem).decode(), private.decode())
