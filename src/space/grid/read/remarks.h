/* What a text says of its grid outside the rows: `start: 3,2`, `end = (4, 4)`, `neighbours: 8`, or the head
 * of a MovingAI map. */
#pragma once

#include "space/grid/read/block.h"

typedef struct {
    char *value; /* or NULL */
    guint line;
    guint contradicting_line; /* which gives another value; or 0 */
    bool is_code;             /* so that it might have meant x and y */
} TfRemark;

typedef struct {
    TfRemark start, goal, neighbours;
    TfRemark type, height, width;
} TfRemarks;

/* The block lies in `text`, and has at least one row. */
TfRemarks tf_remarks_find(const char *text, const TfBlock *block);
void tf_remarks_clear(TfRemarks *remarks);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfRemarks, tf_remarks_clear)
