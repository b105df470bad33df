# Each target makes the virtual environment that it needs. PYTHON must be 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin
# How many tests run at once. `auto` is one for each core.
JOBS ?= auto
PYTEST := $(BIN)/pytest --numprocesses $(JOBS) --dist loadgroup

.PHONY: demo test quick lint bench fuzz tables words foundry-cli

demo: .venv/has-core
	$(BIN)/rulewright run circus-maximus javelin_attack --dice 5,5
	$(BIN)/rulewright run circus-maximus javelin_attack --with circus-maximus-blunt-javelins --dice 5,5,3
	$(BIN)/rulewright diff circus-maximus circus-maximus-blunt-javelins javelin_attack

test: .venv/has-test
	$(PYTEST) $(ARGS)

quick: .venv/has-test
	$(PYTEST) -m "not slow" $(ARGS)

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict engine
	$(BIN)/lint-imports

# Foundry's own packer, which one test runs on our export. It needs node and npm.
foundry-cli:
	mkdir -p build/foundry-cli
	npm install --prefix build/foundry-cli --no-save --no-package-lock --no-audit --no-fund --ignore-scripts @foundryvtt/foundryvtt-cli@3.0.3

# After a change to grammar.lark.
tables: .venv/has-core
	$(BIN)/python -m rulewright.language.table_builder

bench: .venv/has-bench
	$(BIN)/python benchmarks/run.py $(ARGS)
	$(BIN)/python benchmarks/odds_questions.py
	$(BIN)/python benchmarks/saved_games.py

# Ten minutes each.
fuzz: .venv/has-fuzz
	$(BIN)/python fuzz/expressions.py
	$(BIN)/python fuzz/rulesets.py
	$(BIN)/python fuzz/importers.py -max_len=1500

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

# Brings the catalogues up to date with the source, and compiles them. Run it again after translating.
LOCALE := engine/rulewright/present/locale
words: .venv/has-test
	mkdir -p build
	$(BIN)/pybabel -q extract --no-default-keywords -k gettext -k ngettext:1,2 -k pgettext:1c,2 -k gettext_noop --no-location --sort-output -o build/words.pot engine
	$(BIN)/pybabel -q update -D rulewright -i build/words.pot -d $(LOCALE) --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	$(BIN)/pybabel compile -D rulewright -d $(LOCALE) --statistics
