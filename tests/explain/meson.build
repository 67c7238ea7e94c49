tests += [
  'explain/test-claims',
  'explain/test-explaining',
  'explain/test-sentences',
]
