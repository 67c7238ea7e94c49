tests += [
  'heuristic/test-heuristic',
]
