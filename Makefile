PYTHON ?= python3
WORKERS ?= auto
BIN := .venv/bin
TOOLS := .venv/.installed node_modules/.installed
export NO_MKDOCS_2_WARNING := 1
# Container images often set this, and then each of some hundred processes compiles the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve site test sweeps test-all lint wheel-check problem pin mutants confirm clean prerequisites

serve: $(TOOLS)
	$(BIN)/sente serve $(if $(PORT),--port $(PORT))

site: $(TOOLS)
	$(BIN)/mkdocs build --strict

test: $(TOOLS)
	$(BIN)/pytest -n $(WORKERS)

sweeps: $(TOOLS)
	$(BIN)/pytest -n $(WORKERS) -m sweep

test-all: $(TOOLS)
	$(BIN)/pytest -n $(WORKERS) -m ''

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	find solutions tests -name '*.cpp' -o -name '*.h' | xargs $(BIN)/clang-format --dry-run --Werror
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings

wheel-check: $(TOOLS)
	bash .ci/check-wheel

problem: | .venv/.installed
	@$(BIN)/python -m solutions.site.scaffold "$$SLUG"
	@$(BIN)/python -m solutions.site.checks.pinning "$$SLUG"
	$(BIN)/sente bench "solutions/$$SLUG"

pin: | .venv/.installed
	@$(BIN)/python -m solutions.site.checks.pinning "$$SLUG"

mutants: | .venv/.installed
	@$(BIN)/python -m solutions.site.checks.mutation "$$SLUG"

confirm: | .venv/.installed
	$(BIN)/python -m solutions.site.checks.translations $(PAGES)

clean:
	rm -rf site .cache

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Install Python 3.11 or newer (or name it: make PYTHON=python3.11)." >&2; exit 2; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Install Python's venv module (on Debian and Ubuntu: python3-venv)." >&2; exit 2; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo "Install Node.js 20 or newer." >&2; exit 2; }
	@command -v npm >/dev/null || { echo "Install npm, which comes with Node.js." >&2; exit 2; }

.venv/.installed: requirements.txt pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

node_modules/.installed: package.json package-lock.json | prerequisites
	npm ci --ignore-scripts --loglevel=error
	touch $@
