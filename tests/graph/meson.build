tests += [
  'graph/test-built-in',
  'graph/test-reading',
]

program = executable('graph_test_picture', 'test-picture.c', dependencies: drawing_support)
test('graph/test-picture', program, env: test_environment, depends: translations, protocol: 'tap', timeout: 900)

program = executable('graph_test_blackboard', 'test-blackboard.c', dependencies: [support, blackboard])
test('graph/test-blackboard', program, env: test_environment, protocol: 'tap', timeout: 300)
