"""Caches what dbt derives from a project alone, in the user's cache directory."""

import hashlib
import json
import os
import pickle
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from staylake.core import user_cache
from staylake.core.paths import PROJECT_DIR
from staylake.core.project import compute_checksum, list_projects


class DbtCache:
    def __init__(self, project_directory: Path, engine: str, settings: object) -> None:
        """`settings` holds dbt's other inputs, apart from environment variables."""
        self._directories = list_projects(project_directory)
        packages = ("dbt-core", "dbt-adapters", "dbt-common", f"dbt-{engine}")
        self._inputs = [
            settings,
            list(map(compute_checksum, self._directories)),
            list(map(version, packages)),
            (PROJECT_DIR / "profiles.yml").read_bytes(),
        ]

    def load[T](
        self, key: object, compute: Callable[[], T], list_env_vars: Callable[[T], Iterable[str]]
    ) -> T:
        """The stored value, unless an input or a variable that `list_env_vars` names differs."""
        inputs = json.dumps([self._inputs, key], sort_keys=True, default=str)
        name = f"{hashlib.sha256(inputs.encode()).hexdigest()}.pickle"
        path = user_cache.get_path("dbt", name)
        value: T
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            environment, value = pickle.loads(path.read_bytes())
            if environment == _read_environment(environment):
                path.touch()
                return value
        value = compute()
        environment = _read_environment([*list_env_vars(value), *self._list_project_env_vars()])
        user_cache.write_entry(path, pickle.dumps((environment, value)))
        return value

    def _list_project_env_vars(self) -> list[str]:
        """dbt does not list the variables that a dbt_project.yml reads."""
        texts = [(each / "dbt_project.yml").read_text("utf-8") for each in self._directories]
        return re.findall(r"env_var\W+(\w+)", "\n".join(texts))


def _read_environment(names: Iterable[str]) -> dict[str, str | None]:
    return {name: os.environ.get(name) for name in names}
