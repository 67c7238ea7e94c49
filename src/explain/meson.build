explain_sources = files(
  'tile-advice.c',
  'caption.c',
  'comparison.c',
  'counters.c',
  'narration.c',
  'predict.c',
  'pseudocode.c',
  'questions.c',
  'tile-shares.c',
  'verdict.c',
  'wording.c',
)
explain_needs = [search]
explain = declare_dependency(
  link_with: static_library('explain', explain_sources, c_args: strict_warnings, dependencies: explain_needs),
  dependencies: explain_needs,
)
