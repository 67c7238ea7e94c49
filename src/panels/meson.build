panels_sources = files(
  'board-view.c',
  'code-view.c',
  'job-bar.c',
  'lane-header.c',
  'narrator.c',
  'node-panel.c',
  'node-table.c',
  'notes.c',
  'notice.c',
  'option-field.c',
  'option-list.c',
  'panel.c',
  'picture-switch.c',
  'picture.c',
  'quiz-bar.c',
  'stage.c',
  'summary.c',
  'table-view.c',
  'timeline-view.c',
  'transport.c',
  'widgets.c',
  'workspace.c',
)
panels_needs = [session, gtk, adwaita]
panels = declare_dependency(
  link_with: static_library('panels', panels_sources, c_args: strict_warnings, dependencies: panels_needs),
  dependencies: panels_needs,
)
