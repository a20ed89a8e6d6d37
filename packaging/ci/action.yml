name: Check chess puzzles
description: Proves every puzzle sound with rexsolus, and shows faults on their lines.

inputs:
  paths:
    description: Files and folders to check, one a line.
    default: puzzles
  options:
    description: More options for `rexsolus check`, such as `--unique --strict`.
    default: ""
  shard:
    description: This job's share of the puzzles, as I/N.
    default: 1/1

runs:
  using: composite
  steps:
    - name: Build rexsolus
      shell: bash
      run: |
        if ! command -v rexsolus >/dev/null; then
          "$GITHUB_ACTION_PATH/install.sh" "$RUNNER_TEMP/rexsolus"
          echo "$RUNNER_TEMP/rexsolus" >>"$GITHUB_PATH"
        fi
    # The inputs travel as variables, so that the shell never takes them for code.
    - name: Check the puzzles
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        OPTIONS: ${{ inputs.options }}
        SHARD: ${{ inputs.shard }}
      run: |
        mapfile -t paths < <(grep . <<<"$PATHS")
        read -ra options <<<"${OPTIONS//$'\n'/ }"
        rexsolus check --find-variants . --format github --shard "$SHARD" "${options[@]}" -- "${paths[@]}"
