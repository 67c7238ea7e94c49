window_picture_sources = files(
  'picture.c',
)
window_picture_needs = [window_editors]
window_picture = declare_dependency(
  link_with: static_library('window-picture', window_picture_sources, c_args: strict_warnings, dependencies: window_picture_needs),
  dependencies: window_picture_needs,
)
