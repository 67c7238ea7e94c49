problems = gnome.compile_resources(
  'problem-resources',
  problem_list,
  source_dir: meson.project_source_root() / 'data' / 'problems',
  c_name: 'tf_problems',
)

kind_sources = files(
  'built-in.c',
  'kinds.c',
)
kinds_needs = [tile_kind, graph_kind, grid_kind]
kinds = declare_dependency(
  link_with: static_library('kinds', kind_sources, problems, c_args: strict_warnings, dependencies: kinds_needs),
  dependencies: kinds_needs,
)
