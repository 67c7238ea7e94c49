draw_sources = files(
  'axis.c',
  'canvas.c',
  'counter-strip.c',
  'legend.c',
  'map-picture.c',
  'map.c',
  'node-rows.c',
  'pen.c',
  'plots.c',
  'theme.c',
  'tiles.c',
  'timeline.c',
  'tree-picture.c',
  'tree.c',
)
draw_needs = [lab, pangocairo]
draw = declare_dependency(
  link_with: static_library('draw', draw_sources, c_args: strict_warnings, dependencies: draw_needs),
  dependencies: draw_needs,
)
