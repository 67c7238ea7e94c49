session_sources = files(
  'lesson-runner.c',
  'question-look.c',
  'tile-game.c',
  'job.c',
  'lane.c',
  'look.c',
  'player.c',
  'pointing.c',
  'properties.c',
  'quiz.c',
  'scenes.c',
  'session.c',
  'setup.c',
)
session_needs = [export]
session = declare_dependency(
  link_with: static_library('session', session_sources, c_args: strict_warnings, dependencies: session_needs),
  dependencies: session_needs,
)
