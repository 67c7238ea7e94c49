# support/leak-watch.c says why.
runner_wrappers = []
foreach name : ['add_data_func', 'add_data_func_full', 'add_func', 'add_vtable', 'run']
  runner_wrappers += '-Wl,--wrap=g_test_' + name
endforeach

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/leak-watch.c',
    'support/random-problems.c',
    'support/student.c',
    'support/support.c',
    include_directories: '.',
    dependencies: [arguments, check],
  ),
  link_args: runner_wrappers,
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

# Each folder lists its own tests, and the functions that the linker is to wrap for them.
tests = []
window_tests = []
window_scripts = []
wrappers = {}
subdir('app')
subdir('base')
subdir('check')
subdir('cli')
subdir('draw')
subdir('explain')
subdir('graph')
subdir('grid')
subdir('heuristic')
subdir('lesson')
subdir('reader')
subdir('search')
subdir('session')

foreach name : tests
  program = executable(
    name.underscorify(),
    name + '.c',
    dependencies: [support, session],
    link_args: wrappers.get(name, []),
  )
  test(name, program, env: test_environment, depends: [cli, translations], protocol: 'tap', timeout: 300)
endforeach

window_support = declare_dependency(
  link_with: static_library('window-support', 'support/screen.c', 'support/window.c', dependencies: [support, app]),
  dependencies: [support, app],
)
headless = find_program('../build-aux/headless')
foreach name : window_tests
  program = executable(name.underscorify(), name + '.c', dependencies: window_support)
  test(name, headless, args: program, env: test_environment, protocol: 'tap', timeout: 900, priority: 1)
endforeach

script_player = executable('app_test_scripts', 'app/test-scripts.c', dependencies: window_support)
foreach name : window_scripts
  test(
    'app/scripts/' + name,
    headless,
    args: [script_player, files(f'app/scripts/@name@.txt')],
    env: test_environment + {'WINDOW': tilefront.full_path()},
    depends: [tilefront, translations],
    protocol: 'tap',
    timeout: 900,
    priority: 1,
  )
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
  'graph',
  'grid',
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
