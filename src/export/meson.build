page = gnome.compile_resources(
  'page-resources',
  page_list,
  source_dir: meson.project_source_root() / 'data' / 'page',
  c_name: 'tf_page',
)

export_sources = files(
  'deck.c',
  'dot.c',
  'draft.c',
  'figure.c',
  'frames.c',
  'handout.c',
  'lab-charts.c',
  'pictures.c',
  'view-set.c',
  'trace.c',
  'web-page.c',
  'worksheet.c',
)
export_needs = [draw]
export = declare_dependency(
  link_with: static_library('export', export_sources, page, c_args: strict_warnings, dependencies: export_needs),
  dependencies: export_needs,
)
