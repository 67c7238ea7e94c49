window_help_sources = files(
  'manual.c',
)
window_help_needs = [window_widgets]
window_help = declare_dependency(
  link_with: static_library('window-help', window_help_sources, c_args: strict_warnings, dependencies: window_help_needs),
  dependencies: window_help_needs,
)
