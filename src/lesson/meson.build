lessons = gnome.compile_resources(
  'lesson-resources',
  lesson_list,
  source_dir: meson.project_source_root() / 'data' / 'lessons',
  c_name: 'tf_lessons',
)

lesson_sources = files(
  'course.c',
  'directed-nodes.c',
  'directions.c',
  'entries.c',
  'lesson-reader.c',
  'lesson-writer.c',
  'lesson.c',
  'script.c',
  'staging.c',
)
lesson_needs = [explain]
lesson = declare_dependency(
  link_with: static_library('lesson', lesson_sources, lessons, c_args: strict_warnings, dependencies: lesson_needs),
  dependencies: lesson_needs,
)
