- id: rexsolus-check
  name: check chess puzzles
  description: Proves changed puzzle files sound. Needs rexsolus on the PATH.
  entry: rexsolus check --per-file
  language: system
  # Most YAML is not puzzles, so it counts only under a folder called puzzles.
  files: '\.(fen|epd|rxp)$|(^|/)puzzles/.*\.ya?ml$'
  require_serial: true # It uses every core itself.
