sheets_sources = files(
  '../window/lab/check-page.c',
  '../window/checking/check-sheet.c',
  '../window/editors/tiles/puzzle-sheet.c',
  '../window/lab/experiment-page.c',
  '../window/export/export-sheet.c',
  '../window/help/manual.c',
  '../window/checking/marks-sheet.c',
  'notes-sheet.c',
  '../window/checking/worksheet-sheet.c',
)
sheets_needs = [panels]
sheets = declare_dependency(
  link_with: static_library('sheets', sheets_sources, c_args: strict_warnings, dependencies: sheets_needs),
  dependencies: sheets_needs,
)
