"""A file server on the loopback interface, which also plays the Hugging Face hub."""

import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import close_session, constants, file_download
from huggingface_hub.utils import _http

from ftd_voice.downloads import transfer


class Handler(BaseHTTPRequestHandler):
    def parse_request(self):
        """False stops the request here."""
        if not super().parse_request():
            return False
        if not (faults := self.server.faults[self.command]):
            return True
        if status := faults.pop(0):
            self.answer(status, b"", 0)
        return False

    def do_HEAD(self):
        body = self.server.files.get(self.path)
        self.answer(self.server.status or (404 if body is None else 200), body or b"", 0)

    def do_GET(self):
        server, body = self.server, self.server.files.get(self.path)
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        server.asked.append((self.path.rpartition("/")[2], asked))
        if body is None or server.status or asked >= len(body):
            self.answer(server.status or (404 if body is None else 416), b"", 0)
            return
        start = asked if server.resumes else 0
        self.answer(206 if start else 200, body, start)
        self.wfile.write(body[start : server.breaks_at(start)])

    def answer(self, status, body, start):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) - start))
        self.send_header("ETag", f'"{hash(body)}"')
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Server(HTTPServer):
    """`files` goes by path. `asked` lists each download's file name and first byte.

    `faults` has the statuses that the next requests of a method get. None drops the connection.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files, self.asked, self.status, self.resumes = {}, [], None, True
        self.faults = {"HEAD": [], "GET": []}
        self.mend()

    def mend(self):
        self.breaks_at = lambda start: None
        self.asked.clear()


@pytest.fixture
def server(tmp_path, monkeypatch):
    """With an empty models folder."""
    with Server() as server:
        monkeypatch.setenv("FTD_VOICE_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "ENDPOINT", server.address)
        template = server.address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        hasty = SimpleNamespace(**vars(time) | {"sleep": lambda seconds: None})
        for module in (transfer, file_download, _http):
            monkeypatch.setattr(module, "time", hasty)
        close_session()  # the next one reads the environment anew
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
        close_session()
