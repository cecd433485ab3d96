import errno
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest


@pytest.fixture
def full_disk():
    """A context in which every write fails when it is forced to disk."""

    def no_room(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", no_room)
            yield

    return full


@pytest.fixture
def format_1(home):
    """Files as format 1 has them. Never write them anew: they prove that users' files still open."""
    shutil.copytree(Path(__file__).parent / "format-1", home, dirs_exist_ok=True)
    return home


@pytest.fixture
def released(home):
    """A home folder as release bb8117c left it."""
    shutil.copytree(Path(__file__).parent / "bb8117c", home, dirs_exist_ok=True)
    return home
