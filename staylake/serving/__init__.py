"""Reads published releases: queries, diffs and exports."""
