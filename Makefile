PYTHON ?= python3
BIN := .venv/bin
SET_UP := .venv/.installed node_modules/.installed

.PHONY: serve site test test-browsers lint benchmark

serve: $(SET_UP)
	$(BIN)/salvo serve

site: $(SET_UP)
	$(BIN)/salvo build --out site

test: $(SET_UP)
	$(BIN)/python -m tests.harness.chromium
	$(BIN)/pytest -n 2 --dist worksteal

test-browsers: $(SET_UP)
	$(BIN)/python -m tests.engines.install
	$(BIN)/pytest tests/engines

lint: $(SET_UP)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install eslint

benchmark: $(SET_UP)
	$(BIN)/python -m tests.harness.chromium
	$(BIN)/python -m benchmark

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
