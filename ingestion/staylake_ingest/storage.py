"""A directory or object-store prefix in which each file appears atomically."""

import os
import re
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from staylake_ingest.errors import StaylakeError

_SCRATCH_PREFIX = "staylake-scratch-"
_EXTRAS = {"s3": "s3", "gs": "gcs", "gcs": "gcs", "abfs": "azure", "abfss": "azure"}


class Storage:
    """Paths are relative to the root, use `/` on every system, and are never globs."""

    def __init__(self, location: str) -> None:
        self.location = location
        scheme, separator, address = location.partition("://")
        self.is_local = not separator
        if self.is_local:
            self.root = Path(location).expanduser().absolute().as_posix()
            return
        if re.search(r"\?|:[^@]*@", address):
            raise StaylakeError(
                "the storage URL contains a password or a token, which would be logged. "
                "Give credentials in the cloud's own environment variables instead"
            )
        if scheme not in _EXTRAS:
            raise StaylakeError(f"{location} is not a directory or an s3://, gs:// or abfs:// URL")
        try:
            with self._translate_errors(ImportError):
                # Other processes write here too, so a cached listing would be stale.
                self.fs, root = _import_fsspec().url_to_fs(location, use_listings_cache=False)
        except ImportError as error:
            extra = _EXTRAS[scheme]
            raise StaylakeError(
                f'{scheme}:// needs the `{extra}` extra. Install it with: pip install ".[{extra}]"'
            ) from error
        self.root = root.rstrip("/")

    @cached_property
    def fs(self) -> Any:
        """The fsspec file system. The constructor sets it for an object store."""
        return _import_fsspec().filesystem("file")

    def list_files(self, directory: str) -> list[str]:
        top = f"{self.root}/{directory}"
        with self._translate_errors():
            paths = _walk_directory(top) if self.is_local else self.fs.find(top)
            return sorted(path.removeprefix(f"{self.root}/") for path in paths)

    def has_file(self, path: str) -> bool:
        if self.is_local:
            return Path(self.root, path).is_file()
        with self._translate_errors():
            return bool(self.fs.isfile(f"{self.root}/{path}"))

    def read_all(self, paths: list[str]) -> list[bytes]:
        if self.is_local:
            return [Path(self.root, path).read_bytes() for path in paths]
        with self._translate_errors():
            full_paths = [f"{self.root}/{path}" for path in paths]
            contents: list[bytes] = self.fs.cat_ranges(full_paths, None, None) if paths else []
            for content in contents:
                if isinstance(content, Exception):
                    raise content
            return contents

    @contextmanager
    def get_local_copy(self, path: str) -> Iterator[Path]:
        if self.is_local:
            yield Path(self.root, path)
            return
        with self.create_scratch_directory("archive") as scratch:
            with self._translate_errors(FileNotFoundError):
                self.fs.get_file(f"{self.root}/{path}", str(scratch / "copy"))
            yield scratch / "copy"

    def move_file(self, file: Path, path: str, *, is_rebuildable: bool = False) -> None:
        """Moves `file` from a scratch directory to `path`, where it survives a power failure.

        A rebuildable file may be absent after a power failure, but is never partial.
        """
        if not self.is_local:
            with self._translate_errors():
                self.fs.put_file(str(file), f"{self.root}/{path}")
            file.unlink()
            return
        destination = Path(self.root, path)
        changed_directories = [destination.parent]
        while not changed_directories[-1].exists():
            changed_directories.append(changed_directories[-1].parent)
        for directory in reversed(changed_directories[:-1]):
            directory.mkdir(exist_ok=True)
        _sync_file(file)
        file.replace(destination)
        if not is_rebuildable:
            for directory in changed_directories:
                _sync_directory(directory)

    def write(self, path: str, content: bytes, scratch: Path) -> None:
        file = scratch / uuid.uuid4().hex
        file.write_bytes(content)
        self.move_file(file, path)

    def remove(self, path: str) -> None:
        with self._translate_errors(), suppress(FileNotFoundError):
            self.fs.rm_file(f"{self.root}/{path}")

    @contextmanager
    def create_scratch_directory(self, area: str) -> Iterator[Path]:
        """A private local directory on the same disk as `area`, so that `move_file` renames."""
        from filelock import FileLock, Timeout

        parent = (
            Path(self.root, area, ".incoming") if self.is_local else Path(tempfile.gettempdir())
        )
        parent.mkdir(parents=True, exist_ok=True)
        # A directory exists only while its lock is held, unless its process was killed.
        for abandoned in filter(Path.is_dir, parent.glob(f"{_SCRATCH_PREFIX}*")):
            with suppress(Timeout, PermissionError):
                with FileLock(f"{abandoned}.lock", timeout=0):
                    pass
                _remove_scratch_directory(abandoned)
        directory = parent / f"{_SCRATCH_PREFIX}{uuid.uuid4().hex}"
        try:
            with FileLock(f"{directory}.lock"):
                # On Windows, mode 0o700 sets an owner-only ACL, which renamed files would keep.
                directory.mkdir(mode=0o777 if self.is_local else 0o700)
                yield directory
        finally:
            _remove_scratch_directory(directory)

    @contextmanager
    def _translate_errors(self, *expected: type[Exception]) -> Iterator[None]:
        """The cloud clients' exceptions have no common base class."""
        try:
            yield
        except expected:
            raise
        except Exception as error:
            if self.is_local:
                raise
            raise StaylakeError(f"cannot use {self.location}: {error}") from error


@cache
def _import_fsspec() -> Any:
    """Deferred: the import is slow, and an ingest into a local lake does not need it."""
    import logging

    import fsspec

    # Azure's client logs a traceback for an error response with no body, and then raises the error.
    logging.getLogger("azure.storage").addHandler(logging.NullHandler())
    return fsspec


def _walk_directory(top: str) -> Iterator[str]:
    """Unlike fsspec's walk, raises for an unreadable directory, which would hide snapshots."""
    with suppress(FileNotFoundError), os.scandir(top) as entries:
        for entry in entries:
            if not entry.name.startswith("."):
                path = f"{top}/{entry.name}"
                yield from _walk_directory(path) if entry.is_dir() else [path]


def _remove_scratch_directory(directory: Path) -> None:
    """Runs after the lock is released, because Windows cannot delete an open file."""
    shutil.rmtree(directory, ignore_errors=True)
    with suppress(FileNotFoundError, PermissionError):
        Path(f"{directory}.lock").unlink()


def _sync_file(path: Path) -> None:
    with path.open("r+b", buffering=0) as file:  # Windows syncs only a writable descriptor.
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # On macOS, fsync does not flush the drive's cache. Network shares refuse this call.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _sync_directory(path: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a directory; NTFS journals the rename.
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
