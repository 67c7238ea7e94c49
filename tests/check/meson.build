tests += [
  'check/test-exercises',
  'check/test-hand-ins',
  'check/test-matching',
  'check/test-points',
  'check/test-properties',
  'check/test-work',
]
window_tests += ['check/test-worksheet-sheet']
