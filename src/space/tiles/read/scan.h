/* The first half of reading boards: from text as people type it to rows of words.
 * Comments, titles, labels, brackets and rules are set aside here; nothing is yet a tile. */
#pragma once

#include "base/text.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/rows.h"

/* What was set aside is noted, since it might have been meant as tiles. */
typedef struct {
    GPtrArray *rows;
    TfGoal named_goal;           /* from a line such as "goal: spiral" */
    bool has_text;               /* other than comments */
    bool has_numbers_as_comment; /* a line such as "# 7 8" */
    TfShortText title;           /* the last that has digits, or "" */
    bool is_title_among_rows;
    bool lists_positions; /* it gives the cell of each tile, and not the tile on each cell */
} TfScan;

bool tf_scan_text(TfScan *scan, const char *bytes, gsize length, GError **error);
void tf_scan_clear(TfScan *scan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfScan, tf_scan_clear)
