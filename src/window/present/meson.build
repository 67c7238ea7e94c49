window_present_sources = files(
  'direction-field.c',
  'lesson-pane.c',
  'notes.c',
  'presenter.c',
  'quiz-bar.c',
)
window_present_needs = [window_picture]
window_present = declare_dependency(
  link_with: static_library('window-present', window_present_sources, c_args: strict_warnings, dependencies: window_present_needs),
  dependencies: window_present_needs,
)
