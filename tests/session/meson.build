tests += [
  'session/test-player',
  'session/test-practise',
]
wrappers += {'session/test-player': '-Wl,--wrap=g_get_monotonic_time'}
