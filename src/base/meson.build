base_sources = files(
  'amount.c',
  'base.c',
  'csv.c',
  'file.c',
  'language.c',
  'system.c',
  'table-formats.c',
  'table.c',
  'text.c',
)
base_needs = [sources, gio, json, math]
base = declare_dependency(
  link_with: static_library('base', base_sources, c_args: strict_warnings, dependencies: base_needs),
  dependencies: base_needs,
)
