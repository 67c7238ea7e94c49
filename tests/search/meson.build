tests += [
  'search/test-promises',
  'search/test-properties',
  'search/test-tiles',
]
wrappers += {'search/test-tiles': '-Wl,--wrap=tf_formula_evaluate'}
