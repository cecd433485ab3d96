"""`python -m ftd_voice` is `ftd-voice`."""

from ftd_voice.cli import main

main()
