/* The true cost from every board to a goal, for boards small enough to list. Immutable once made. */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_LISTED_CELLS = 10, TF_UNREACHABLE = G_MAXUINT16 };

typedef struct _TfDistances TfDistances;

TfDistances *tf_distances_new(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error);
void tf_distances_free(TfDistances *distances);

/* TF_UNREACHABLE for the other half of the boards. */
guint tf_distances_lookup(const TfDistances *distances, const TfBoard *board);

/* The boards that reach the goal, nearest first. */
guint tf_distances_count_boards(const TfDistances *distances);
TfBoard tf_distances_get_board(const TfDistances *distances, guint index);
/* The index of the first board at least `distance` away. */
guint tf_distances_find(const TfDistances *distances, guint distance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfDistances, tf_distances_free)
