cli_sources = files(
  'batch.c',
  'check.c',
  'command.c',
  'export.c',
  'lab.c',
  'main.c',
  'meter.c',
  'report.c',
  'solve.c',
  'tile-shuffle.c',
  'worksheet.c',
)
cli = executable('tilefront-cli', cli_sources, c_args: strict_warnings, dependencies: [arguments, export], install: true)
