"""Prints tables to the terminal."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from numbers import Number

from staylake.core.tables import MEASURED_ROW_COUNT, Row, format_row, format_table, measure_columns


def print_table(header: Sequence[str], rows: Iterable[Row], *, fit_terminal: bool = False) -> int:
    """Streams `rows` with numbers right-aligned, and returns the row count.

    With `fit_terminal`, a table that is wider than the terminal is printed one field per line.
    """
    remaining_rows = iter(rows)
    first_rows = list(islice(remaining_rows, MEASURED_ROW_COUNT))
    all_rows = chain(first_rows, remaining_rows)
    if fit_terminal and first_rows and sys.stdout.isatty():
        widths = measure_columns([header, *first_rows])
        if sum(widths) + 2 * (len(widths) - 1) > shutil.get_terminal_size().columns:
            return _print_records(header, all_rows)
    is_numeric = [all(_is_number(row[index]) for row in first_rows) for index in range(len(header))]
    print()
    line_count = 0
    for line in format_table(header, all_rows, is_numeric):
        print(line)
        line_count += 1
    return line_count - 2


def _print_records(header: Sequence[str], rows: Iterable[Row]) -> int:
    widths = [*measure_columns([[name] for name in header]), 0]
    row_count = 0
    for row in rows:
        print()
        for field in zip(header, row, strict=True):
            print(format_row(field, widths, [False, False]))
        row_count += 1
    return row_count


def _is_number(cell: object) -> bool:
    return cell is None or isinstance(cell, Number) or str(cell).endswith("%")
