/* The room for working on a sheet: a table where states have names, and else boxes to draw them in. Sizes are
 * in points. */
#pragma once

#include "draw/canvas.h"
#include "search/summary.h"

/* A line of 18 points is over 6 mm, which leaves room for a pen. */
enum { TF_WRITING_HEIGHT = 18 };

/* The empty outline in which a student writes a state of one kind. */
typedef struct {
    const TfKind *kind;
    TfPoint (*measure)(const TfProblem *problem);
    void (*draw)(const TfCanvas *canvas, const TfProblem *problem, TfPoint corner);
} TfStateOutline;

extern const TfStateOutline tf_tile_outline;

/* Whether it is boxes, and not rows. */
bool tf_worksheet_has_boxes(const TfProblem *problem);
/* Fills `area` with rows or boxes, of which `first` are on earlier pages. Returns how many there are now. */
guint tf_worksheet_draw_room(const TfCanvas *canvas, const TfSummary *summary, TfBox area, guint first);
