# After `make lint`: .venv/bin/pre-commit install. The hooks use the locked tools in .venv.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: .venv/bin/ruff check --fix, language: system, types: [python]}
      - {id: format, name: ruff format, entry: .venv/bin/ruff format, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: .venv/bin/mypy, language: system, types: [python], pass_filenames: false}
      - id: sqlfluff
        name: sqlfluff
        entry: .venv/bin/sqlfluff lint
        language: system
        files: ^(models|tests/dbt)/.*\.sql$
        require_serial: true
