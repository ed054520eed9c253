"""The chart library that each site includes."""

from contextlib import suppress
from importlib.metadata import version

from staylake.core import user_cache


def get_vega_file_name() -> str:
    return f"vega-{version('vl-convert-python')}.js"


def load_vega_bundle() -> bytes:
    """Bundling takes two seconds, so the result is cached."""
    path = user_cache.get_path("vega", get_vega_file_name())
    with suppress(OSError):
        return path.read_bytes()
    import vl_convert

    # The type stub omits the default of `snippet`.
    bundle = vl_convert.javascript_bundle().encode()  # type: ignore[call-arg]
    user_cache.write_entry(path, bundle)
    return bundle
