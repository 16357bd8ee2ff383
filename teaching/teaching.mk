# The teacher's commands. nbgrader has an environment of its own, which keeps its menus out of a
# learner's JupyterLab.
MARKING := .venv/marking

.PHONY: mark handout assignment

# The folder's name goes through the environment, so that the shell reads none of its characters.
unexport HANDINS
mark: export COSIM_HANDINS := $(value HANDINS)
mark: $(MARKING)/made
	@$(MARKING)/bin/python -m tools.marking "$$COSIM_HANDINS"

handout: .venv/made-for-lab
	@$(BIN)/python -m tools.handout

# After a change to the key.
assignment: $(MARKING)/made
	PYTHONPATH="$$PWD" $(MARKING)/bin/python -m tools.marking.release

# Only the dependencies matter: the package itself is imported from this folder, wherever it moves.
$(MARKING)/made: pyproject.toml
	@echo "Installing nbgrader in $(MARKING). This needs the network, and a few minutes."
	$(PYTHON) -m venv $(MARKING)
	$(MARKING)/bin/python -m pip install --quiet "nbgrader>=0.9.5,<0.10" .
	$(MARKING)/bin/python -m pip uninstall --quiet --yes cosim-helpers
	touch $@
