"""The model's download, from a server of the test's own."""

import hashlib
import io
import random
import zipfile
from dataclasses import replace

import pytest

from ftd_voice.downloads import DownloadError
from ftd_voice.hearing.vosk import model
from ftd_voice.hearing.vosk.archive import Archive, archives, fetch_archive
from ftd_voice.language.catalog import languages, load_language
from tests.downloads.server import server

__all__ = ["server"]

WEIGHTS = random.Random(0).randbytes(200_000)
with zipfile.ZipFile(_packed := io.BytesIO(), "w") as _files:
    _files.writestr("small/am/final.mdl", WEIGHTS)
PACKED = _packed.getvalue()


@pytest.fixture
def archive(server):
    server.files["/small.zip"] = PACKED
    url = f"{server.address}/small.zip"
    return Archive("small", url, hashlib.sha256(PACKED).hexdigest(), 41, "Apache-2.0")


def weights(folder):
    return (folder / "am" / "final.mdl").read_bytes()


def test_the_language_s_model_is_announced_and_fetched_once(server, archive, monkeypatch, capsys):
    monkeypatch.setattr(model, "archives", lambda: {"small": archive})
    english = replace(load_language("en"), vosk_model="small")
    assert weights(model.find_model(None, english)) == weights(model.find_model(None, english)) == WEIGHTS
    assert server.asked == [("small.zip", 0)]
    output = capsys.readouterr()
    assert (output.out, output.err.count("about 41 MB")) == ("", 1)
    assert not list(archive.folder.parent.glob("*.part"))


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_download_goes_on(server, archive, resumes):
    server.breaks_at = lambda start: 2**16
    with pytest.raises(DownloadError, match="The connection broke"):
        fetch_archive(archive)
    assert not archive.folder.exists()
    server.mend()
    server.resumes = resumes
    assert weights(fetch_archive(archive)) == WEIGHTS
    assert server.asked == [("small.zip", 2**16)]


def test_a_start_that_was_killed_while_unpacking_needs_no_network(server, archive):
    (archive.beside(".part") / "small" / "half").mkdir(parents=True)
    archive.beside(".zip").write_bytes(PACKED)
    assert [path.name for path in fetch_archive(archive).iterdir()] == ["am"]
    assert server.asked == []


def test_a_wrong_file_is_not_unpacked_or_kept(server, archive):
    server.files["/small.zip"] = b"<html>Sign in to the guest network</html>"
    with pytest.raises(DownloadError, match="wrong checksum"):
        fetch_archive(archive)
    server.files["/small.zip"] = PACKED
    assert weights(fetch_archive(archive)) == WEIGHTS


def test_names_a_refusal(server, archive):
    server.status = 403
    with pytest.raises(DownloadError, match="answered 403"):
        fetch_archive(archive)


def test_names_a_server_that_cannot_be_reached(server, archive):
    server.shutdown()
    server.server_close()
    with pytest.raises(DownloadError, match=r"cannot be reached\. Connect to the internet"):
        fetch_archive(archive)


def test_names_a_folder_that_cannot_be_written(archive, tmp_path):
    (tmp_path / "models").write_text("a file in the way")
    with pytest.raises(DownloadError, match="Set FTD_VOICE_MODELS"):
        fetch_archive(archive)


def test_every_language_s_model_is_in_the_catalogue():
    assert {language.vosk_model for language in languages()} - {None} == set(archives())
