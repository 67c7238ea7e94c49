grid_sources = files(
  'cell-names.c',
  'edits.c',
  'estimates.c',
  'grid-kind.c',
  'grid-problem.c',
  'grid.c',
  'maze.c',
  'moves.c',
  'read/block.c',
  'read/legend.c',
  'read/read.c',
  'read/recognise.c',
  'read/remarks.c',
  'read/sheet.c',
  'scenario.c',
  'write.c',
)
grid_kind = declare_dependency(
  link_with: static_library('grid', grid_sources, c_args: strict_warnings, dependencies: space),
  dependencies: space,
)
