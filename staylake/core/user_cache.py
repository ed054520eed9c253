"""The user's cache directory, which holds only what staylake can compute again."""

from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from staylake.core import atomic_io

_MAX_ENTRIES = 60


def get_path(group: str, name: str) -> Path:
    return user_cache_path("staylake") / group / name


def write_entry(path: Path, content: bytes) -> None:
    """Also removes the group's oldest entries. Does nothing if the directory is not writable."""
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(content)
        atomic_io.replace(Path(file.name), path)
        entries = sorted(path.parent.iterdir(), key=lambda entry: -entry.stat().st_mtime)
        for entry in entries[_MAX_ENTRIES:]:
            entry.unlink()
