suites += {'engine': files(
  'analysis.c',
  'cecp.c',
  'gui_queries.c',
  'play.c',
  'uci.c',
)}
