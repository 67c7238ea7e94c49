resources = gnome.compile_resources(
  'resources',
  resource_list,
  source_dir: meson.project_source_root(),
  c_name: 'tf_app',
  extra_args: '--manual-register',
)

app_sources = files(
  'actions.c',
  'application.c',
  'clicker.c',
  'files.c',
  'key-list.c',
  'keys.c',
  'lesson-menu.c',
  'look-actions.c',
  'preferences.c',
  'reading.c',
  'rescue.c',
  'setup-actions.c',
  'sheet-actions.c',
  'time-actions.c',
  'window.c',
)
app_needs = [window_workspace, window_lab, window_checking, window_export, window_help, arguments]
app = declare_dependency(
  link_with: static_library('app', app_sources, resources, c_args: strict_warnings, dependencies: app_needs),
  dependencies: app_needs,
)

tilefront = executable('tilefront', 'main.c', c_args: strict_warnings, dependencies: app, install: true)
