suites += {'engine': files(
  'cecp.c',
  'gui_queries.c',
  'play.c',
  'uci.c',
)}
