explain_sources = files(
  'caption.c',
  'comparison.c',
  'counters.c',
  'drop-narration.c',
  'hidden-caption.c',
  'mention.c',
  'narration.c',
  'open-narration.c',
  'paragraph.c',
  'path-narration.c',
  'path-questions.c',
  'pick-narration.c',
  'pick-questions.c',
  'predict.c',
  'pseudocode.c',
  'questions.c',
  'successor-questions.c',
  'tile-advice.c',
  'tile-mention.c',
  'tile-shares.c',
  'verdict.c',
  'wording.c',
)
explain_needs = [search]
explain = declare_dependency(
  link_with: static_library('explain', explain_sources, c_args: strict_warnings, dependencies: explain_needs),
  dependencies: explain_needs,
)
