import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND = "import importlib.metadata as m; m.entry_points(group='console_scripts')['ftd-voice'].load()()"


def test_the_wheel_holds_everything_and_plays_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
        shipped = {name.removeprefix("ftd_voice/data/") for name in archive.namelist()}
    for folder in ("ftd_voice", "grammars", "models"):
        files = [file for file in (ROOT / folder).rglob("*.*") if file.suffix != ".pyc"]
        assert {file.relative_to(ROOT).as_posix() for file in files} <= shipped

    # Without `site`, the libraries are found but the link to the checkout is not.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(installed), sysconfig.get_path("purelib")])}
    game = ["--text", "--json", "--screen", "--lang", "da", "--players", "Ole,Mette,Per", "--deck", "7"]
    played = subprocess.run(
        [sys.executable, "-S", "-P", "-c", COMMAND, *game],
        input=b"syv\n",
        stdout=subprocess.PIPE,
        cwd=tmp_path,
        env=env,
        check=True,
    )
    assert [json.loads(line)["event"] for line in played.stdout.splitlines()] == [
        "screen",
        "start",
        "reveal",
        "turn",
    ]
