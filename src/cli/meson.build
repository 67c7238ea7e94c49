cli = executable(
  'tilefront-cli',
  files('batch.c', 'command.c', 'export.c', 'lab.c', 'main.c', 'meter.c', 'report.c', 'shuffle.c', 'solve.c'),
  c_args: strict_warnings,
  dependencies: draw,
  install: true,
)
