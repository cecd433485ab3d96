"""The time from a fresh clone, with the downloads in place, to the first typed and the first heard guess.

    python -m bench.first_card [--lang no]

It clones the committed checkout and runs its `script/run` on a virtual sound card, with a models folder that
holds the downloads and nothing built. The libraries come from uv's cache where they are in it. A guess is
typed at once, and another is spoken as soon as the dealer has begun to listen and has fallen silent. The
speech is synthetic, so it times the path and says nothing of accuracy. Run it on an otherwise idle machine.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from ftd_voice.language.wording import load_wording
from ftd_voice.paths import models_folder
from ftd_voice.screens.terminal.words import words
from tests.end_to_end.player import synthetic
from tests.end_to_end.pulse import AUDIBLE, SoundServer, wait_for

_CHECKOUT = Path(__file__).resolve().parents[1]
_PATIENCE_SECONDS = 900
_ANSWER_SECONDS = 5
_TRIES = 4
_QUEEN = 12


def measure(language: str, folder: Path, server: SoundServer) -> tuple[float, float, float]:
    """Seconds until the typed guess is played, the dealer first speaks, and the spoken guess is played."""
    guess = synthetic(language, load_wording(language).card(_QUEEN).called)
    (folder / "models").mkdir()
    (folder / "models" / "downloads").symlink_to(models_folder() / "downloads")
    subprocess.run(["git", "clone", "--quiet", _CHECKOUT, folder / "clone"], check=True)
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    folders = {"FTD_VOICE_HOME": str(folder / "home"), "FTD_VOICE_MODELS": str(folder / "models")}
    command = [folder / "clone/script/run", "--lang", language, "--players", "Ola,Kim,Per", "--deck", "7,Q"]
    transcript = folder / "transcript"

    def shows(cards_left: int) -> bool:
        if game.poll() is not None:
            raise SystemExit(f"The game ended with status {game.returncode}.")
        return words(language, "board")["cards_left"].format(cards=cards_left) in transcript.read_text(
            "utf-8"
        )

    def dealer_spoke() -> bool:
        return shows(51) and bool((abs(server.since(max(server.position - 4000, 0))) > AUDIBLE).any())

    began = time.monotonic()
    with transcript.open("wb") as output:
        environment = inherited | server.environment | folders
        game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, env=environment, bufsize=0)
    with game:
        try:
            game.stdin.write(b"7\n")
            wait_for(lambda: shows(51), "the typed guess", _PATIENCE_SECONDS)
            typed = time.monotonic() - began
            wait_for(dealer_spoke, "the dealer to speak", _PATIENCE_SECONDS)
            listening = time.monotonic() - began
            for _ in range(_TRIES):
                server.wait_for_quiet()
                server.play(guess)
                with suppress(TimeoutError):
                    wait_for(lambda: shows(50), "the spoken guess", _ANSWER_SECONDS)
                    return typed, listening, time.monotonic() - began
        finally:
            game.terminate()
    raise SystemExit(f"The spoken guess was not played:\n{transcript.read_text('utf-8')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lang", default="no")
    language = parser.parse_args().lang
    if not (models_folder() / "downloads").is_dir():
        raise SystemExit("Nothing is downloaded yet. Run `ftd-voice setup` first.")
    with SoundServer() as server, tempfile.TemporaryDirectory() as folder:
        seconds = measure(language, Path(folder), server)
    print("| Language | First typed guess | Listening | First heard guess |\n|---|---|---|---|")
    print(f"| {language} | {' | '.join(f'{each:.0f} s' for each in seconds)} |")


if __name__ == "__main__":
    main()
