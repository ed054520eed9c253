"""Replaces an output directory as a whole: it is written beside its path, then renamed.

A manifest lists the files that staylake wrote, so no other file is deleted or overwritten.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from staylake.core import atomic_io
from staylake_ingest.errors import StaylakeError

_MANIFEST_NAME = "staylake-manifest.json"


def is_up_to_date(directory: Path, metadata: dict[str, Any]) -> bool:
    """Whether `replace_directory` wrote `directory` with this `metadata`, and it is unmodified."""
    manifest = _read_manifest(directory)
    return manifest.get("about") == metadata and all(
        _hash_file(directory / name) == digest for name, digest in manifest["files"].items()
    )


@contextmanager
def replace_directory(directory: Path, metadata: dict[str, Any]) -> Iterator[Path]:
    """Yields an empty directory, which replaces `directory` unless the block raises.

    `metadata["kind"]` names the output. A directory of another kind is not replaced.
    """
    directory, kind = directory.resolve(), metadata["kind"]
    if directory.is_mount() or Path.cwd().is_relative_to(directory):
        raise StaylakeError(
            f"{directory} would be replaced as a whole, so it cannot be a mount point or contain "
            f"the working directory. Give a new directory, such as {directory / kind}"
        )
    with _lock_staging_directory(directory) as staging:
        new, old = staging / "new", staging / "old"
        # Fails before the block does its work.
        _list_user_files(directory, kind)
        new.mkdir()
        yield new
        digests = {name: _hash_file(new / name) for name in _list_entries(new)}
        for name in digests:
            atomic_io.sync_file(new / name)
        atomic_io.write_json(new / _MANIFEST_NAME, {"about": metadata, "files": digests})
        if directory.exists():
            for name in _list_user_files(directory, kind):
                _link_user_file(directory / name, new / name)
            shutil.copymode(directory, new)
            atomic_io.rename(directory, old)
        atomic_io.rename(new, directory)


@contextmanager
def _lock_staging_directory(directory: Path) -> Iterator[Path]:
    staging = directory.with_name(f".{directory.name}.staylake-partial")
    staging.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(staging / "lock").acquire(blocking=False)
    except Timeout:
        raise StaylakeError(f"another command is writing {directory}; wait for it to end") from None
    try:
        with lock:
            _recover_staging(staging, directory)
            try:
                yield staging
            finally:
                _recover_staging(staging, directory)
                # Windows cannot delete an open file; there, releasing the lock deletes it.
                with suppress(PermissionError):
                    (staging / "lock").unlink()
    finally:
        with suppress(OSError):
            staging.rmdir()


def _recover_staging(staging: Path, directory: Path) -> None:
    """Empties `staging` after this run or a killed one."""
    if (staging / "old").exists() and (staging / "new").exists():
        # The run stopped between the two renames.
        atomic_io.rename(staging / "old", directory)
    for path in (staging / "old", staging / "new"):
        if path.exists():
            shutil.rmtree(path)


def _list_user_files(directory: Path, kind: str) -> list[str]:
    """Returns the files that users added. Raises for a foreign directory or an edited file."""
    if not directory.exists() or not any(directory.iterdir()):
        return []
    manifest = _read_manifest(directory)
    if manifest.get("about", {}).get("kind") != kind:
        raise StaylakeError(
            f"{directory} is not empty, and is not a staylake {kind}; nothing was changed. "
            f"Give a new directory, such as {directory / kind}"
        )
    digests = manifest["files"]
    for name, digest in digests.items():
        if _hash_file(directory / name) not in (digest, None):
            raise StaylakeError(
                f"{directory / name} was edited since staylake wrote it; nothing was changed. "
                "Rename or delete it, or give another directory."
            )
    return [
        name for name in _list_entries(directory) if name not in digests and name != _MANIFEST_NAME
    ]


def _link_user_file(source: Path, destination: Path) -> None:
    if source.is_dir() and not source.is_symlink():
        destination.mkdir(parents=True, exist_ok=True)
    elif destination.exists():
        raise StaylakeError(
            f"{source} would be overwritten, and staylake did not write it; nothing was changed"
        )
    else:
        destination.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(source, destination, follow_symlinks=False)
        except OSError, NotImplementedError:
            # Windows lacks follow_symlinks, and some file systems lack hard links.
            shutil.copy2(source, destination, follow_symlinks=False)


def _list_entries(directory: Path) -> Iterator[str]:
    """Yields the relative POSIX paths of files, symbolic links and empty directories."""
    for path in sorted(directory.iterdir()):
        if path.is_dir() and not path.is_symlink() and any(path.iterdir()):
            yield from (f"{path.name}/{name}" for name in _list_entries(path))
        else:
            yield path.name


def _read_manifest(directory: Path) -> dict[str, Any]:
    try:
        return dict(atomic_io.read_json(directory / _MANIFEST_NAME))
    except FileNotFoundError, ValueError:
        return {}


def _hash_file(path: Path) -> str | None:
    if not path.exists():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
