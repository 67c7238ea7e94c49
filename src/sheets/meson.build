sheets_sources = files(
  'check-page.c',
  'chooser.c',
  'editor.c',
  'experiment-page.c',
  'export-sheet.c',
  'homework-sheet.c',
  'manual.c',
  'notes-sheet.c',
  'sheet.c',
  'worksheet-sheet.c',
)
sheets_needs = [panels]
sheets = declare_dependency(
  link_with: static_library('sheets', sheets_sources, c_args: strict_warnings, dependencies: sheets_needs),
  dependencies: sheets_needs,
)
