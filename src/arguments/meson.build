arguments_sources = files(
  'arguments.c',
)
arguments_needs = [lesson]
arguments = declare_dependency(
  link_with: static_library('arguments', arguments_sources, c_args: strict_warnings, dependencies: arguments_needs),
  dependencies: arguments_needs,
)
