lab_sources = files(
  'exercises.c',
  'experiment.c',
  'heuristic-check.c',
  'optimum.c',
  'sampler.c',
)
lab_needs = [lesson]
lab = declare_dependency(
  link_with: static_library('lab', lab_sources, c_args: strict_warnings, dependencies: lab_needs),
  dependencies: lab_needs,
)
