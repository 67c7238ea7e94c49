window_lab_sources = files(
  'check-page.c',
  'experiment-page.c',
  'heuristic-choice.c',
  'search-row.c',
)
window_lab_needs = [window_widgets]
window_lab = declare_dependency(
  link_with: static_library('window-lab', window_lab_sources, c_args: strict_warnings, dependencies: window_lab_needs),
  dependencies: window_lab_needs,
)
