reader_sources = files(
  '../space/tiles/read/board-list.c',
  '../space/tiles/read/boards.c',
  '../space/tiles/read/finder.c',
  '../check/read/tile-moves.c',
  '../check/read/numbers.c',
  '../space/tiles/read/reader.c',
  '../space/tiles/read/rows.c',
  '../space/tiles/read/scan.c',
  'scores.c',
  '../check/read/tile-sorter.c',
  '../space/tiles/read/tokens.c',
  '../check/read/tile-work.c',
)
reader_needs = [puzzle]
reader = declare_dependency(
  link_with: static_library('reader', reader_sources, c_args: strict_warnings, dependencies: reader_needs),
  dependencies: reader_needs,
)
