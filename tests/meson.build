support = declare_dependency(
  link_with: static_library('support', 'support/support.c', include_directories: '.', dependencies: teach),
  include_directories: '.',
  dependencies: teach,
)

test_environment = environment({
  'CLI': cli.full_path(),
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'MALLOC_PERTURB_': '0',
  'TILEFRONT_LOCALEDIR': meson.project_build_root() / 'po',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

foreach name : [
  'base/test-table',
  'puzzle/test-reader',
  'puzzle/test-heuristic',
  'search/test-properties',
  'cli/test-solve',
]
  program = executable(name.underscorify(), name + '.c', dependencies: support)
  test(name, program, env: test_environment, depends: cli, protocol: 'tap', timeout: 300)
endforeach
