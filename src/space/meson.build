space_sources = files(
  'distances.c',
  'docstrings.c',
  'formula.c',
  'heuristic.c',
  'numbered-heuristics.c',
  'pool.c',
  'problem.c',
  'space.c',
)
space_needs = [base]
space = declare_dependency(
  link_with: static_library('space', space_sources, c_args: strict_warnings, dependencies: space_needs),
  dependencies: space_needs,
)

subdir('tiles')
subdir('graph')
subdir('grid')
