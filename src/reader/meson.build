reader_sources = files(
  'board-list.c',
  'boards.c',
  'finder.c',
  'moves.c',
  'numbers.c',
  'reader.c',
  'rows.c',
  'scan.c',
  'scores.c',
  'sorter.c',
  'tokens.c',
  'work.c',
)
reader_needs = [puzzle]
reader = declare_dependency(
  link_with: static_library('reader', reader_sources, c_args: strict_warnings, dependencies: reader_needs),
  dependencies: reader_needs,
)
