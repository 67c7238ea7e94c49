/* Additive pattern databases. The tiles are split into patterns; each move belongs to one pattern,
 * so their tables add up. Where a diagonal mirrors the goal's blank onto itself, the mirrored board
 * is just as far from the goal, and the larger of the two sums counts. Immutable once made. */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_PATTERNS = 21 };

typedef struct _TfPdb TfPdb;

/* What each pattern adds, for the board [0] and its mirror image [1]. */
typedef struct {
    guint16 sum[2];
    guint8 share[2][TF_MAX_PATTERNS + 1];
} TfPdbShares;

/* `is_large` asks for the 7-8 tables of the 4×4 board. */
TfPdb *tf_pdb_new(const TfBoard *goal, bool is_large, TfProgress *progress, GError **error);
void tf_pdb_free(TfPdb *pdb);

guint tf_pdb_evaluate(const TfPdb *pdb, const TfBoard *board, TfPdbShares *shares);
/* Brings `shares` up to date after `tile` has slid, and returns the new value. */
guint tf_pdb_update(const TfPdb *pdb, const TfBoard *board, guint tile, TfPdbShares *shares);

guint tf_pdb_get_pattern(const TfPdb *pdb, bool mirrored, guint tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPdb, tf_pdb_free)
