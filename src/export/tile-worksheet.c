/* The empty board in a box of a worksheet. */
#include "export/worksheet-room.h"
#include "space/tiles/tile-kind.h"

enum { CELL = TF_WRITING_HEIGHT };

static TfPoint measure(const TfProblem *problem)
{
    const TfSize size = tf_problem_get_size(problem);
    return (TfPoint){size.cols * CELL, size.rows * CELL};
}

static void draw(const TfCanvas *canvas, const TfProblem *problem, TfPoint corner)
{
    const TfSize size = tf_problem_get_size(problem);
    for (guint row = 0; row < size.rows; row++)
        for (guint col = 0; col < size.cols; col++)
            tf_outline_box(canvas, (TfBox){corner.x + col * CELL, corner.y + row * CELL, CELL, CELL}, 0);
    tf_stroke(canvas, canvas->theme->faint_ink, 0.5, 0);
}

const TfStateOutline tf_tile_outline = {&tf_tile_kind, measure, draw};
