/* Boards: the large one whose tiles slide, and the small ones on cards and in tables. */
#pragma once

#include "draw/canvas.h"
#include "explain/shares.h"

typedef struct {
    TfBoard board, goal;
    TfBoard before; /* what `board` is sliding from */
    double progress;
    guint lit_tile;         /* or 0 */
    const TfShares *shares; /* or NULL */
    guint cursor, held;     /* cells, or TF_NO_CELL */
    TfPoint pull;           /* how far the held tile has been dragged */
} TfBoardScene;

void tf_draw_board(const TfCanvas *canvas, const TfBoardScene *scene);
/* The cell under `point`, or TF_NO_CELL. */
guint tf_find_cell(const TfCanvas *canvas, TfSize size, TfPoint point);

/* Tiles that are where `goal` has them are shaded. `pitch` is the distance from tile to tile. */
void tf_draw_small_board(const TfCanvas *canvas, const TfBoard *board, const TfBoard *goal, TfPoint centre,
                         double pitch);
