search_sources = files(
  'algorithms.c',
  'depth-first.c',
  'excerpt.c',
  'graph-changes.c',
  'graph-family.c',
  'graph-guide.c',
  'graph-ranking.c',
  'graph-search.c',
  'graph-view.c',
  'history.c',
  'open-list.c',
  'options.c',
  'path-search.c',
  'path-view.c',
  'ranking.c',
  'recursive-best-first.c',
  'search.c',
  'spec.c',
  'view.c',
  'walk.c',
)
search_needs = [heuristic, store]
search = declare_dependency(
  link_with: static_library('search', search_sources, c_args: strict_warnings + ['-DTF_IN_SEARCH'], dependencies: search_needs),
  dependencies: search_needs,
)
