PYTHON ?= python3
BIN := .venv/bin
# Django 6 needs Python 3.12 or later.
NEWEST_PYTHON ?= $(PYTHON)
ON_POSTGRESQL := tests/server tests/sheets tests/moves \
	$(patsubst %,tests/tablekit/test_%.py,access archives big_archives concurrency convergence costs lost_or_exposed \
		open_hosting secrecy guards)

.PHONY: run test test-slow test-server test-engines test-newest wheels bench lint format screenshot

run: .venv/.run
	$(BIN)/tablekit serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -m 'not slow' $(ARGS)

test-slow: .venv/.dev
	$(BIN)/pytest -m slow $(ARGS)

test-server: .venv/.dev
	$(BIN)/python -m tests.server.postgresql $(BIN)/pytest $(or $(ARGS),$(ON_POSTGRESQL))

test-engines: .venv/.dev
	xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' $(BIN)/pytest --numprocesses=0 tests/engines $(ARGS)

test-newest: .venv-newest/.dev
	.venv-newest/bin/pytest -m 'not slow' --ignore tests/browser $(ARGS)

wheels: .venv/.dev
	$(BIN)/python -m tests.wheels

bench: .venv/.dev
	@$(BIN)/python -m tests.bench $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

format: .venv/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

screenshot: .venv/.dev
	$(BIN)/python -m docs.screenshot

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev,server]'
	touch $@ .venv/.run

.venv-newest/.dev: pyproject.toml constraints.txt
	$(NEWEST_PYTHON) -m venv --clear .venv-newest
	grep -v '^Django==' constraints.txt > .venv-newest/constraints.txt
	.venv-newest/bin/pip install --quiet --disable-pip-version-check -c .venv-newest/constraints.txt 'django>=6' -e '.[dev,server]'
	touch $@
