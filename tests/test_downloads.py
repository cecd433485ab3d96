"""Downloads, from a hub of the test's own."""

import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from ftd_voice.downloads import DownloadError, HubModel, fetch

WEIGHTS = random.Random(0).randbytes(100_000)
CHUNK = 1000
MODEL = HubModel("someone/model", ("voice/weights",), "abc", megabytes=970)


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.answer(self.server.status or 200, len(self.server.body))

    def do_GET(self):
        hub = self.server
        if "/resolve/" not in self.path:  # the client's own errands
            self.answer(404, 0)
            return
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        hub.asked.append(asked)
        start = asked if hub.resumes else 0
        self.answer(hub.status or (206 if start else 200), len(hub.body) - start)
        self.wfile.write(hub.body[start : None if hub.status else hub.breaks_at])
        if hub.breaks_at:
            hub.status = 503

    def answer(self, status, length):
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.send_header("ETag", f'"{hash(self.server.body)}"')
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.body, hub.asked, hub.status, hub.breaks_at, hub.resumes = WEIGHTS, [], None, None, True
        address = f"http://127.0.0.1:{hub.server_port}"
        monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", CHUNK)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.shutdown()


def fetched():
    return (fetch("model", MODEL) / "voice" / "weights").read_bytes()


def interrupt(hub):
    hub.breaks_at = 40 * CHUNK
    with pytest.raises(DownloadError):
        fetched()
    assert MODEL.missing == ["voice/weights"]
    hub.asked, hub.status, hub.breaks_at = [], None, None


def test_a_model_is_announced_and_fetched_once(hub, capsys):
    assert fetched() == fetched() == WEIGHTS
    assert hub.asked == [0]
    output = capsys.readouterr()
    assert (output.out, output.err.count("about 970 MB")) == ("", 1)


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_asks_only_for_the_rest(hub, resumes):
    interrupt(hub)
    hub.resumes = resumes
    assert fetched() == WEIGHTS
    assert hub.asked == [40 * CHUNK]
    assert not list(MODEL.folder.rglob("*.part"))


def test_a_file_that_has_changed_meanwhile_is_fetched_whole(hub):
    interrupt(hub)
    hub.body = WEIGHTS[::-1]
    assert fetched() == WEIGHTS[::-1]


def test_a_refusal_is_told_with_its_file(hub):
    hub.status = 404
    with pytest.raises(DownloadError, match=r"answered 404 for weights\. Check the name"):
        fetched()


def test_a_bad_name_is_told(hub):
    with pytest.raises(DownloadError, match="no hub name"):
        fetch("model", HubModel("not a name!", ("weights",)))


def test_a_folder_that_cannot_be_made_is_told(hub, tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(DownloadError, match="set FTD_VOICE_MODELS"):
        fetched()
