window_widgets_sources = files(
  'chooser.c',
  'input.c',
  'job-bar.c',
  'menu-column.c',
  'notice.c',
  'option-field.c',
  'panel.c',
  'patch-area.c',
  'sheet.c',
  'state-view.c',
  'table-tools.c',
  'table-view.c',
  'timeline-view.c',
  'transport.c',
  'widgets.c',
)
window_widgets_needs = [session, gtk, adwaita]
window_widgets = declare_dependency(
  link_with: static_library('window-widgets', window_widgets_sources, c_args: strict_warnings, dependencies: window_widgets_needs),
  dependencies: window_widgets_needs,
)
