name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Put the runner's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: .ci/run
