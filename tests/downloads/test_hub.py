"""Downloads, from a hub of the test's own."""

import hashlib
import random
from dataclasses import replace

import pytest
from huggingface_hub import constants

from ftd_voice.downloads import DownloadError, HubModel, Progress, catalogue, fetch, watching
from tests.downloads.server import server

__all__ = ["server"]

WEIGHTS = random.Random(0).randbytes(100_000)
MODEL = HubModel("someone/model", ("voice/weights",), "abc", megabytes=970)
HASHED = replace(MODEL, sha256={"weights": hashlib.sha256(WEIGHTS).hexdigest()})
PINNED, MAIN = (f"/someone/model/resolve/{revision}/voice/weights" for revision in ("abc", "main"))


@pytest.fixture
def hub(server):
    server.files[PINNED] = WEIGHTS
    return server


def fetched(model=MODEL):
    return (fetch("model", model) / "voice" / "weights").read_bytes()


def interrupt(hub):
    hub.breaks_at = lambda start: 40_000
    with pytest.raises(DownloadError, match="The connection broke"):
        fetched()
    assert MODEL.missing == ["voice/weights"]
    hub.mend()


def test_a_model_is_announced_and_fetched_once(hub, capsys):
    assert fetched() == fetched() == WEIGHTS
    assert hub.asked == [("weights", 0)]
    output = capsys.readouterr()
    assert (output.out, output.err.count("about 970 MB")) == ("", 1)


def test_a_model_outside_the_catalogue_is_announced_with_the_size_that_the_hub_gives(hub, capsys):
    hub.files[PINNED] = WEIGHTS * 30
    fetched(replace(MODEL, megabytes=None))
    assert "about 3 MB" in capsys.readouterr().err


def test_a_watcher_gets_the_progress_of_the_whole_model_and_nothing_is_printed(hub, capsys):
    hub.files[f"{PINNED}.json"] = b"{}"
    seen = []
    with watching(seen.append):
        fetched(replace(MODEL, files=("voice/weights.json", "voice/weights")))
    assert seen[0] == Progress("model", 0, 970_000_000)
    assert seen[-1] == Progress("model", 100_002, 100_002)
    assert [step.done for step in seen] == sorted(step.done for step in seen)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_asks_only_for_the_rest(hub, resumes):
    interrupt(hub)
    hub.resumes = resumes
    assert fetched(HASHED) == WEIGHTS
    assert hub.asked == [("weights", 40_000)]
    assert not list(MODEL.folder.rglob("*.part"))


def test_a_connection_that_keeps_dropping_is_taken_up_again(hub):
    hub.breaks_at = lambda start: start + 20_000
    assert fetched(HASHED) == WEIGHTS
    assert [start for _, start in hub.asked] == [0, 20_000, 40_000, 60_000, 80_000]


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
