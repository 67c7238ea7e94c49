graphviz = [dependency('libcgraph', include_type: 'system'), dependency('libgvc', include_type: 'system')]

graph_kind_sources = files(
  'graph-kind.c',
  'graph-space.c',
  'graph.c',
  'graphviz.c',
  'layout.c',
  'read/arrows.c',
  'read/cells.c',
  'read/code.c',
  'read/definitions.c',
  'read/directions.c',
  'read/dot.c',
  'read/edge-rows.c',
  'read/estimate-rows.c',
  'read/findings-finish.c',
  'read/findings.c',
  'read/json.c',
  'read/matrix-rows.c',
  'read/names.c',
  'read/neighbour-rows.c',
  'read/objects.c',
  'read/outline.c',
  'read/reader.c',
  'read/shapes.c',
  'read/statements.c',
  'read/tokens.c',
  'read/value.c',
  'writer.c',
)
graph_kind_needs = [space, graphviz, math]
graph_kind = declare_dependency(
  link_with: static_library('graph-kind', graph_kind_sources, c_args: strict_warnings, dependencies: graph_kind_needs),
  dependencies: graph_kind_needs,
)
