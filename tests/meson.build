support = declare_dependency(
  link_with: static_library('support', 'support/support.c', include_directories: '.', dependencies: [arguments, check]),
  include_directories: '.',
  dependencies: [arguments, check],
)

test_environment = {
  'CLI': cli.full_path(),
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'MALLOC_PERTURB_': '0',
  'TILEFRONT_LOCALEDIR': meson.project_build_root() / 'po',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
# LeakSanitizer needs the slow unwinder to see through GLib to a suppressed function.
deep_stacks = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=8'}

tests = [
  'base/test-csv',
  'base/test-file',
  'base/test-system',
  'base/test-table',
  'check/test-work',
  'cli/test-export',
  'cli/test-lab',
  'cli/test-solve',
  'draw/test-pictures',
  'draw/test-slides',
  'explain/test-explaining',
  'heuristic/test-heuristic',
  'lesson/test-lessons',
  'reader/test-files',
  'reader/test-reader',
  'search/test-properties',
  'session/test-player',
]
wrappers = {
  'draw/test-slides': '-Wl,--wrap=cairo_show_glyphs,--wrap=cairo_show_text,--wrap=pango_cairo_show_layout',
  'search/test-properties': '-Wl,--wrap=tf_formula_evaluate',
  'session/test-player': '-Wl,--wrap=g_get_monotonic_time',
}
foreach name : tests
  program = executable(
    name.underscorify(),
    name + '.c',
    dependencies: [support, session],
    link_args: wrappers.get(name, []),
  )
  test(name, program, env: test_environment + deep_stacks, depends: [cli, translations], protocol: 'tap', timeout: 300)
endforeach

window_support = declare_dependency(
  link_with: static_library('window-support', 'support/window.c', dependencies: [support, app]),
  dependencies: [support, app],
)
headless = find_program('../build-aux/headless')
window_tests = [
  'app/test-monkey',
  'app/test-settings',
  'app/test-window',
]
foreach name : window_tests
  program = executable(name.underscorify(), name + '.c', dependencies: window_support)
  test(name, headless, args: program, env: test_environment, protocol: 'tap', timeout: 900, priority: 1)
endforeach

window_benchmark = executable(
  'bench-window',
  'bench/window.c',
  c_args: '-DCLI="@0@"'.format(cli.full_path()),
  dependencies: window_support,
)
benchmark('window', headless, args: window_benchmark, depends: cli, env: {'MALLOC_PERTURB_': '0'}, timeout: 600)

# Without libFuzzer they are only compiled, which keeps them in the linter's sight.
fuzzers = [
  'board',
  'formula',
  'lesson',
  'table',
  'work',
]
foreach name : fuzzers
  target = static_library('fuzz-' + name, f'fuzz/@name@.c', dependencies: [arguments, check])
  if get_option('fuzzers')
    executable('fuzz-' + name, link_whole: target, link_args: '-fsanitize=fuzzer', dependencies: [arguments, check])
  endif
endforeach
