PYTHON ?= python3
BIN := .venv/bin
# Any Chromium will do; without one, Playwright fetches its own.
BROWSER := $(or $(CHROMIUM),$(shell command -v chromium))

.PHONY: lab handouts test check js

lab: .venv/has-lab
	$(BIN)/jupyter lab notebooks/01-tour.ipynb $(LAB_OPTIONS)

handouts:
	$(PYTHON) tools/handouts.py

test: .venv/has-test
	$(if $(BROWSER),,$(BIN)/playwright install chromium)
	$(BIN)/pytest -n 2 --dist loadgroup

check: .venv/has-test js/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/deptry swarmwidgets
	$(BIN)/lint-imports --no-logo
	cd js && npm run check

js: js/node_modules
	cd js && npm run build

.venv/has-%: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --compile-bytecode --editable ".[$*]"
	touch $@

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

js/node_modules: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	touch $@
