tests += [
  'base/test-csv',
  'base/test-file',
  'base/test-system',
  'base/test-table',
]
