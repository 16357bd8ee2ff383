name: CI

on:
  push:
  pull_request:
  schedule:
    # Weekly, since a course breaks when its libraries move on.
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.steps }}
    runs-on: ubuntu-latest # it comes with Chrome
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        steps: [test, site, lint workflow outputs wheel git, conda]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # one step installs from a clone of this checkout
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.steps }}

  # What a learner on another system does: install the wheel, and run her copy of each lesson.
  learner:
    name: lessons on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          path: source
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the wheel
        run: |
          python -m pip wheel --no-deps --wheel-dir dist ./source
          wheels=(dist/*.whl)
          python -m pip install --prefer-binary "${wheels[0]}[embeddings]"
      - name: Run the lessons
        run: |
          cosim --copy-only
          jupyter execute --inplace cosim-lessons/*.ipynb
          cosim status
          cosim update
