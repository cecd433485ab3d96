"""Sets up what a checkout lacks, then plays (`run`) or checks (`test`). Standard library only.

Set-up writes to standard error and leaves standard input alone: both belong to the game.
"""

import ctypes.util
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
UNFINISHED = VENV / "unfinished"
"""Exists while the environment is being changed, so it is left behind by an interruption."""
PLACE = VENV / "place"
"""Where the checkout was when the environment was built. Its programs hold that path."""

WITHOUT_SOUND = {"--text", "parse", "--help", "-h", "--version"}
CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
]


class SetupError(Exception):
    """One line: the cause, then the remedy."""


class Package(NamedTuple):
    """A Linux package: how to tell that it is there, and its name in each package manager."""

    present: Callable[[], object]
    apt: str
    dnf: str
    pacman: str


def library(name: str) -> Callable[[], object]:
    return lambda: ctypes.util.find_library(name)


def program(*names: str) -> Callable[[], object]:
    return lambda: any(shutil.which(name) for name in names)


def file(*patterns: str) -> Callable[[], object]:
    return lambda: any(any(Path("/usr").glob(pattern)) for pattern in patterns)


PULSE_PLUGIN = "alsa-lib/libasound_module_pcm_pulse.so"
FOR_VENV = Package(
    lambda: importlib.util.find_spec("ensurepip"),
    f"python3.{sys.version_info.minor}-venv",
    "python3-pip",
    "python",
)
FOR_SOUND = [
    Package(library("portaudio"), "libportaudio2", "portaudio", "portaudio"),
    Package(program("espeak-ng"), "espeak-ng", "espeak-ng", "espeak-ng"),
    Package(
        file(f"lib*/{PULSE_PLUGIN}", f"lib/*/{PULSE_PLUGIN}"),
        "libasound2-plugins",
        "alsa-plugins-pulseaudio",
        "alsa-plugins",
    ),
]
FOR_TESTS = [
    Package(program("pulseaudio"), "pulseaudio", "pulseaudio", "pulseaudio"),
    Package(program("paplay"), "pulseaudio-utils", "pulseaudio-utils", "libpulse"),
    Package(program("chromium", "chromium-browser"), "chromium", "chromium", "chromium"),
    Package(file("share/fonts/**/DejaVuSans.ttf"), "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
]


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT) == 0
    except OSError:
        return False


def install_commands(packages: Sequence[Package]) -> list[list[str]]:
    if shutil.which("apt-get"):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y", "-qq"]
        install = [*apt, "install", "--no-install-recommends", *(package.apt for package in packages)]
        return [[*apt, "update"], install]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *(package.dnf for package in packages)]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *(package.pacman for package in packages)]]
    return []


def ensure_packages(packages: Sequence[Package]) -> None:
    """Only Linux needs any: elsewhere the wheels bring their own libraries."""
    if sys.platform != "linux":
        return
    missing = [package for package in packages if not package.present()]
    if not missing:
        return
    names = ", ".join(package.apt for package in missing)
    commands = install_commands(missing)
    if not commands:
        raise SetupError(f"Missing system packages (by Debian's names): {names}. Install them.")
    tell(f"Installing system packages: {names}.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    # Only the last counts: one broken package source fails a refresh that served the others.
    if not [succeeds(*sudo, *command) for command in commands][-1]:
        raise SetupError(f"Cannot install {names}. Run this as root: {shlex.join(commands[-1])}")


@contextmanager
def only_installer() -> Iterator[None]:
    """Makes a second start wait for the first one's set-up."""
    with Path(__file__).open("rb") as script:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(script, fcntl.LOCK_EX)
        yield


class Stamp:
    """Records that a step is done, for as long as its source file stays the same."""

    def __init__(self, step: str, source: Path) -> None:
        self._path = VENV / f"{step}.stamp"
        self._digest = hashlib.sha256(source.read_bytes()).hexdigest()

    @property
    def fresh(self) -> bool:
        return self._path.is_file() and self._path.read_text(encoding="ascii") == self._digest

    def renew(self) -> None:
        self._path.write_text(self._digest, encoding="ascii")


def environment_is_sound() -> bool:
    """False when it is absent, half built or moved, or when its Python is too old or was replaced."""
    if UNFINISHED.exists() or (PLACE.is_file() and PLACE.read_bytes() != bytes(ROOT)):
        return False
    probe = "import importlib.util as i, sys; sys.exit(sys.version_info < (3, 11) or not i.find_spec('pip'))"
    return succeeds(PYTHON, "-c", probe)


def create_environment() -> None:
    ensure_packages([FOR_VENV])
    tell(f"Creating {VENV}.")
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    UNFINISHED.touch()
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    UNFINISHED.unlink()


def ensure_libraries(*, for_tests: bool) -> None:
    if not environment_is_sound():
        create_environment()
    stamps = [Stamp(step, ROOT / "pyproject.toml") for step in (["run", "test"] if for_tests else ["run"])]
    if all(stamp.fresh for stamp in stamps):
        return
    tell("Installing Python libraries. This takes a few minutes, once.")
    PLACE.write_bytes(bytes(ROOT))
    UNFINISHED.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable"]
    status = subprocess.call(
        [*pip, ".[test]" if for_tests else "."], stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT
    )
    if status >= 0:  # When pip gives up by itself, it leaves no package half written.
        UNFINISHED.unlink()
    if status != 0:
        raise SetupError("Cannot install the Python libraries. Check the network, then run this again.")
    for stamp in stamps:
        stamp.renew()


def ensure_models() -> None:
    stamp = Stamp("models", ROOT / "models" / "catalogue.toml")
    if not stamp.fresh:
        if not succeeds(PYTHON, "-m", "ftd_voice", "setup"):
            raise SetupError("The tests need the models. Put right what is said above, then run this again.")
        stamp.renew()


def run(arguments: list[str]) -> int:
    with only_installer():
        ensure_libraries(for_tests=False)
        if WITHOUT_SOUND.isdisjoint(arguments):
            try:
                ensure_packages(FOR_SOUND)
            except SetupError as error:  # The game may manage without, and says so itself if it cannot.
                tell(str(error))
    command = [str(PROGRAMS / "ftd-voice"), *arguments]  # It fetches the models that it needs.
    if os.name != "nt":  # On Windows, exec would hand the prompt back to the shell.
        os.execv(command[0], command)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    with only_installer():
        ensure_libraries(for_tests=True)
        ensure_packages(FOR_SOUND + FOR_TESTS)
        ensure_models()
    failed = [
        " ".join(check)
        for check in [*CHECKS, ["pytest", *arguments]]
        if subprocess.call([PROGRAMS / check[0], *check[1:]], cwd=ROOT) != 0
    ]
    if failed:
        tell(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def main() -> int:
    try:
        return {"run": run, "test": test}[sys.argv[1]](sys.argv[2:])
    except SetupError as error:
        tell(str(error))
    except (OSError, subprocess.CalledProcessError) as error:
        tell(f"Cannot set up {VENV}: {error}. Check that the folder is writable and the disk has room.")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main())
