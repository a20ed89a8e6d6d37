# Copy this to .github/workflows/puzzles.yml, and put the owner of your copy of Rexsolus for OWNER.
name: Puzzles

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false # Every shard reports its faults.
      matrix:
        shard: [1, 2, 3, 4] # [1] is enough for a collection that checks in minutes.
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/rexsolus/packaging/ci@main
        with:
          paths: puzzles
          options: --unique
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      # The action leaves rexsolus on the PATH. This fails if a committed pack is out of date.
      - name: Compare the pack with its source
        if: matrix.shard == 1 && hashFiles('puzzles.rxp') != ''
        run: rexsolus info puzzles.rxp --source puzzles
