heuristic_sources = files(
  'distances.c',
  'formula.c',
  'heuristic-table.c',
  'heuristic.c',
  'pattern-cache.c',
  'pattern.c',
  'pdb.c',
  'pool.c',
)
heuristic_needs = [puzzle]
heuristic = declare_dependency(
  link_with: static_library('heuristic', heuristic_sources, c_args: strict_warnings, dependencies: heuristic_needs),
  dependencies: heuristic_needs,
)
