sheets_sources = files(
  'check-page.c',
  'check-sheet.c',
  'editor.c',
  'experiment-page.c',
  'export-sheet.c',
  'manual.c',
  'marks-sheet.c',
  'notes-sheet.c',
  'worksheet-sheet.c',
)
sheets_needs = [panels]
sheets = declare_dependency(
  link_with: static_library('sheets', sheets_sources, c_args: strict_warnings, dependencies: sheets_needs),
  dependencies: sheets_needs,
)
