PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Nothing here may ask the instance metadata address for credentials.
EMULATED := AWS_EC2_METADATA_DISABLED=true

.PHONY: run serve vectors demo quick test test-slow test-all lint format openapi package deploy deploy-local restore bench arena pins

# The check comes first, since after a server that failed to start make would wait for the whole download.
run: .venv/run.installed  ## Serve on http://127.0.0.1:8000. More flags: ARGS="--port 9000"
	@test "$(VECTORS)" = no || $(BIN)/naisho serve --check $(ARGS)
	@$(MAKE) --no-print-directory -j 2 serve vectors

serve: .venv/run.installed
	@$(BIN)/naisho serve $(ARGS)

# A failure here stops nothing: computers play without word vectors too.
# Where a package that only the English table needs has no wheel, the Japanese one is still built.
vectors: .venv/run.installed  ## Build the computers' word vectors, unless they are there or VECTORS=no
	@test "$(VECTORS)" = no || $(BIN)/naisho build-vectors --check || { \
	  echo "Word vectors: installing the builder (60 MB). To skip them, stop and add VECTORS=no to this command" >&2; \
	  $(PIP_INSTALL) -r requirements/vectors.txt || $(PIP_INSTALL) -c requirements/vectors.txt -e '.[vectors-ja]' && \
	  $(BIN)/naisho build-vectors; } || echo "Word vectors: going on without them. \`make vectors\` tries again" >&2

demo: .venv/run.installed  ## Let computers play a match, and serve its replay
	@$(BIN)/python examples/demo.py $(ARGS)

# Three workers on two cores, since the browser tests spend much of their time waiting.
# Left to itself, xdist would keep the files of few, long tests for the end.
PYTEST := $(EMULATED) $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder
# The tests that start servers, programs or browsers, and the laws. `quick` leaves them out unread, as they import much.
BEYOND_MEMORY := $(addprefix tests/,chat examples infra laws local openapi storage web) $(wildcard tests/test_*.py)

quick: .venv/dev.installed  ## The tests that run in memory, for the inner loop
	$(PYTEST) -n 2 -m "not slow" $(addprefix --ignore=,$(BEYOND_MEMORY)) $(ARGS)

test: lint  ## Lint, and every test that is not slow
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/dev.installed node_modules/.installed  ## What `make test` leaves out
	$(PYTEST) -m slow $(ARGS)

test-all: lint  ## Every check
	$(PYTEST) $(ARGS)

lint: .venv/dev.installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev.installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

openapi: .venv/dev.installed  ## Rewrite openapi.yaml and docs/events.md from the routes and models
	$(BIN)/python -m tools.openapi openapi.yaml
	$(BIN)/python -m tools.events_page docs/events.md

BUILD := build
package: .venv/run.installed vectors  ## Write build/deployment.zip and build/template.json
	$(BIN)/python -m infra.package --out "$(BUILD)"

deploy: package .venv/deploy.installed  ## Ship the package through CloudFormation. See docs/deploying.md
	$(BIN)/python -m infra.deploy --package "$(BUILD)" $(ARGS)

deploy-local: package .venv/emulator.installed  ## Play on the whole stack, in an emulator of AWS. It needs no account
	exec $(BIN)/python -m infra.deploy_local --package "$(BUILD)" $(ARGS)

restore: .venv/run.installed .venv/deploy.installed  ## Copy lost commits back from a restored table. See docs/operating.md
	$(BIN)/python -m infra.restore $(ARGS)

bench: .venv/dev.installed .venv/bench.installed node_modules/.installed package  ## Measure against floors and peers
	cd benchmarks && npm ci --no-audit --no-fund --silent
	$(EMULATED) $(BIN)/python -m benchmarks $(ARGS)

arena: .venv/run.installed  ## Measure how well the computers play. See docs/computers.md
	$(BIN)/python -m arena $(ARGS)

PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:  ## Pin anew after a change to the dependencies in pyproject.toml. Needs uv
	$(PIN) pyproject.toml --group dev -o requirements/dev.txt
	$(PIN) -c requirements/dev.txt pyproject.toml -o requirements/run.txt
	$(PIN) -c requirements/dev.txt pyproject.toml --extra vectors -o requirements/vectors.txt
	$(PIN) -c requirements/dev.txt --group bench -o requirements/bench.txt
	$(PIN) -c requirements/dev.txt --group lambda -o requirements.txt
	$(PIN) -c requirements/dev.txt --group deploy -o requirements/deploy.txt
	$(PIN) --group emulator -o requirements/emulator.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "naisho needs Python 3.11 or newer: make PYTHON=python3.13 ...")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt | $(BIN)/python
	$(PIP_INSTALL) -r $<
	$(PIP_INSTALL) --no-deps -e .
	@touch $@

# The emulator runs the package's functions on its own Python, which must therefore be the one that packages.
.venv/emulator.installed: requirements/emulator.txt | $(BIN)/python
	$(BIN)/python -m venv --clear --without-pip .venv/emulator
	$(BIN)/python -m pip --python .venv/emulator install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@

# Without Node the tests that need it skip, and say so.
node_modules/.installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --no-audit --no-fund --silent && touch $@; fi
