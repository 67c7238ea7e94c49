window_tests += [
  'app/test-desk',
  'app/test-monkey',
  'app/test-settings',
  'app/test-window',
]

window_scripts += [
  'checking',
  'files',
  'graph-editor',
  'grids',
  'kinds',
  'lessons',
  'panels',
  'practise',
  'program',
  'setup',
  'sheets',
  'writing',
]
