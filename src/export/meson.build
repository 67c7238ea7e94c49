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
  'exam.c',
  'exercise-set.c',
  'figure.c',
  'frames.c',
  'handout.c',
  'html.c',
  'image-store.c',
  'lab-charts.c',
  'page-nodes.c',
  'page-pictures.c',
  'pictures.c',
  'site.c',
  'syllabus.c',
  'tile-worksheet.c',
  'trace.c',
  'view-set.c',
  'web-page.c',
  'worksheet-pages.c',
  'worksheet-room.c',
  'worksheet-text.c',
  'worksheet.c',
)
export_needs = [draw]
export = declare_dependency(
  link_with: static_library('export', export_sources, page, c_args: strict_warnings, dependencies: export_needs),
  dependencies: export_needs,
)
