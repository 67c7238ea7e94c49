/* Boards: the large one whose tiles slide, and the small ones on cards and in tables. */
#pragma once

#include "draw/canvas.h"
#include "explain/tile-shares.h"

typedef struct {
    TfBoard board, goal; /* tiles that are where the goal has them are shaded, unless `is_plain` */
    bool is_plain;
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

/* The least distance from tile to tile at which a small board's numbers are not too small. */
enum { TF_READABLE_PITCH = 17 };

typedef struct {
    const TfBoard *board;
    const TfBoard *goal; /* tiles that are where it has them are shaded; or NULL */
    guint lit_tile;      /* or 0 */
} TfSmallBoard;

void tf_draw_small_board(const TfCanvas *canvas, TfSmallBoard small, TfPoint centre, double pitch);
/* The tile that slid in the `move` that led to `board`; 0 for TF_NO_MOVE or TF_NO_ACTION. */
guint tf_find_moved_tile(const TfBoard *board, TfAction move);

TfBoard tf_view_get_board(const TfView *view, TfNodeId id);
