suites += {'engine': files(
  'cecp.c',
  'play.c',
  'uci.c',
)}
