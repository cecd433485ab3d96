"""A file server on the loopback interface, which also plays the Hugging Face hub."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from ftd_voice.downloads import transfer


class Handler(BaseHTTPRequestHandler):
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
    """`files` goes by path. `asked` lists each download's file name and first byte."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files, self.asked, self.status, self.resumes = {}, [], None, True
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
        monkeypatch.setattr(transfer, "_PAUSES", (0, 0))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
