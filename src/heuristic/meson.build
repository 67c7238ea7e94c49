heuristic_sources = files(
  '../space/tiles/heuristics/distances.c',
  '../space/formula.c',
  '../space/tiles/heuristics/table.c',
  '../space/tiles/heuristics/tile-heuristic.c',
  '../space/tiles/heuristics/pattern-cache.c',
  '../space/tiles/heuristics/pattern.c',
  '../space/tiles/heuristics/pdb.c',
  '../space/pool.c',
)
heuristic_needs = [puzzle]
heuristic = declare_dependency(
  link_with: static_library('heuristic', heuristic_sources, c_args: strict_warnings, dependencies: heuristic_needs),
  dependencies: heuristic_needs,
)
