suites += {'engine': files(
  'analysis.c',
  'cecp.c',
  'gui_queries.c',
  'hints.c',
  'play.c',
  'uci.c',
)}
