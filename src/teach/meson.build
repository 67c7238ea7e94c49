lessons = gnome.compile_resources(
  'lesson-resources',
  lesson_list,
  source_dir: meson.project_source_root() / 'data' / 'lessons',
  c_name: 'tf_lessons',
)

teach_sources = files(
  'advice.c',
  'arguments.c',
  'comparison.c',
  'counters.c',
  'exercises.c',
  'experiment.c',
  'heuristic-check.c',
  'homework-count.c',
  'homework.c',
  'lesson-format.c',
  'lesson.c',
  'narration.c',
  'optimum.c',
  'predict.c',
  'pseudocode.c',
  'sampler.c',
  'shares.c',
  'trace.c',
  'verdict.c',
  'wording.c',
)
teach_needs = [search]
teach = declare_dependency(
  link_with: static_library('teach', teach_sources, lessons, c_args: strict_warnings, dependencies: teach_needs),
  dependencies: teach_needs,
)
