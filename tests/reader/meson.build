tests += [
  'reader/test-files',
  'reader/test-reader',
]
