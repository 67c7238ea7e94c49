search_sources = files(
  'graph-search.c',
  'graph-view.c',
  'history.c',
  'open-list.c',
  'options.c',
  'path-search.c',
  'path-view.c',
  'ranking.c',
  'search.c',
  'spec.c',
  'view.c',
  'walk.c',
)
search_needs = [heuristic, store]
search = declare_dependency(
  link_with: static_library('search', search_sources, c_args: strict_warnings, dependencies: search_needs),
  dependencies: search_needs,
)
