window_workspace_sources = files(
  'code-view.c',
  'comparison-bar.c',
  'count-list.c',
  'lane-header.c',
  'live-counters.c',
  'narrator.c',
  'node-jumps.c',
  'node-table.c',
  'open-strip.c',
  'option-list.c',
  'problem-menu.c',
  'search-menus.c',
  'stage.c',
  'stray-pick.c',
  'view-menu.c',
  'workspace.c',
)
window_workspace_needs = [window_present]
window_workspace = declare_dependency(
  link_with: static_library('window-workspace', window_workspace_sources, c_args: strict_warnings, dependencies: window_workspace_needs),
  dependencies: window_workspace_needs,
)
