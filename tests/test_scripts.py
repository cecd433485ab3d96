"""`script/run` and `script/test` with the real uv, on a stand-in project that needs no network."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.command import PATIENCE

ROOT = Path(__file__).resolve().parent.parent
UV = shutil.which(os.environ.get("UV", "uv")) or shutil.which(ROOT / ".uv" / "bin" / "uv")
posix = pytest.mark.skipif(sys.platform == "win32", reason="runs the POSIX scripts")

PYPROJECT = '[project]\ndependencies = ["library"]\noptional-dependencies.test = ["tools"]\n'
GAME = "import sys, library; print(library.VERSION, *sys.argv[1:], sys.stdin.read())"
TOOL = '#!/bin/sh\necho "$(basename "$0") looked"\n[ "$(basename "$0")" != "$FAULTY" ]\n'


def publish(checkout, name, version, files):
    """Puts a wheel where the scripts look for packages."""
    info = f"{name}-{version}.dist-info"
    files = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(checkout.parent / "wheels" / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for file, content in files.items():
            entry = zipfile.ZipInfo(file)
            entry.external_attr = 0o100755 << 16
            wheel.writestr(entry, content)


@pytest.fixture
def checkout(tmp_path):
    if not UV:
        pytest.skip("needs uv, which script/test fetches")
    folder = tmp_path / "Bjørns spill"
    shutil.copytree(ROOT / "script", folder / "script")
    (folder / "script" / "pins.txt").write_text("library==1\n")
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "ftd_voice.py").write_text(GAME)
    (tmp_path / "wheels").mkdir()
    (tmp_path / "uv.toml").write_text(f"no-index = true\nfind-links = ['{tmp_path / 'wheels'}']\n")
    for version in (1, 2):
        publish(folder, "library", version, {"library/__init__.py": f"VERSION = {version}"})
    # The scripts get a PATH of their own, so that they meet no other Python, uv or package manager.
    (tmp_path / "bin").mkdir()
    for name in ("basename", "dirname", "nice", "readlink", "realpath", "rm", "tail"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    (tmp_path / "bin" / "python3").symlink_to(Path(sys.executable).resolve())
    (tmp_path / "bin" / "uv").symlink_to(UV)
    return folder


def script(checkout, name, *arguments, **variables):
    around = checkout.parent
    env = {
        "PATH": str(around / "bin"),
        "HOME": str(around),
        "UV_CONFIG_FILE": str(around / "uv.toml"),
        "UV_PYTHON_DOWNLOADS": "never",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(around / "wheels"),
    }
    return subprocess.run(
        [checkout / "script" / name, *arguments],
        input="sju",
        capture_output=True,
        text=True,
        cwd=around,
        env=env | variables,
        timeout=PATIENCE,
    )


def chatter(checkout, version=1):
    """What set-up said, on a start that must have reached the program with its arguments and input."""
    done = script(checkout, "run", "--text", "two words")
    assert (done.returncode, done.stdout) == (0, f"{version} --text two words sju\n"), done.stderr
    return done.stderr


@posix
def test_set_up_happens_once_follows_the_pins_and_survives_a_move(checkout):
    assert "Creating" in chatter(checkout)
    (checkout / "script" / "pins.txt").write_text("library==2\n")
    assert "Creating" not in chatter(checkout, version=2)

    for link in checkout.glob(".venv/**/*.pth"):  # as iCloud hides them
        link.unlink()
    shutil.rmtree(checkout.parent / "wheels")
    assert chatter(checkout.rename(checkout.with_name("moved")), version=2) == ""


@posix
def test_an_environment_whose_python_will_not_do_is_made_anew(checkout):
    python = checkout / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    too_new = "import sys; sys.version_info = (3, 15, 0); exec(sys.argv[-1])"
    python.write_text(f'#!/bin/sh\nexec python3 -c "{too_new}" "$@"\n')
    python.chmod(0o755)
    assert "Creating" in chatter(checkout)


@posix
def test_uv_is_fetched_with_pip_where_it_is_absent(checkout):
    if subprocess.run(
        [Path(sys.executable).resolve(), "-I", "-c", "import pip"], capture_output=True
    ).returncode:
        pytest.skip("needs a Python with pip")
    (checkout.parent / "bin" / "uv").unlink()
    publish(checkout, "uv", 1, {"uv-1.data/scripts/uv": f'#!/bin/sh\nexec "{UV}" "$@"\n'})
    assert "Fetching uv" in chatter(checkout)
    assert chatter(checkout) == ""


@posix
def test_a_library_that_cannot_be_had_is_named(checkout):
    (checkout / "script" / "pins.txt").write_text("library==3\n")
    done = script(checkout, "run", "--text")
    assert (done.returncode, done.stdout) == (1, "")
    assert "library==3" in done.stderr
    assert done.stderr.splitlines()[-1].startswith("Cannot install the Python libraries")


@posix
@pytest.mark.parametrize(("version", "refused"), [("12.7.6", True), ("13.0", False)])
def test_a_macos_without_wheels_is_named_before_anything_is_installed(checkout, version, refused):
    (sw_vers := checkout.parent / "bin" / "sw_vers").write_text(f"#!/bin/sh\necho {version}\n")
    sw_vers.chmod(0o755)
    done = script(checkout, "run", "--text")
    assert (done.returncode, "needs macOS 13" in done.stderr) == (refused, refused), done.stderr
    assert (checkout / ".venv").exists() != refused


@posix
@pytest.mark.parametrize("options", [["--quick"], []], ids=["quick", "all"])
@pytest.mark.parametrize("faulty", ["nothing", "mypy", "pytest"])
def test_any_failed_check_fails_the_run_and_is_shown(checkout, faulty, options):
    tools = {f"tools-1.data/scripts/{name}": TOOL for name in ("ruff", "mypy", "lint-imports", "pytest")}
    tests = "import os, sys; print('pytest looked'); sys.exit(os.environ['FAULTY'] == 'pytest')"
    publish(checkout, "tools", 1, tools | {"pytest.py": tests})
    launcher = checkout / "script" / "bootstrap.py"
    launcher.write_text(launcher.read_text().replace('sys.platform != "linux"', "True"))  # no system packages
    done = script(checkout, "test", *options, FAULTY=faulty)
    assert done.returncode == (faulty != "nothing"), done.stderr
    assert done.stdout.count("pytest looked") == 2
    assert set(done.stdout.split()) == {"pytest", "looked", faulty} - {"nothing"}


@posix
def test_the_launcher_that_waits_on_windows_lets_the_game_finish_after_ctrl_c():
    game = (
        "from time import *\ntry: print(flush=True); sleep(60)\nexcept KeyboardInterrupt: sleep(0.5); exit(7)"
    )
    launcher = "import sys, bootstrap; sys.exit(bootstrap.wait_for([sys.executable, '-c', sys.argv[1]]))"
    with subprocess.Popen(
        [sys.executable, "-c", launcher, game], cwd=ROOT / "script", stdout=subprocess.PIPE, process_group=0
    ) as console:
        console.stdout.readline()
        os.killpg(console.pid, signal.SIGINT)
        assert console.wait(PATIENCE) == 7


@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "x86_64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("win32", "AMD64")],
)
def test_every_library_is_pinned_within_its_bounds(system, machine):
    computer = {"sys_platform": system, "platform_machine": machine}
    lines = (ROOT / "script" / "pins.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line.partition("#")[0]) for line in lines if not line.startswith("#")]
    pins = [pin for pin in pins if not pin.marker or pin.marker.evaluate(computer)]
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["test"]):
        if not wanted.marker or wanted.marker.evaluate(computer):
            assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted
