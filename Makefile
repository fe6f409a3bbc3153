PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench stress docs

run: .venv/run-ready
	@$(BIN)/tableside

test: .venv/dev-ready
	$(BIN)/pytest -n auto

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(BIN)/python -m bench $(ONLY)

stress: .venv/dev-ready
	TABLESIDE_KILLS=1000 $(BIN)/pytest tests/saves/test_processes.py

docs: .venv/dev-ready
	$(BIN)/python -m manual

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/run-ready
