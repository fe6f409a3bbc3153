# Keep to GNU make 3.81, which macOS has.
BIN := .venv/bin

# macOS's own python3 is too old, and may come before a newer one on PATH.
PYTHON ?= python3 python3.15 python3.14 python3.13 python3.12 python3.11 python
IS_SUITABLE := import ensurepip, sys; assert sys.version_info >= (3, 11)
FOUND = $(shell for python in $(PYTHON); do \
	"$$python" -c '$(IS_SUITABLE)' 2>/dev/null && echo "$$python" && break; done)
NEEDED := Tableside needs Python 3.11 or later, with its venv module: install it and run make again

# A .venv is made again if its Python is too old or gone, it has no pip, or it has been moved.
IS_IN_PLACE := import os; assert os.path.realpath(b".venv") in open("$(BIN)/pip", "rb").read()
ifneq ($(shell $(BIN)/python -c '$(IS_SUITABLE); $(IS_IN_PLACE)' 2>/dev/null && echo yes),yes)
.PHONY: .venv/pyvenv.cfg
endif

.PHONY: run test lint bench balance stress docs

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

balance: .venv/dev-ready
	$(BIN)/python -m bench.balance $(ONLY)

stress: .venv/dev-ready
	TABLESIDE_KILLS=1000 $(BIN)/pytest tests/saves/test_processes.py

docs: .venv/dev-ready
	$(BIN)/python -m manual

.venv/pyvenv.cfg:
	$(if $(FOUND),,$(error $(NEEDED)))
	rm -rf .venv
	"$(FOUND)" -m venv .venv

.venv/run-ready: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev-ready: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/run-ready
