"""`script/run` with real venv and pip, on a stand-in project that needs no network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.command import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="runs the POSIX scripts")

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, shutil, signal
def build_editable(folder, *_, **__):
    if os.environ.get("POWER_CUT"):
        os.killpg(0, signal.SIGKILL)
    return os.path.basename(shutil.copy("stand_in-1-py3-none-any.whl", folder))
"""
WHEEL = {
    "stand_in.py": "import sys\ndef main(): print(*sys.argv[1:], sys.stdin.read())",
    "stand_in-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: stand-in\nVersion: 1\n",
    "stand_in-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "stand_in-1.dist-info/entry_points.txt": "[console_scripts]\nftd-voice = stand_in:main\n",
    "stand_in-1.dist-info/RECORD": "",
}


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "a checkout"
    shutil.copytree(Path(__file__).resolve().parent.parent / "script", folder / "script")
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    with zipfile.ZipFile(folder / "stand_in-1-py3-none-any.whl", "w") as wheel:
        for name, content in WHEEL.items():
            wheel.writestr(name, content)
    return folder


def start(checkout, **variables):
    path = os.pathsep.join([str(Path(sys.executable).resolve().parent), os.environ["PATH"]])
    return subprocess.run(
        [checkout / "script" / "run", "--text", "two words"],
        input="sju",
        capture_output=True,
        text=True,
        cwd=checkout.parent,
        env=os.environ | {"PATH": path, "PIP_NO_INDEX": "1"} | variables,
        start_new_session=True,  # so that the power cut reaches nothing else
        timeout=PATIENCE,
    )


def chatter(checkout):
    """What set-up said, on a start that must have reached the program with its arguments and input."""
    done = start(checkout)
    assert (done.returncode, done.stdout) == (0, "--text two words sju\n"), done.stderr
    return done.stderr


def test_set_up_survives_an_interruption_happens_once_and_follows_the_project(checkout):
    assert start(checkout, POWER_CUT="1").returncode != 0
    assert "Creating" in chatter(checkout)
    assert chatter(checkout) == ""

    (checkout / "pyproject.toml").write_text(f"{PYPROJECT}# changed\n")
    said = chatter(checkout)
    assert "Installing Python libraries" in said
    assert "Creating" not in said
