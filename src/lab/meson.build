lab_sources = files(
  'answers.c',
  'exercise-choice.c',
  'exercises.c',
  'experiment.c',
  'graph-exercises.c',
  'grid-exercises.c',
  'heuristic-check.c',
  'heuristic-words.c',
  'optimum.c',
  'sampler.c',
  'tile-exercises.c',
  'tile-lab.c',
)
lab_needs = [lesson]
lab = declare_dependency(
  link_with: static_library('lab', lab_sources, c_args: strict_warnings, dependencies: lab_needs),
  dependencies: lab_needs,
)
