check_sources = files(
  'check.c',
  'conventions.c',
  'counts.c',
  'follow.c',
  'links.c',
  'class/marking.c',
  'order.c',
  'parting.c',
  'path-order.c',
  'roster.c',
  'slips.c',
  'solution.c',
)
check_needs = [lab]
check = declare_dependency(
  link_with: static_library('check', check_sources, c_args: strict_warnings, dependencies: check_needs),
  dependencies: check_needs,
)
