"""A user's project whose staylake package holds only the models behind the occupancy fact.

Tests of publishing need many builds and few models.
"""

import re
import shutil
from functools import cache

from staylake.core.paths import PROJECT_DIR
from staylake.core.project import list_project_files
from staylake.pipeline.scaffold import render_project_files

LEAF_MODELS = ("scope_funnel", "rejected_listings", "fct_city_snapshots")


def write_spine_project(directory):
    for name, content in render_project_files().items():
        if not name.startswith("models/"):
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_text(content)
    for path in list_spine_files(LEAF_MODELS):
        copy = directory / "dbt_packages" / "staylake" / path.relative_to(PROJECT_DIR)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


@cache
def list_spine_files(leaf_models):
    texts = {path: path.read_text() for path in list_project_files(PROJECT_DIR)}
    macros = {
        name: body
        for text in texts.values()
        for name, body in re.findall(r"macro (\w+)(\(.*?)endmacro", text, re.DOTALL)
    }

    def find_refs(text, visited):
        refs = set(re.findall(r"ref\('(\w+)'\)", text))
        for name in set(re.findall(r"(\w+)\(", text)) & macros.keys() - visited:
            visited.add(name)
            refs |= find_refs(macros[name], visited)
        return refs

    def get_node_names(path):
        if path.relative_to(PROJECT_DIR).parts[0] == "snapshots":
            return set(re.findall(r"(?:^  - name:|\{% snapshot) (\w+)", texts[path], re.MULTILINE))
        return {path.stem}

    names, previous_names = set(leaf_models), set()
    while names != previous_names:
        previous_names = set(names)
        for path, text in texts.items():
            if get_node_names(path) & names:
                names |= find_refs(text, set())

    def is_kept(path):
        parts = path.relative_to(PROJECT_DIR).parts
        if parts[0] == "tests":
            return "generic" in parts or find_refs(texts[path], set()) <= names
        is_shared = parts[0] in ("macros", "dbt_project.yml") or path.suffix == ".md"
        return is_shared or path.stem == "_sources" or get_node_names(path) & names

    return [path for path in texts if is_kept(path)]
