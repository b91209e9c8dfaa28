PYTHON ?= python3
# More than a small machine has cores, since browser tests spend much of their time waiting.
WORKERS ?= 3
BIN := .venv/bin
TOOLS := .venv/.installed node_modules/.installed
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint wheel-check confirm clean prerequisites

serve: $(TOOLS)
	$(BIN)/sente serve $(if $(PORT),--port $(PORT))

site: $(TOOLS)
	$(BIN)/mkdocs build --strict

test: $(TOOLS)
	$(BIN)/pytest -n $(WORKERS) --dist worksteal

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings

wheel-check: $(TOOLS)
	bash .ci/check-wheel

confirm: | .venv/.installed
	$(BIN)/python -m solutions.site.translations $(PAGES)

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
