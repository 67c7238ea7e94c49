draw_sources += files(
  'drawing.c',
  'figures.c',
  'ground.c',
  'key.c',
  'labels.c',
  'layout.c',
  'look.c',
  'marks.c',
  'picture.c',
  'shot.c',
  'tally.c',
)
