# Every test that needs no sound card, on the three systems. This workflow is untried.
name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      # The tests speak with espeak-ng. On Linux, script/test installs it.
      - if: runner.os == 'macOS'
        run: brew install espeak-ng
      - if: runner.os == 'Windows'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download --repo espeak-ng/espeak-ng --pattern *.msi --output espeak-ng.msi
          Start-Process msiexec -Wait -ArgumentList "/i espeak-ng.msi /quiet"
          Add-Content $env:GITHUB_PATH "$env:ProgramFiles\eSpeak NG"

      # Without a Chromium on the PATH, the tests take Playwright's own.
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install --constraint script/pins.txt playwright
          python -m playwright install chromium

      - if: runner.os != 'Windows'
        run: script/test -m "not sound_card"
      - if: runner.os == 'Windows'
        shell: cmd
        run: script\test.cmd -m "not sound_card"
