"""Downloads, from a hub of the test's own."""

import hashlib
import random
import socket
import threading
from dataclasses import replace

import pytest
from huggingface_hub import constants

from ftd_voice.downloads import DownloadError, HubModel, catalogue, fetch
from ftd_voice.progress import watching
from tests.downloads.server import server

__all__ = ["server"]

CHUNK = 2**16
WEIGHTS = random.Random(0).randbytes(2_600_000)
MODEL = HubModel("someone/model", ("voice/weights",), "abc")
HASHED = replace(MODEL, sha256={"weights": hashlib.sha256(WEIGHTS).hexdigest()})
PINNED, MAIN = (f"/someone/model/resolve/{revision}/voice/weights" for revision in ("abc", "main"))


@pytest.fixture
def hub(server):
    server.files[PINNED] = WEIGHTS
    return server


def fetched(model=MODEL):
    return (fetch("model", model) / "voice" / "weights").read_bytes()


def interrupt(hub):
    hub.breaks_at = lambda start: 2 * CHUNK
    with pytest.raises(DownloadError, match="The connection broke"):
        fetched()
    assert MODEL.missing == ["voice/weights"]
    hub.mend()


def test_a_model_is_announced_and_fetched_once(hub, capsys):
    assert fetched() == fetched() == WEIGHTS
    assert hub.asked == [("weights", 0)]
    output = capsys.readouterr()
    assert (output.out, output.err.count("about 3 MB")) == ("", 1)


def test_a_watcher_gets_the_progress_of_the_whole_model_and_nothing_is_printed(hub, capsys):
    hub.files[f"{PINNED}.json"] = b"{}"
    seen = []
    with watching(lambda line, share: seen.append((line, share))):
        fetched(replace(MODEL, files=("voice/weights.json", "voice/weights")))
    lines, shares = zip(*seen, strict=True)
    assert set(lines) == {"Downloading model (3 MB). This happens once."}
    assert (shares[0], shares[-1], list(shares)) == (0, 1, sorted(shares))
    assert len(set(shares)) > 30
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_asks_only_for_the_rest(hub, resumes):
    interrupt(hub)
    hub.resumes = resumes
    assert fetched(HASHED) == WEIGHTS
    assert hub.asked == [("weights", 2 * CHUNK)]
    assert not list(MODEL.folder.rglob("*.part"))


def test_a_connection_that_keeps_dropping_is_taken_up_again(hub):
    hub.breaks_at = lambda start: start + 4 * CHUNK
    assert fetched(HASHED) == WEIGHTS
    assert [start for _, start in hub.asked] == list(range(0, len(WEIGHTS), 4 * CHUNK))


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize("fault", [429, 500, 503, None], ids=lambda fault: str(fault or "drop"))
def test_a_passing_fault_is_waited_out(hub, method, fault, capsys):
    hub.faults[method] = [fault, fault]
    assert fetched(HASHED) == WEIGHTS
    assert hub.faults[method] == []
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize("status", [403, 429, 503])
def test_a_lasting_fault_is_told(hub, method, status):
    hub.faults[method] = [status] * 20
    with pytest.raises(DownloadError, match=f"answered {status}"):
        fetched()


def test_a_file_of_another_size_than_promised_is_not_kept(hub):
    def put_up_a_portal(start):
        hub.files[PINNED] = b"<html>"
        hub.mend()
        return 0

    hub.breaks_at = put_up_a_portal
    with pytest.raises(DownloadError, match="Sign in"):
        fetched()
    assert not list(MODEL.folder.rglob("*.part"))


@pytest.fixture
def proxy(hub, monkeypatch):
    """A listening socket, which all requests go to as to a SOCKS proxy."""
    for name in ("no", "http", "https", "all"):
        monkeypatch.delenv(f"{name}_proxy", raising=False)
        monkeypatch.delenv(f"{name.upper()}_PROXY", raising=False)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{listener.getsockname()[1]}")
        yield listener


def test_a_socks_proxy_is_used(hub, proxy):
    def serve():
        for _ in ("HEAD", "GET"):
            client, address = proxy.accept()
            for granted in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                client.recv(100)
                client.sendall(granted)
            hub.process_request(client, address)

    hub.shutdown()  # so only the proxy answers
    threading.Thread(target=serve, daemon=True).start()
    assert fetched(HASHED) == WEIGHTS


def test_a_proxy_that_is_down_is_named(proxy):
    proxy.close()
    with pytest.raises(DownloadError, match="A proxy is set"):
        fetched()


def test_a_proxy_that_speaks_no_socks_is_named(proxy):
    def serve():
        with proxy.accept()[0] as client:
            client.recv(100)
            client.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    threading.Thread(target=serve, daemon=True).start()
    with pytest.raises(DownloadError, match="A proxy is set"):
        fetched()


@pytest.mark.parametrize("address", ["socks://me:secret@127.0.0.1:1", "http://me:secret@127.0.0.1:port"])
def test_a_proxy_setting_that_cannot_be_used_is_named_without_its_password(proxy, monkeypatch, address):
    monkeypatch.setenv("all_proxy", address)
    with pytest.raises(DownloadError, match="ALL_PROXY") as refusal:
        fetched()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("content", [None, "no certificate"])
def test_a_stale_file_of_certificates_is_named(hub, tmp_path, monkeypatch, content):
    if content:
        (tmp_path / "old.pem").write_text(content)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "old.pem"))
    with pytest.raises(DownloadError, match="SSL_CERT_FILE"):
        fetched()


def test_a_file_that_has_changed_meanwhile_is_fetched_whole(hub):
    interrupt(hub)
    hub.files[PINNED] = WEIGHTS[::-1]
    assert fetched() == WEIGHTS[::-1]


@pytest.mark.parametrize("model", [MODEL, HASHED])
def test_an_unknown_revision_is_taken_from_main(hub, model):
    hub.files = {MAIN: WEIGHTS}
    assert fetched(model) == WEIGHTS
    assert model.missing == []


@pytest.mark.parametrize("path", [PINNED, MAIN])
def test_a_file_with_another_hash_is_not_kept(hub, path):
    hub.files = {path: WEIGHTS[::-1]}
    with pytest.raises(DownloadError, match="wrong checksum"):
        fetched(HASHED)
    assert [file.name for file in MODEL.folder.rglob("weights*") if file.suffix != ".lock"] == []


def test_a_missing_file_is_told_before_any_is_fetched(hub):
    with pytest.raises(DownloadError, match=r"answered 404 for tokens\. Check the name"):
        fetched(replace(MODEL, files=("voice/weights", "tokens")))
    assert hub.asked == []


def test_the_hub_clients_offline_switch_is_obeyed(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(DownloadError, match="cannot be reached"):
        fetched()
    assert hub.asked == []


def test_a_bad_name_is_told(hub):
    with pytest.raises(DownloadError, match="no hub name"):
        fetch("model", HubModel("not a name!", ("weights",)))


def test_a_folder_that_cannot_be_made_is_told(hub, tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(DownloadError, match="Set FTD_VOICE_MODELS"):
        fetched()


def test_every_catalogued_file_has_a_hash_but_for_the_untried_voices():
    unhashed = {
        name
        for name, model in catalogue().items()
        if {file.rpartition("/")[2] for file in model.files} != set(model.sha256)
    }
    assert unhashed == {"no_NO-talesyntese-medium", "da_DK-talesyntese-medium"}
