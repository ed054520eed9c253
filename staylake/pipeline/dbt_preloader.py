"""Imports dbt, which takes seconds, while the main thread waits for files."""

import importlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

_DBT_MODULES = ("staylake.pipeline.dbt_runner", "dbt.task.build", "dbt.adapters.duckdb")


@contextmanager
def create_dbt_preloader() -> Iterator[Callable[[], object]]:
    """Yields a function that starts the import in a background thread.

    The block's exit waits for the thread. If an import fails, the build repeats and reports it.
    """
    with ThreadPoolExecutor(1) as executor:
        yield cache(lambda: [executor.submit(importlib.import_module, m) for m in _DBT_MODULES])
