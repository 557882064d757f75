name: Drift

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: Put the runner's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      # Exit 1 is drift and 2 is "could not tell"; docs/updating.md says what to do on each.
      - name: Compare the pinned headers with the newest releases
        run: cargo xtask diff --format markdown >> "$GITHUB_STEP_SUMMARY"
