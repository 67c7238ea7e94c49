session_sources = files(
  'document.c',
  'fresh-problem.c',
  'job.c',
  'lane.c',
  'lesson-runner.c',
  'look.c',
  'model.c',
  'player.c',
  'pointing.c',
  'properties.c',
  'question-look.c',
  'quiz.c',
  'scenes.c',
  'session.c',
  'setup.c',
  'tile-game.c',
  'title.c',
  'writing.c',
)
session_needs = [export]
session = declare_dependency(
  link_with: static_library('session', session_sources, c_args: strict_warnings, dependencies: session_needs),
  dependencies: session_needs,
)
