"""Installs what a checkout lacks, then plays (`run`) or checks (`test`). Standard library only.

It runs in .venv, with the uv that $UV names. The project itself is not installed but found by PYTHONPATH,
since iCloud hides an editable install's .pth file and Windows misreads one that is not ASCII.
Set-up writes to standard error and leaves standard input alone: both belong to the game.
"""

import ctypes.util
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = Path(sys.executable).parent
GAME = [sys.executable, "-P", "-m", "ftd_voice"]
WITHOUT_SOUND = {"--text", "parse", "--help", "-h", "--version"}
CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
]
SLOWEST_TESTS = "tests/cli"
UV_FROM_PIP = {
    "SSL_CERT_FILE": "PIP_CERT",
    "UV_DEFAULT_INDEX": "PIP_INDEX_URL",
    "UV_HTTP_TIMEOUT": "PIP_DEFAULT_TIMEOUT",
}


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
FOR_ALL_TESTS = [
    Package(program("pulseaudio"), "pulseaudio", "pulseaudio", "pulseaudio"),
    Package(program("paplay"), "pulseaudio-utils", "pulseaudio-utils", "libpulse"),
    Package(program("chromium", "chromium-browser"), "chromium", "chromium", "chromium"),
    Package(file("share/fonts/**/DejaVuSans.ttf"), "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
    Package(program("strace"), "strace", "strace", "strace"),
]


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a command with only its errors shown."""
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, cwd=ROOT) == 0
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


def ensure_libraries(*extras: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = sum((project["optional-dependencies"][extra] for extra in extras), project["dependencies"])
    # The path is relative because uv splits it at spaces.
    install = [
        os.environ["UV"],
        "pip",
        "install",
        "--python",
        sys.executable,
        "-c",
        "script/pins.txt",
        *wanted,
    ]
    offline = subprocess.run([*install, "--offline"], stdin=subprocess.DEVNULL, capture_output=True, cwd=ROOT)
    if offline.returncode == 0:
        return
    tell("Installing Python libraries. This happens once.")
    as_for_pip = {ours: os.environ[pips] for ours, pips in UV_FROM_PIP.items() if os.environ.get(pips)}
    with subprocess.Popen(
        install,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        env=as_for_pip | dict(os.environ),
        encoding="utf-8",
        errors="replace",
    ) as uv:
        for line in uv.stderr or ():
            if not line.startswith((" + ", " - ", " Downloaded", "Using ")):  # which list every package
                tell(line.rstrip())
    if uv.returncode:
        raise SetupError("Cannot install the Python libraries. Mend what is said above, then run this again.")


def wait_for(command: list[str]) -> int:
    """Ctrl-C reaches the command too, and is left to it: `subprocess` would kill it before it has saved."""
    signal.signal(signal.SIGINT, lambda *_: None)  # SIG_IGN would be inherited
    return subprocess.call(command)


def run(arguments: list[str]) -> int:
    ensure_libraries()
    if WITHOUT_SOUND.isdisjoint(arguments):
        try:
            ensure_packages(FOR_SOUND)
        except SetupError as error:  # The game may manage without, and says so itself if it cannot.
            tell(str(error))
    command = [*GAME, *arguments]  # It fetches the models that it needs.
    if os.name != "nt":  # On Windows, exec would hand the prompt back to the shell.
        os.execv(command[0], command)
    return wait_for(command)


def check(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    program: list[str | Path] = [PROGRAMS / command[0], *command[1:]]
    return subprocess.run(program, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=ROOT)


def test(arguments: list[str]) -> int:
    ensure_libraries("test")
    if "--quick" in arguments:
        ensure_packages(FOR_SOUND)
    else:
        ensure_packages(FOR_SOUND + FOR_ALL_TESTS)
        if not succeeds(*GAME, "setup"):
            raise SetupError("The tests need the models. Mend what is said above, then run this again.")
    checks, pytest = CHECKS, [sys.executable, "-m", "pytest"]
    if arguments == ["--quick"]:  # The second core takes the slowest folder too.
        checks = [*CHECKS, ["pytest", "--quick", "--quiet", SLOWEST_TESTS]]
        arguments = ["--quick", "--ignore", SLOWEST_TESTS]
    elif not arguments and shutil.which("nice"):
        # The sound card's tests mostly wait, but must not be kept waiting. So the rest run beside, and yield.
        checks = [["pytest", "--quiet", "-m", "sound_card"], *CHECKS]
        pytest, arguments = ["nice", *pytest], ["-m", "not sound_card"]
    with ThreadPoolExecutor(1) as beside_the_tests:
        results = beside_the_tests.map(check, checks)
        failed = ["pytest"] if subprocess.call([*pytest, *arguments], cwd=ROOT) else []
        for command, result in zip(checks, results, strict=True):
            if result.returncode or command[0] == "pytest":
                sys.stdout.buffer.write(result.stdout)
                sys.stdout.flush()
            if result.returncode:
                failed.append(" ".join(command))
    tell(f"Failed: {', '.join(failed)}" if failed else "Style, types, imports and tests have passed.")
    return 1 if failed else 0


def main() -> int:
    os.environ["PYTHONPATH"] = str(ROOT)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # uv compiles nothing, so each start would do it anew
    try:
        return {"run": run, "test": test}[sys.argv[1]](sys.argv[2:])
    except SetupError as error:
        tell(str(error))
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main())
