draw_sources += files(
  'diagram.c',
  'drawing.c',
  'figure.c',
  'framing.c',
  'labels.c',
  'looks.c',
  'paint.c',
  'picture.c',
  'remarks.c',
  'room.c',
  'routes.c',
  'visits.c',
)
