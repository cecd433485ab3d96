import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent


def test_the_credits_name_the_libraries_that_the_program_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = (ROOT / "docs" / "credits.md").read_text(encoding="utf-8").partition("## Libraries")[2]
    _heading, *rows = re.findall(r"^\| .+ \| (.+) \|$", libraries, re.MULTILINE)
    assert set(", ".join(rows).split(", ")) == {Requirement(line).name for line in project["dependencies"]}
