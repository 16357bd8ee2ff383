PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab status update test outputs lint bench site

lab: .venv/made-for-lab
	$(BIN)/cosim

status update: .venv/made-for-lab
	@$(BIN)/cosim $@

# `make test LESSON=05` checks one lesson.
# One thread each, since the workers already fill the cores.
test: .venv/made-for-test
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --nbval \
		--numprocesses=auto --maxprocesses=4 $(if $(LESSON),--lesson=$(LESSON)) $(PYTEST_OPTIONS)

outputs: .venv/made-for-test
	$(BIN)/python -m tools.refresh_outputs $(if $(LESSON),notebooks/$(LESSON)_*.ipynb)
	$(BIN)/python -m tools.lesson_table

lint: .venv/made-for-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy

# `make bench ONLY=functions` rewrites one table of docs/speed.md.
bench: .venv/made-for-bench
	$(BIN)/python -m tools.bench $(ONLY)

site: .venv/made-for-site
	$(BIN)/python -m tools.site

-include teaching/teaching.mk

$(BIN)/python:
	$(PYTHON) -m venv --clear .venv

# An install holds this folder's path, so it is made again after a move.
.venv/home: always | $(BIN)/python
	@[ "$$(cat $@ 2>/dev/null)" = "$$(pwd -P)" ] || pwd -P >$@

.PHONY: always

# A newer library that has to be compiled loses to an older one that is ready built.
install := $(BIN)/python -m pip install --prefer-binary --editable

# The sentence model's runtime is not built for every Python, and most lessons do without it.
.venv/made-for-lab: pyproject.toml .venv/home
	$(install) .
	@$(install) ".[embeddings]" --only-binary=onnxruntime,tokenizers || echo \
		"The sentence model could not be installed. The lessons that do not use it will run:" \
		"see 'The sentence model will not install' in help.md."
	touch $@

extras-test := embeddings,test
extras-site := embeddings,site
extras-bench := embeddings,test,bench

.venv/made-for-%: pyproject.toml .venv/home
	$(install) ".[$(extras-$*)]"
	touch $@
