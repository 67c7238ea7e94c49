tests += [
  'cli/test-export',
  'cli/test-keys',
  'cli/test-lab',
  'cli/test-output',
  'cli/test-solve',
  'cli/test-spaces',
  'cli/test-trace',
  'cli/test-transcripts',
]
