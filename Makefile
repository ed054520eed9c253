# docs/install.md says why this is not the newest Python.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
	--constraints requirements.lock

.PHONY: setup setup-spark setup-metricflow demo run test lint docs checksum bench expectations lock

setup: .venv/.installed

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("staylake needs Python 3.14 or newer: make PYTHON=python3.14")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock uv

.venv/.installed: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q staylake ingestion
	$(BIN)/python -m staylake.pipeline.warm_cache
	@touch $@

# One stamp for each extra in pyproject.toml, such as .venv/.extra-test.
.venv/.extra-%: .venv/.installed
	$(INSTALL) --editable '.[$*]'
	@touch $@

# MetricFlow's own launcher asks the package index for a newer version on every run.
setup-metricflow: .venv/.extra-metricflow
	@printf '#!/bin/sh\nexec "$$(dirname "$$0")/python" -m staylake.serving.metricflow "$$@"\n' > $(BIN)/mf

setup-spark: .venv/.extra-spark
	$(BIN)/python -m staylake.engines.spark.jars

demo: setup
	@$(BIN)/staylake demo

# make run [CITY="paris rome"] [DATE="2023-03-13 2023-04-09"] [FROM=directory]
run: setup
	@$(BIN)/staylake run $(CITY) $(addprefix --date ,$(DATE)) $(if $(FROM),--from "$$FROM")

test: .venv/.extra-test
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/sqlfluff lint models tests/dbt

docs: setup
	@$(BIN)/staylake docs

# Records that this exact dbt project passed its unit tests, so that `staylake build` skips them.
checksum: setup
	STAYLAKE_HOME=target/empty-lake STAYLAKE_STORAGE= $(BIN)/dbt build
	$(BIN)/python -m staylake.core.project

# make bench [ARGS="--size city --only listings study"]
bench: .venv/.extra-bench
	$(BIN)/python -m bench $(ARGS)

# Needs the dbt hub. From then on, every build runs the suites in expectations/.
expectations: setup
	@$(BIN)/staylake expectations

lock: | $(BIN)/uv
	echo uv | $(BIN)/uv pip compile --quiet --universal --python-version 3.14 --upgrade --all-extras \
		--no-header --no-annotate --output-file requirements.lock pyproject.toml -
