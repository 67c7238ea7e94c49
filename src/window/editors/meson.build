# The graph editor's model needs no display.
blackboard_sources = files('graph/blackboard.c', 'graph/faults.c')
blackboard = declare_dependency(
  link_with: static_library('blackboard', blackboard_sources, c_args: strict_warnings, dependencies: lab),
  dependencies: lab,
)

window_editors_sources = files(
  'editor.c',
  'graph/graph-area.c',
  'graph/graph-editor.c',
  'graph/graph-page.c',
  'grid/grid-editor.c',
  'grid/grid-settings.c',
  'grid/grid-tools.c',
  'slot.c',
  'tiles/board-panel.c',
  'tiles/board-view.c',
  'tiles/puzzle-sheet.c',
  'tiles/tile-editor.c',
  'tools.c',
)
window_editors_needs = [window_widgets, blackboard]
window_editors = declare_dependency(
  link_with: static_library('window-editors', window_editors_sources, c_args: strict_warnings, dependencies: window_editors_needs),
  dependencies: window_editors_needs,
)
