PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test outputs lint bench site

lab: .venv/made-for-lab
	$(BIN)/cosim

# `make test LESSON=05` checks one lesson.
one-lesson := notebooks tests/test_lessons.py tests/test_browser.py -k $(LESSON)_

# One thread each, since the workers already fill the cores.
test: .venv/made-for-test
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --nbval \
		--numprocesses=auto --maxprocesses=4 $(if $(LESSON),$(one-lesson)) $(PYTEST_OPTIONS)

outputs: .venv/made-for-test
	$(BIN)/python -m tools.refresh_outputs $(if $(LESSON),notebooks/$(LESSON)_*.ipynb)

lint: .venv/made-for-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/made-for-bench
	$(BIN)/python -m tools.bench

site: .venv/made-for-site
	$(BIN)/python -m tools.site

-include teaching/teaching.mk

$(BIN)/python:
	$(PYTHON) -m venv .venv

extras-lab := embeddings
extras-test := embeddings,test
extras-site := site
extras-bench := embeddings,test,bench

.venv/made-for-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[$(extras-$*)]"
	touch $@
