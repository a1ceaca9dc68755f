# Each target sets up what it needs in .venv. To choose an interpreter: make PYTHON=python3.12
# ARGS goes to the program: make play ARGS="play treasure", make test ARGS="-k saves"

PYTHON ?= $(shell for python in python3 python3.11 python3.12 python3.13 python3.14 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
LOWEST := .venv/lowest
LOWEST_TESTS := tests/test_bounds.py tests/whole/test_plain.py tests/whole/test_playing.py \
	$(addprefix tests/robin_tui/server/test_,browser.py keys.py serve.py web.py) \
	tests/robin_tui/storage tests/engine/rescue/packs tests/engine/test_pettingzoo.py

.PHONY: play test check lowest clean

play: .venv/.play
	@$(BIN)/robin $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy examples
	$(BIN)/lint-imports

# Plays, serves and trains with the oldest release that pyproject.toml allows of every dependency,
# indirect ones too. It needs uv.
lowest:
	uv venv --quiet --clear --python 3.11 $(LOWEST)
	uv pip install --quiet --python $(LOWEST) --editable '.[dev]'
	uv pip install --quiet --python $(LOWEST) --editable '.[web,rl]' --resolution lowest --reinstall
	$(LOWEST)/bin/python -m pytest $(LOWEST_TESTS) $(ARGS)

clean:
	rm -rf .venv

.venv/.made:
	@test -n "$(PYTHON)" || { echo "Robin needs Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 || $(MAKE) --no-print-directory borrow-pip
	@touch $@

# Debian and Ubuntu leave ensurepip out of python3. A pip from outside can stand in for it.
.PHONY: borrow-pip
borrow-pip:
	@$(PYTHON) -m venv --without-pip .venv
	@$(PYTHON) -m pip --python $(BIN)/python install --quiet pip || { \
		echo "This Python has no pip. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }

.venv/.play: pyproject.toml .venv/.made
	@echo "Installing Robin in .venv ..."
	@$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml .venv/.made
	@echo "Installing Robin and its development tools in .venv ..."
	@$(INSTALL) '.[dev]'
	@touch $@ .venv/.play
