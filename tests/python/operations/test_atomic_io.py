"""Windows behaviour, simulated: its platform name, and its errors from the standard library."""

import os
import sys
import time
from pathlib import Path

import pytest

from staylake.core import atomic_io


@pytest.fixture
def sharing_violations(monkeypatch):
    """Each rename raises while the returned list has items, and removes one."""
    violations, replace, open_descriptor = [], os.replace, os.open

    def replace_unless_open(source, destination):
        if violations:
            raise PermissionError(13, violations.pop())
        replace(source, destination)

    def open_unless_directory(path, *arguments, **options):
        if Path(path).is_dir():
            raise PermissionError(13, "Permission denied")
        return open_descriptor(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "replace", replace_unless_open)
        patch.setattr(os, "open", open_unless_directory)
        patch.setattr(time, "sleep", lambda seconds: None)
        yield violations


def test_a_transient_lock_is_retried_and_a_persistent_one_is_reported(tmp_path, sharing_violations):
    path = tmp_path / "published"
    sharing_violations += ["Access is denied"] * 2
    atomic_io.write_json(path, "first")
    sharing_violations += ["Access is denied"] * 100
    with pytest.raises(PermissionError, match="published: another program, such as a BI tool"):
        atomic_io.write_json(path, "second")
    assert atomic_io.read_json(path) == "first"
