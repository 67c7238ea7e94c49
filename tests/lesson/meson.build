tests += [
  'lesson/test-course',
  'lesson/test-lessons',
  'lesson/test-script',
]
