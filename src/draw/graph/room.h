/* A coarse map of a drawing that says where a label may still go. A label never covers what has been taken,
 * and would rather not cover a line. */
#pragma once

#include "draw/graph/curve.h"

typedef struct _TfRoom TfRoom;

TfRoom *tf_room_new(TfPoint size, double text_size);
TfRoom *tf_room_copy(const TfRoom *room);
void tf_room_free(TfRoom *room);

void tf_room_take_box(TfRoom *room, TfBox box);
void tf_room_take_disc(TfRoom *room, TfPoint centre, double radius);
void tf_room_add_line(TfRoom *room, const TfCurve *curve);
void tf_room_remove_line(TfRoom *room, const TfCurve *curve);

/* Whether the box lies within the drawing, and covers nothing that is taken. */
bool tf_room_is_free(const TfRoom *room, TfBox box);
/* The length of the lines within the box, in heights of the text. */
double tf_room_measure_lines(const TfRoom *room, TfBox box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfRoom, tf_room_free)
