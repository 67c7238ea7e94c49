store_sources = files(
  'arena.c',
  'id-table.c',
)
store_needs = [base]
store = declare_dependency(
  link_with: static_library('store', store_sources, c_args: strict_warnings, dependencies: store_needs),
  dependencies: store_needs,
)
