puzzle_sources = files(
  '../space/tiles/board.c',
  '../space/tiles/goal.c',
  '../space/tiles/shuffle.c',
)
puzzle_needs = [base]
puzzle = declare_dependency(
  link_with: static_library('puzzle', puzzle_sources, c_args: strict_warnings, dependencies: puzzle_needs),
  dependencies: puzzle_needs,
)
