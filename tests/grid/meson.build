tests += [
  'grid/test-edits',
  'grid/test-moves',
  'grid/test-reading',
  'grid/test-scenario',
]

test(
  'grid/test-picture',
  executable('grid_test_picture', 'test-picture.c', dependencies: drawing_support),
  env: test_environment,
  protocol: 'tap',
  timeout: 300,
)
