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
      - uses: actions/checkout@v6
      - name: Install a conda client
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
