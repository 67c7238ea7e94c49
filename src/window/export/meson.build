window_export_sources = files(
  'export-sheet.c',
  'export-task.c',
  'preview.c',
)
window_export_needs = [window_widgets]
window_export = declare_dependency(
  link_with: static_library('window-export', window_export_sources, c_args: strict_warnings, dependencies: window_export_needs),
  dependencies: window_export_needs,
)
