"""Compares a release on Spark with the same release on DuckDB."""

import math

import duckdb

from lakes import read_contents


def assert_equal_databases(spark_copy, duckdb_database):
    """Every gold and metrics relation: its columns, types and descriptions, and every row."""
    actual, expected = read_contents(spark_copy), read_contents(duckdb_database)
    assert actual.keys() == expected.keys()
    differences = [
        f"{name}: {difference}"
        for name in sorted(expected)
        if (difference := find_first_difference(actual[name], expected[name]))
    ]
    assert not differences, "\n".join(differences)
    assert read_columns(spark_copy) == read_columns(duckdb_database)


def read_columns(database):
    with duckdb.connect(database, read_only=True) as connection:
        return connection.sql("""
            select schema_name, table_name, column_name, data_type, trim(comment)
            from duckdb_columns() where schema_name in ('gold', 'metrics')
            order by schema_name, table_name, column_index
        """).fetchall()


def find_first_difference(actual, expected):
    if len(actual) != len(expected):
        return f"{len(actual)} rows, expected {len(expected)}"
    pairs = zip(sorted(actual, key=get_sort_key), sorted(expected, key=get_sort_key), strict=True)
    for actual_row, expected_row in pairs:
        if actual_row != expected_row:
            cells = enumerate(zip(actual_row, expected_row, strict=True))
            if unequal := {index: pair for index, pair in cells if not is_close(*pair)}:
                return f"(actual, expected) by column index: {unequal}, in row {expected_row[:6]}"
    return None


def get_sort_key(row):
    """Keys are never floats, so nearly equal floats cannot change the order."""
    return repr([cell for cell in row if not isinstance(cell, float)])


def is_close(actual, expected):
    if isinstance(actual, float) and isinstance(expected, float):
        # Above a million, 1e-9 is only a few units in the last place of a double.
        return math.isclose(actual, expected, abs_tol=1e-9, rel_tol=1e-15)
    return actual == expected
