window_checking_sources = files(
  'check-sheet.c',
  'marks-sheet.c',
  'print-lines.c',
  'step-table.c',
  'worksheet-sheet.c',
)
window_checking_needs = [window_widgets]
window_checking = declare_dependency(
  link_with: static_library('window-checking', window_checking_sources, c_args: strict_warnings, dependencies: window_checking_needs),
  dependencies: window_checking_needs,
)
