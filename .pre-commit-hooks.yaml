- id: rexsolus-check
  name: check chess puzzles
  description: Proves changed puzzle files sound. Needs rexsolus on the PATH.
  entry: rexsolus check --per-file --find-variants .
  language: system
  # Most YAML, JSON, CSV and PGN is not puzzles, so it counts only under a folder called puzzles.
  # There, as in 'rexsolus check puzzles', hidden files and folders are passed over.
  files: '(?i)\.(fen|epd|rxp)$|(^|/)puzzles/([^./][^/]*/)*[^./][^/]*\.(ya?ml|json|csv|pgn|olv)$'
  require_serial: true # It uses every core itself.
