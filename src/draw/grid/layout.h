/* Where the cells of a grid lie on a canvas, and how much they have room to show. */
#pragma once

#include "draw/canvas.h"
#include "space/grid/grid-kind.h"

typedef enum {
    TF_GRID_SPECKS,  /* a colour, in a few pixels or less */
    TF_GRID_SQUARES, /* with gaps between them, and small marks */
    TF_GRID_CARDS,   /* with numbers and arrows */
} TfGridDetail;

typedef struct {
    const TfGrid *grid;
    TfBox window;   /* cells show only here; the numbers of the rows and columns are outside */
    TfPoint origin; /* the corner of cell 0,0 */
    double pitch;   /* from a cell to the next; but for specks, a whole number of device pixels */
    TfGridDetail detail;
    TfCamera camera; /* as it was given, but kept over the grid */
    double most_zoom;
} TfGridLayout;

/* The rows from `top` to before `bottom`, and likewise the columns. */
typedef struct {
    guint top, left, bottom, right;
} TfCellRange;

/* Needs no cairo context. A camera of {{0, 0}, 1} shows the whole grid. */
TfGridLayout tf_grid_lay_out(const TfCanvas *canvas, const TfGrid *grid, TfCamera camera);
/* The canvas on which the whole grid has this pitch. */
TfPoint tf_grid_measure(const TfGrid *grid, double pitch);

TfBox tf_grid_locate(const TfGridLayout *layout, guint32 cell);
TfBox tf_grid_locate_range(const TfGridLayout *layout, TfCellRange range);
/* The cells that touch both `box` and the window. */
TfCellRange tf_grid_find_range(const TfGridLayout *layout, TfBox box);
/* Gives the cell nearest to `point`, and returns whether the point is on it and in the window. */
bool tf_grid_find_cell(const TfGridLayout *layout, TfPoint point, guint32 *cell);
/* The camera that has the cell in sight. It moves only when the cell is near the edge or beyond. */
TfCamera tf_grid_keep_in_sight(const TfGridLayout *layout, guint32 cell);

/* Numbers the rows and the columns: all of them, or as many as have room. */
void tf_draw_grid_rulers(const TfCanvas *canvas, const TfGridLayout *layout);
