reader_sources = files(
  'reader.c',
  'rows.c',
  'scan.c',
)
reader_needs = [puzzle]
reader = declare_dependency(
  link_with: static_library('reader', reader_sources, c_args: strict_warnings, dependencies: reader_needs),
  dependencies: reader_needs,
)
