search_sources = files(
  'algorithms.c',
  'path/depth-first.c',
  'path/replayed-tree.c',
  'open/changes.c',
  'graph-family.c',
  'graph-guide.c',
  'open/open-ranking.c',
  'open/loop.c',
  'open/open-view.c',
  'open/history.c',
  'open/open-list.c',
  'options.c',
  'path/path-search.c',
  'path/path-view.c',
  'ranking.c',
  'recursive-best-first.c',
  'search.c',
  'spec.c',
  'view.c',
  'path/walk.c',
)
search_needs = [heuristic, store]
search = declare_dependency(
  link_with: static_library('search', search_sources, c_args: strict_warnings + ['-DTF_IN_SEARCH'], dependencies: search_needs),
  dependencies: search_needs,
)
