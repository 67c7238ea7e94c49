drawing_support = declare_dependency(
  link_with: static_library(
    'drawing-support',
    'support/reading.c',
    'support/stage.c',
    dependencies: [support, export],
  ),
  dependencies: [support, export],
)

foreach name : ['charts', 'exams', 'hiding', 'large-pictures', 'legibility', 'names', 'pages', 'patches', 'slides', 'trees']
  program = executable(f'draw_test_@name@'.underscorify(), f'test-@name@.c', dependencies: drawing_support)
  test(f'draw/test-@name@', program, env: test_environment, depends: translations, protocol: 'tap', timeout: 900)
endforeach
