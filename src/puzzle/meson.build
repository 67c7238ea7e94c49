puzzle_sources = files(
  'board.c',
  'goal.c',
  'shuffle.c',
)
puzzle_needs = [base]
puzzle = declare_dependency(
  link_with: static_library('puzzle', puzzle_sources, c_args: strict_warnings, dependencies: puzzle_needs),
  dependencies: puzzle_needs,
)
