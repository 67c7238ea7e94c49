export_sources = files(
  'figure.c',
  'handout.c',
  'stills.c',
  'trace.c',
  'worksheet.c',
)
export_needs = [draw]
export = declare_dependency(
  link_with: static_library('export', export_sources, c_args: strict_warnings, dependencies: export_needs),
  dependencies: export_needs,
)
